"""From a person's words for a place to the place, or to the reason why it has to be asked about."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rapidfuzz import fuzz, process

from . import coordinates, divisions, gazetteer
from .divisions import Address
from .gazetteer import HAN, Area, Place, is_han_script, key
from .words import read

OVERWHELMING = 10
"""A city this many times the size of its namesakes is taken without a question."""
NICKNAME = 0.2
"""What a city's size counts for when it only also goes by the name."""
WELL_KNOWN = 500_000
SAME_TOWN = 0.2
"""Degrees. GeoNames lists some cities beside a district of the same name."""
SAME_COUNTY = 0.5
"""Degrees from its seat."""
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
    units = gazetteer.units(text)[:MOST_UNITS]
    addresses = _addresses(units)
    if whole := [each for each in addresses if _qualifiers(gazetteer.units(each.rest))[1]]:
        return _division(whole)
    town = _town(units, text)
    if town.doubt:
        return _part_of_a_division(addresses) or town
    # A county that is not listed is not the town that happens to share its name.
    ending = read("areas")["county_in_china" if town.places[0].country == "CN" else "county"]
    return replace(town, doubt="inexact") if re.search(ending, "".join(units)) else town


def full_name(place: Place, name: str, language: str) -> str:
    """A form that `find` can take for no other place."""
    point = coordinates.show(place.latitude, place.longitude)
    if not place.name:
        return point
    if is_han_script(place.name):
        return place.name
    names = gazetteer.load().area_names
    country = names[place.country, ""][language]
    region = names.get((place.country, place.region), {}).get(language) if place.region else None
    # Alternate names carry no language, so only a Chinese name that was typed is trusted.
    town = name if language == "zh" and is_han_script(name) else place.name
    parts = [town, *(area for area in (region, country) if area and key(town) != key(area))]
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


def _addresses(units: list[str]) -> list[Address]:
    """Readings as an address in China, unless the other words name somewhere else."""
    text = re.sub(read("areas")["before_an_address"], "", " ".join(units))
    return [
        address
        for address in divisions.addresses(re.sub(f"(?<=[{HAN}]) ", "", text))
        if all(map(address.division.place.lies_in, _qualifiers(gazetteer.units(address.rest))[0]))
    ]


def _division(addresses: list[Address]) -> Found:
    if any(each.division.is_province for each in addresses) and len(addresses[0].parts) == 1:
        province = next(each.division for each in addresses if each.division.is_province)
        return Found(
            [e.division.place for e in addresses if province.holds(e.division)], "too_wide"
        )
    # 长沙 is the city, and not the county of that name within it.
    widest = [a for a in addresses if not any(b.division.holds(a.division) for b in addresses)]
    first = min(widest, key=lambda each: len(each.division.code))
    division, name = first.division, first.division.short_name
    seats = [division.place, *(each.division.place for each in widest if each is not first)]
    is_alone = len(first.parts) == 1 and not first.rest
    # Districts are the most often renamed, and other countries have them too.
    is_official = first.written == division.name and not division.name.endswith("区")
    towns = gazetteer.load().by_name.get(name, ()) if is_alone and not is_official else ()
    is_large = any(
        town.population >= WELL_KNOWN and _apart(town, division.place) < SAME_COUNTY
        for town in towns
    )
    if is_large and not division.is_county:
        return Found([division.place])
    others = [town for town in towns if all(_apart(town, seat) > SAME_COUNTY for seat in seats)]
    if len(offered := [*seats, *_ranked(others, name)]) > 1:
        return Found(offered[:MOST_OFFERED], "several", name)
    has_other_ending = division.is_county and first.written not in (division.name, name)
    is_doubtful = is_alone and has_other_ending and "自治" not in division.name
    return Found(seats, "inexact" if is_doubtful else None)


def _part_of_a_division(addresses: list[Address]) -> Found | None:
    """A village is taken for its county. Any other name that is not listed is asked about."""
    # 南安普顿 is Southampton, though it starts with the short name of a county.
    firm = [
        each
        for each in addresses
        if each.parts[1:] or each.written != each.division.short_name or not each.division.is_county
    ]
    if not firm:
        return None
    division, rest = firm[0].division, firm[0].rest
    if any(each.division.is_province for each in firm):
        return Found(doubt="unknown")
    if division.is_county and re.search(read("areas")["within_a_county"], rest):
        return _division(firm)
    # A county may have moved to another prefecture of its province.
    moved = [each.division for each in divisions.addresses(rest) if not each.rest]
    near = [each for each in moved if each.place.region == division.place.region]
    return Found([each.place for each in (*near, *(e.division for e in firm))], "inexact")


def _town(units: list[str], text: str) -> Found:
    index, is_area = gazetteer.load(), _is_an_area(units)
    partial: list[Found] = []
    for name, others in _readings(units):
        areas, understood = _qualifiers(others)
        cities = _ranked(index.by_name[name], name)
        fitting = [city for city in cities if all(map(city.lies_in, areas))]
        # Texas is no birthplace, whatever town shares the name. New York is one.
        if fitting and understood and (not is_area or _is_seat(fitting[0], name)):
            return _chosen(fitting, name)
        # Beside an unknown word, the name of a region means the region, and no town outside it.
        if name in index.areas and not understood:
            fitting = [city for city in fitting if city.lies_in(index.areas[name])]
        if likely := [city for city in fitting if _is_known_as(city, name)]:
            partial.append(Found(likely[:MOST_OFFERED], "inexact", name))
    if is_area:
        own = (each for each in partial if each.name == key(text))
        return replace(next(own, Found()), doubt="too_wide")
    towns = [each for each in partial if each.name not in index.areas] or partial
    return towns[0] if towns else _misspelt(text, _qualifiers(units[1:])[0])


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


def _misspelt(text: str, areas: list[set[Area]]) -> Found:
    index = gazetteer.load()
    typed = key(text.split(",")[0])
    if is_han_script(typed):
        return Found(doubt="unknown")
    near = process.extract(
        typed, list(index.by_name), scorer=fuzz.ratio, score_cutoff=NEAR_SPELLING, limit=30
    )
    names = [name for name, _, _ in near if name[0] == typed[0]]
    cities = [city for name in names for city in index.by_name[name] if key(city.name) == name]
    cities = [city for city in cities if all(map(city.lies_in, areas))]
    cities.sort(key=lambda city: -city.population)
    return Found(cities[:3], "inexact" if cities else "unknown")


def _claim(city: Place, name: str) -> float:
    return city.population * (1 if key(city.name) == name else NICKNAME)


def _is_known_as(city: Place, name: str) -> bool:
    return key(city.name) == name or is_han_script(name) or city.population >= WELL_KNOWN


def _is_seat(city: Place, name: str) -> bool:
    return name not in gazetteer.load().areas or city.population >= WELL_KNOWN


def _apart(one: Place, other: Place) -> float:
    """In degrees of latitude, on a flat map."""
    east = (one.longitude - other.longitude + 180) % 360 - 180
    return math.hypot(one.latitude - other.latitude, east * math.cos(math.radians(other.latitude)))
