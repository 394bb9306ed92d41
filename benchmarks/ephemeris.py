"""The rectify app's sky against reference charts. It fails if any is out of tolerance.

python -m benchmarks.ephemeris DATA_FOLDER

The folder holds births.csv, with the columns utc, lat, lon, ayanamsa, ascendant, one for each
planet, first_mahadasha_lord and balance_years.
"""

import csv
import sys
from datetime import datetime
from pathlib import Path

import numpy as np

from towpath.apps.rectify import periods, sky

ARCSECONDS, YEARS = 60, 0.005
PLANETS = [planet for planet in sky.PLANETS if planet != "ketu"]
# As the app computes it: in a whole day of minutes, and halfway between two exact samples.
MINUTES, OWN = np.arange(-750, 690), 750


def errors(row):
    days = sky.instant(datetime.fromisoformat(row["utc"])) + MINUTES / (24 * 60)
    chart = sky.interpolated(days, float(row["lat"]), float(row["lon"]))
    angles = {"ayanamsa": sky.ayanamsa(days), "ascendant": chart.ascendant}
    angles |= {planet: chart.of(planet) for planet in PLANETS}
    apart = {
        name: 3600 * abs((angle[OWN] - float(row[name]) + 180) % 360 - 180)
        for name, angle in angles.items()
    }
    lord, balance = (each[OWN] for each in periods.first_period(chart.of("moon")))
    same_lord = sky.PLANETS[lord] == row["first_mahadasha_lord"]
    return apart, abs(balance - float(row["balance_years"])) if same_lord else np.inf


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with (Path(sys.argv[1]) / "births.csv").open(encoding="utf-8") as file:
        charts = [errors(row) for row in csv.DictReader(file)]
    for name in charts[0][0]:
        print(f"{name:10} {max(apart[name] for apart, _ in charts):6.1f}″")
    print(f"{'balance':10} {max(balance for _, balance in charts):.4f} years")
    within = sum(max(apart.values()) <= ARCSECONDS and years <= YEARS for apart, years in charts)
    print(f"{within} of {len(charts)} charts within {ARCSECONDS}″ and {YEARS} years")
    sys.exit(within < len(charts))
