"""A latitude and a longitude, as people write them."""

import re
import unicodedata

from .words import read

ANGLE = (
    r"(?P<before>[NSEW](?= ?\d))? ?(?P<minus>[-−])?(?P<degrees>\d+(?:\.\d+)?) ?°?"
    r"(?:(?<=°) ?(?P<minutes>\d\d?(?:\.\d+)?) ?['′](?: ?(?P<seconds>\d\d?(?:\.\d+)?) ?[\"′]+)?)?"
    r"(?(before)|(?: ?(?P<after>[NSEW])(?![A-Z]))?)"
)


def find(text: str) -> tuple[float, float] | None:
    """The latitude comes first, unless letters say otherwise. Neither is checked for its range."""
    text = unicodedata.normalize("NFKC", text).upper()
    for word, symbol in read("areas")["compass"].items():
        text = text.replace(word, symbol)
    angles = list(re.finditer(f"(?<![A-Z]){ANGLE}", text))
    # Among other words, whole numbers are those of a flat, a street or a year.
    is_bare = any(angle[0].strip().isdecimal() for angle in angles)
    if len(angles) != 2 or (is_bare and any(map(str.isalpha, text))):
        return None
    sides = [angle["before"] or angle["after"] or "" for angle in angles]
    first, second = map(_degrees, angles, sides)
    return (second, first) if sides[0] in ("E", "W") else (first, second)


def show(latitude: float, longitude: float) -> str:
    north, east = (f"{round(abs(angle), 4):.7g}" for angle in (latitude, longitude))
    return f"{north}°{'S' if latitude < 0 else 'N'} {east}°{'W' if longitude < 0 else 'E'}"


def _degrees(angle: re.Match[str], side: str) -> float:
    parts = (float(angle[part] or 0) for part in ("degrees", "minutes", "seconds"))
    size = sum(part / 60**power for power, part in enumerate(parts))
    return -size if angle["minus"] or side in ("S", "W") else size
