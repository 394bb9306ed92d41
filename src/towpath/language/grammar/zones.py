"""The zone beside a time: "3pm EST", "15:00 UTC+8", "Wednesday 3pm London time"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from towpath.language.grammar.rules import Found, RuleMatch, hits, without_overlap

LARGEST_OFFSET = 14
GAP = re.compile("[ ,]{0,2}")


def attach(folded: str, finds: Sequence[Found]) -> list[Found]:
    """A zone anywhere in the message is that of its times. With two, they are in doubt."""
    if not any(each.type == "time" for each in finds):
        return list(finds)
    zones = without_overlap(hit.found("zone", _zone(hit)) for hit in hits("zone", folded))
    # The digits of "UTC+8" are no time.
    finds = [e for e in finds if not any(z.start <= e.start and e.end <= z.end for z in zones)]
    return [
        _in_zone(folded, each, zones) if zones and each.type == "time" else each for each in finds
    ]


def named(zone: str) -> tzinfo:
    """By its IANA name, or as an offset such as +08:00."""
    if zone[0] in "+-":
        offset = datetime.strptime(zone, "%z").tzinfo
        assert offset
        return offset
    return ZoneInfo(zone)


def _in_zone(folded: str, time: Found, zones: Sequence[Found]) -> Found:
    touching = [
        each
        for each in zones
        if GAP.fullmatch(folded[min(time.end, each.end) : max(time.start, each.start)])
    ]
    names = {str(each.readings[0]) for each in touching or zones}
    start = min(each.start for each in (time, *touching))
    time = replace(time, start=start, end=max(each.end for each in (time, *touching)))
    if len(names) > 1 or "" in names:
        return replace(time, readings=(), cause="zone")
    return replace(time, unit=names.pop())


def _zone(hit: RuleMatch) -> str:
    """Empty if it names no single zone."""
    if "sign" not in hit:
        return str(hit.get("zone", hit.get("place")))
    hours, minutes = int(hit["hours"]), int(hit.get("minutes", 0))
    return f"{hit.match['sign']}{hours:02}:{minutes:02}" if hours <= LARGEST_OFFSET else ""
