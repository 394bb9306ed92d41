"""Makes up a text that a slot's `pattern` is likely to match. The caller checks that it does."""

import importlib
import re
import string
from random import Random
from typing import Any

# The standard library has no public parser, and this one has no type stubs.
_PARSER = importlib.import_module("re._parser")
CATEGORIES = {"CATEGORY_DIGIT": string.digits, "CATEGORY_SPACE": " "}
MOST_EXTRA = 4


def from_regex(pattern: str, random: Random) -> str:
    return _sequence(_PARSER.parse(pattern, re.IGNORECASE), random)


def _sequence(parts: Any, random: Random) -> str:
    return "".join(_part(str(kind), argument, random) for kind, argument in parts)


def _part(kind: str, argument: Any, random: Random) -> str:
    match kind:
        case "LITERAL":
            return chr(argument)
        case "RANGE":
            return chr(random.randint(*argument))
        case "CATEGORY":
            return random.choice(CATEGORIES.get(str(argument), string.ascii_uppercase))
        case "IN" if str(argument[0][0]) != "NEGATE":
            return _sequence([random.choice(argument)], random)
        case "IN" | "ANY" | "NOT_LITERAL":
            return random.choice(string.ascii_uppercase)
        case "BRANCH":
            return _sequence(random.choice(argument[1]), random)
        case "SUBPATTERN":
            return _sequence(argument[-1], random)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
            least, most, repeated = argument
            times = random.randint(least, min(most, least + MOST_EXTRA))
            return "".join(_sequence(repeated, random) for _ in range(times))
    return ""
