"""An Excel cell's value as its number format shows it. Where that is intricate, the bare value."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, localcontext

from babel.numbers import format_decimal

DIGITS = re.compile(r"[#0][#0,]*(?:\.[#0]+)?")
PARTS = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]|([^"\\_*\[]+)')
"""Quoted text, an escaped character, padding or a colour, or codes."""


def shown(value: object, pattern: str) -> str:
    if pattern == ";;;":
        return ""
    match value:
        case list():
            # Runs of text, each of which may have a font of its own.
            return "".join(str(e) for e in value if isinstance(e, str) or not e.font.strike)
        case bool():
            return "☑" if value else "☐"
        case datetime() if re.fullmatch("d{3,4}", pattern):
            return f"{value:%A}"
        case datetime() if "h" in pattern.lower() and not re.search("[dy]", pattern.lower()):
            return shown(value.time(), pattern)
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return "{}:{:02}".format(*divmod(minutes, 60)) + f":{seconds:02}" * bool(seconds)
        case int() | float():
            return _figure(value, re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', pattern))
    return str(value)


def _figure(value: float, pattern: str) -> str:
    """With its currency, unit or per cent sign."""
    bare, (usual, *others) = f"{value:.15g}", pattern.split(";")
    has_own_words = value < 0 and bool(others) and bool(re.search(r'"[^"]*\w{3}', others[0]))
    parts = PARTS.findall(others[0] if has_own_words else usual)
    codes = "".join(code for _, _, code in parts)
    if "General" in codes:
        return "".join(a + b + c.replace("General", bare) for a, b, c in parts)
    if re.fullmatch("[0 -]+", codes) and bare.isdecimal():
        # Such as a phone number, which is stored without its first zero.
        bare = bare.zfill(codes.count("0"))
    digits = DIGITS.findall(codes)
    if len(digits) != 1 or re.search(r"[E?/]|,(?![#0])", codes) or re.search(r"\[[<>=]", pattern):
        return bare
    with localcontext(rounding=ROUND_HALF_UP):
        scaled = f"{abs(value) * (100 if '%' in codes else 1):.15g}"
        figure = format_decimal(scaled, digits[0], locale="en")
    sign = "-" * (value < 0 and not has_own_words)
    return sign + "".join(a + b + DIGITS.sub(figure, c) for a, b, c in parts)
