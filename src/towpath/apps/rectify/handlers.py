"""Birth-time rectification: the check before the card, and the interview after it."""

from datetime import time

from towpath import Context, Spec

try:
    from . import birth, clocks
    from .interview import Rectification
    from .words import Words
except ModuleNotFoundError as error:
    raise ImportError(f"{error.name} is missing. Run pip install 'towpath[rectify]'") from error


def check_birth(spec: Spec, ctx: Context) -> dict[str, str]:
    born = birth.read(spec, ctx.now.date(), Words(ctx.language))
    values = {"place": born.place_name, "utc_offset": clocks.show(born.offset)}
    if born.is_summer_time or "summer_time" in spec:
        values["summer_time"] = "summer" if born.is_summer_time else "standard"
    # A check cannot empty a slot, so an answer about an earlier time is overwritten.
    if "night" in spec and time.fromisoformat(spec["time"]) >= birth.NIGHT_ENDS:
        values["night"] = "same_day"
    return values


def rectification(spec: Spec, ctx: Context) -> Rectification:
    today, words = ctx.now.date(), Words(ctx.language)
    return Rectification(birth.read(spec, today, words), today, words)
