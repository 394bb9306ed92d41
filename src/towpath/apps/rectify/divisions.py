"""China's provinces, prefectures and counties, and the addresses that are made of their names.

GeoNames has a Chinese name for little more than half of the counties, even in its largest file.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from .gazetteer import Place, units
from .words import read

ZONE = "Asia/Shanghai"
DATA = Path(str(distribution("cpca").locate_file("cpca/resources")))
"""To import the package would load pandas."""


@dataclass(frozen=True, slots=True)
class Division:
    code: str
    """Two digits for a province, four for a prefecture, six for a county. Each extends the last."""
    name: str
    short_name: str
    place: Place
    """Its seat of government, named by the whole address: 湖南省岳阳市平江县."""

    @property
    def is_county(self) -> bool:
        return len(self.code) == 6

    @property
    def is_province(self) -> bool:
        """Beijing and the other municipalities are cities."""
        return len(self.code) == 2 and not self.name.endswith("市")

    def holds(self, other: "Division") -> bool:
        return other.code.startswith(self.code) and other is not self


@dataclass(frozen=True)
class Address:
    """One way to read the start of a text."""

    parts: tuple[tuple[str, Division], ...]
    """Each name as it was written, the widest division first."""
    rest: str

    @property
    def written(self) -> str:
        return self.parts[-1][0]

    @property
    def division(self) -> Division:
        return self.parts[-1][1]


def addresses(text: str) -> list[Address]:
    """The readings that use most of the text. Of those, any that end in an official name win."""
    readings = [each for each in _continuations(Address((), text)) if each.parts]
    least = min((len(each.rest) for each in readings), default=0)
    longest = [each for each in readings if len(each.rest) == least]
    official = [each for each in longest if each.written == each.division.name]
    return list({each.division.code: each for each in official or longest}.values())


def _continuations(address: Address) -> Iterator[Address]:
    yield address
    for size in range(2, len(address.rest) + 1):
        written, rest = address.rest[:size], address.rest[size:]
        for division in _by_name().get(written, ()):
            if all(other.holds(division) or division.holds(other) for _, other in address.parts):
                parts = sorted([*address.parts, (written, division)], key=lambda part: part[1].code)
                yield from _continuations(Address(tuple(parts), rest))


@cache
def _by_name() -> dict[str, list[Division]]:
    by_name: dict[str, list[Division]] = {}
    for division in _divisions():
        for name in _names(division):
            by_name.setdefault(name, []).append(division)
    return by_name


def _divisions() -> Iterator[Division]:
    regions = {names[1]: region for region, names in read("areas")["regions"]["CN"].items()}
    names: dict[str, str] = {}
    for row in sorted(csv.DictReader(_lines("adcodes.csv")), key=lambda row: row["adcode"]):
        if not row["latitude"] or row["name"] in read("areas")["headings"]:
            continue
        code = re.sub("(00)+$", "", row["adcode"])
        names[code] = row["name"]
        # Typed text is simplified, which turns even the 乾 of 乾县 into 干.
        name = "".join(units(row["name"]))
        # Taiwan, Hong Kong and Macao are left to GeoNames, which has their towns and time zones.
        if region := regions.get(_short_name(names[code[:2]])):
            address = "".join(names.get(code[:size], "") for size in range(2, len(code) + 1, 2))
            seat = Place(
                float(row["latitude"]), float(row["longitude"]), ZONE, address, "CN", region
            )
            yield Division(code, name, _short_name(name), seat)


def _names(division: Division) -> set[str]:
    """A county may have become a city or a district, so its name is known with each ending."""
    areas, stems = read("areas"), [division.short_name]
    if len(division.code) == 2:
        stems = areas["regions"]["CN"][division.place.region][1:]
    elif division.short_name == division.name:
        return {division.name}
    endings = areas["endings"][len(division.code)]
    return {division.name, *(stem + ending for stem in stems for ending in ["", *endings])}


def _short_name(name: str) -> str:
    """平江 for 平江县, and 石柱 for 石柱土家族自治县. 涉县 has none."""
    return _ending().sub("", name)


@cache
def _ending() -> re.Pattern[str]:
    peoples = "|".join(f"{people}?" for people in _lines("56_nations.csv"))
    return re.compile(read("areas")["official_ending"].format(peoples=peoples))


def _lines(name: str) -> list[str]:
    return (DATA / name).read_text("utf-8").split()
