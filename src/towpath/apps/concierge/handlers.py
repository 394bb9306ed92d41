"""The functions that app.yaml names."""

from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.dates import format_datetime, get_timezone_name
from ruamel.yaml import YAML

from towpath import Context, Figures, File, Reopen, Result, Spec

from .diary import Diary, Settings
from .invitation import invitation

WORDS = YAML(typ="safe", pure=True).load(Path(__file__).with_name("words.yaml"))
MOST_OPTIONS = 1000
NEAREST = 4


def free_times(spec: Spec, ctx: Context) -> dict[str, str]:
    """All of them. The engine shows a few, and holds what the visitor types to the rest."""
    return _options(_diary(ctx).free()[:MOST_OPTIONS], ctx)


def still_free(spec: Spec, ctx: Context) -> None:
    start = datetime.fromisoformat(spec["start"]).astimezone(UTC)
    if obstacle := _diary(ctx).obstacle(start):
        raise _other_times(obstacle, start, ctx)
    # These are taken with the confirmation, so the action may as well be a webhook.
    if not all(ctx.claim(tick) for tick in Settings(**ctx.settings).ticks(start)):
        raise _other_times("taken", start, ctx)


def book(spec: Spec, ctx: Context) -> Result:
    """Also for a call that is moved, whose other values are those that it had."""
    values = dict(spec.previous.items() if spec.previous else []) | dict(spec)
    settings, words = Settings(**ctx.settings), WORDS[ctx.language]
    start, file = _invitation(values, spec, ctx, is_cancelled=False)
    # A visitor's own words go in Figures, which are never read as Markdown.
    details = {
        words["labels"]["name"]: values["name"],
        words["labels"]["length"]: words["length"].format(**dict(settings)),
        words["labels"]["zone"]: get_timezone_name(ctx.now.tzinfo, locale=ctx.language),
    }
    said = words["moved" if spec.previous else "booked"]
    return Result(said.format(moment=_shown(start, ctx)), (Figures(details), file))


def cancel(spec: Spec, ctx: Context) -> Result:
    """The engine frees its time."""
    assert spec.previous
    start, file = _invitation(dict(spec.previous), spec, ctx, is_cancelled=True)
    return Result(WORDS[ctx.language]["cancelled"].format(moment=_shown(start, ctx)), [file])


def _invitation(
    values: Mapping[str, Any], spec: Spec, ctx: Context, *, is_cancelled: bool
) -> tuple[datetime, File]:
    settings, key = Settings(**ctx.settings), spec.previous.key if spec.previous else ctx.key
    assert key
    start = datetime.fromisoformat(values["start"]).astimezone(UTC)
    file = invitation(
        settings,
        key=key,
        start=start,
        now=ctx.now.astimezone(UTC),
        summary=WORDS[ctx.language]["summary"].format(name=values["name"], host=settings.host),
        email=values["email"],
        amended_at=spec.confirmed_at if spec.previous else None,
        is_cancelled=is_cancelled,
    )
    return start, File("call.ics", file, "text/calendar")


def _diary(ctx: Context) -> Diary:
    return Diary(Settings(**ctx.settings), ctx.now.astimezone(UTC), ctx.claimed("call/"))


def _options(starts: list[datetime], ctx: Context) -> dict[str, str]:
    local = (start.astimezone(ctx.now.tzinfo) for start in starts)
    return {start.isoformat(): _shown(start, ctx) for start in local}


def _shown(start: datetime, ctx: Context) -> str:
    local = start.astimezone(ctx.now.tzinfo)
    written = format_datetime(local, WORDS[ctx.language]["moment"], locale=ctx.language)
    return written.replace("{}", local.tzname() or "")


def _other_times(why: str, wanted: datetime, ctx: Context) -> Reopen:
    diary, words = _diary(ctx), WORDS[ctx.language]
    nearest = sorted(diary.free(), key=lambda start: abs(start - wanted))[:NEAREST]
    reason = words[why].format(**dict(diary.settings))
    reason = words["others" if nearest else "none"].format(reason=reason, host=diary.settings.host)
    return Reopen("start", reason, _options(sorted(nearest), ctx))
