"""From a person's words for a place to the place, or to the reason why it has to be asked about."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rapidfuzz import fuzz, process

from . import coordinates, gazetteer
from .gazetteer import Area, Place, is_han_script, key
from .words import read

OVERWHELMING = 10
"""A city this many times the size of its namesakes is taken without a question."""
NICKNAME = 0.2
"""What a city's size counts for when it only also goes by the name."""
WELL_KNOWN = 500_000
SAME_TOWN = 0.2
"""Degrees. GeoNames lists some cities beside a district of the same name."""
MOST_OFFERED = 8
MOST_UNITS = 30
NEAR_SPELLING = 80


@dataclass(frozen=True)
class Found:
    places: Sequence[Place] = ()
    """The one that is meant, or those to offer, largest first."""
    doubt: Literal["several", "inexact", "too_wide", "unknown", "off_the_map"] | None = None
    name: str = ""
    """The key of the name that they go by."""


def find(text: str) -> Found:
    if point := coordinates.find(text):
        return _at(*point, text)
    units, index = gazetteer.units(text)[:MOST_UNITS], gazetteer.load()
    is_area = _is_an_area(units)
    partial: list[Found] = []
    elsewhere: list[Found] = []
    for name, others in _readings(units):
        areas, understood = _qualifiers(others)
        cities = _ranked(index.by_name[name], name)
        fitting = [city for city in cities if all(map(city.lies_in, areas))]
        if fitting and understood and not is_area:
            return _chosen(fitting, name)
        # Texas and Sichuan are no birthplaces, whatever town shares the name. Beijing is one.
        if fitting and understood and _is_seat(fitting[0], name):
            return _chosen(fitting, name)
        if fitting and _is_a_district(units, name):
            return _chosen(fitting, name)
        if likely := [city for city in fitting or cities if _is_known_as(city, name)]:
            (partial if fitting else elsewhere).append(
                Found(likely[:MOST_OFFERED], "inexact", name)
            )
    if is_area:
        own = (each for each in partial if each.name == key(text))
        return replace(next(own, Found()), doubt="too_wide")
    towns = [each for each in partial if each.name not in index.areas] or partial or elsewhere
    return towns[0] if towns else _misspelt(text)


def full_name(place: Place, name: str, language: str) -> str:
    """A form that `find` can take for no other place."""
    point = coordinates.show(place.latitude, place.longitude)
    if not place.name:
        return point
    index = gazetteer.load()
    names = index.area_names
    country = names[place.country, ""][language]
    region = names.get((place.country, place.region), {}).get(language) if place.region else None
    # Alternate names carry no language, so only a Chinese name that was typed is trusted.
    town = name if language == "zh" and is_han_script(name) else place.name
    namesakes = [each for each in index.by_name.get(key(town), ()) if each.country == place.country]
    areas = [region, country] if len(namesakes) > 1 else [country]
    parts = [town, *(area for area in areas if area and key(town) not in key(area))]
    form = "".join(reversed(parts)) if is_han_script(town) else ", ".join(parts)
    found = find(form)
    return form if list(found.places) == [place] and not found.doubt else f"{form} ({point})"


def _at(latitude: float, longitude: float, text: str) -> Found:
    if abs(latitude) > 90 or abs(longitude) > 180:
        return Found(doubt="off_the_map")
    point = Place(latitude, longitude, "")
    cities = gazetteer.load().cities
    nearest = min(cities, key=lambda city: _apart(city, point))
    if text.endswith(f"({coordinates.show(nearest.latitude, nearest.longitude)})"):
        return Found([nearest], name=find(text.rpartition("(")[0]).name)
    return Found([replace(point, zone=nearest.zone)])


def _readings(units: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each run of units that names a city, with the other units. The longest run comes first."""
    for size in range(len(units), 0, -1):
        for start in range(len(units) - size + 1):
            name = key(" ".join(units[start : start + size]))
            if name in gazetteer.load().by_name and (len(name) > 1 or size == len(units)):
                yield name, units[:start] + units[start + size :]


def _qualifiers(units: list[str]) -> tuple[list[set[Area]], bool]:
    """What each named region or country may be, and whether nothing else was said."""
    known, areas, understood = gazetteer.load().areas, [], True
    while units:
        names = ((size, key(" ".join(units[:size]))) for size in range(len(units), 0, -1))
        size, name = next(((size, name) for size, name in names if name in known), (1, ""))
        # "In" is also the code of India and of Indiana, which it means only at the end.
        is_filler = size == 1 and units[0] in read("areas")["filler"] and (units[1:] or not name)
        if name and not is_filler:
            areas.append(known[name])
        understood &= bool(name or is_filler)
        units = units[size:]
    return areas, understood


def _is_an_area(units: list[str]) -> bool:
    """Victoria, Australia is one. Victoria, Canada is a city."""
    areas, understood = _qualifiers(units)
    countries = [{country for country, _ in each} for each in areas]
    return understood and bool(countries) and bool(set.intersection(*countries))


def _ranked(cities: Sequence[Place], name: str) -> list[Place]:
    return sorted(cities, key=lambda city: -_claim(city, name))


def _chosen(cities: Sequence[Place], name: str) -> Found:
    first = cities[0]
    rivals = [city for city in cities[1:] if _apart(city, first) > SAME_TOWN]
    borrowed = key(first.name) != name and any(key(city.name) == name for city in rivals)
    clear = all(_claim(first, name) >= OVERWHELMING * _claim(city, name) for city in rivals)
    doubtful = not clear or (borrowed and not key(first.name).startswith(name))
    if not doubtful:
        return Found([first], name=name)
    offered = [first, *(city for city in rivals if _is_known_as(city, name))]
    return (
        Found(offered[:MOST_OFFERED], "several", name) if offered[1:] else Found(offered, name=name)
    )


def _misspelt(text: str) -> Found:
    index = gazetteer.load()
    typed = key(text.split(",")[0])
    if is_han_script(typed):
        return Found(doubt="unknown")
    near = process.extract(
        typed, list(index.by_name), scorer=fuzz.ratio, score_cutoff=NEAR_SPELLING, limit=30
    )
    names = [name for name, _, _ in near if name[0] == typed[0]]
    cities = [city for name in names for city in index.by_name[name] if key(city.name) == name]
    cities.sort(key=lambda city: -city.population)
    return Found(cities[:3], "inexact" if cities else "unknown")


def _claim(city: Place, name: str) -> float:
    return city.population * (1 if key(city.name) == name else NICKNAME)


def _is_known_as(city: Place, name: str) -> bool:
    return key(city.name) == name or is_han_script(name) or city.population >= WELL_KNOWN


def _is_a_district(units: list[str], city: str) -> bool:
    """Whether the words end in an urban district of the city, as 北京朝阳区 does."""
    is_town = any(_is_seat(each, city) for each in gazetteer.load().by_name[city])
    return is_town and bool(re.search(re.escape(city) + read("areas")["district"], "".join(units)))


def _is_seat(city: Place, name: str) -> bool:
    return name not in gazetteer.load().areas or city.population >= WELL_KNOWN


def _apart(one: Place, other: Place) -> float:
    """In degrees of latitude, on a flat map."""
    east = (one.longitude - other.longitude + 180) % 360 - 180
    return math.hypot(one.latitude - other.latitude, east * math.cos(math.radians(other.latitude)))
