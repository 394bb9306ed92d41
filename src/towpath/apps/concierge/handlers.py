"""The functions that app.yaml names."""

from datetime import UTC, datetime
from pathlib import Path

from babel.dates import format_datetime
from ruamel.yaml import YAML

from towpath import Context, Figures, File, Reopen, Result, Spec

from .diary import Diary, Settings
from .invitation import invitation

WORDS = YAML(typ="safe").load(Path(__file__).with_name("words.yaml"))
MOST_OPTIONS = 6
NEAREST = 4


def free_times(spec: Spec, ctx: Context) -> list[str]:
    return [_local(start, ctx) for start in _diary(ctx).free()[:MOST_OPTIONS]]


def still_free(spec: Spec, ctx: Context) -> None:
    start = datetime.fromisoformat(spec["start"]).astimezone(UTC)
    if obstacle := _diary(ctx).obstacle(start):
        raise _other_times(obstacle, start, ctx)


def book(spec: Spec, ctx: Context) -> Result:
    assert ctx.key
    settings = Settings(**ctx.settings)
    start = datetime.fromisoformat(spec["start"]).astimezone(UTC)
    # The check cannot settle a race, and a claim can. On a retry, these claims are already ours.
    if not all(ctx.claim(tick) for tick in settings.ticks(start)):
        raise _other_times("taken", start, ctx)

    words = WORDS[ctx.language]
    summary = words["summary"].format(name=spec["name"], host=settings.host)
    now = ctx.now.astimezone(UTC)
    file = invitation(
        settings, key=ctx.key, start=start, now=now, summary=summary, email=spec["email"]
    )
    # A visitor's own words go in Figures, which are never read as Markdown.
    details = {
        words["labels"]["name"]: spec["name"],
        words["labels"]["length"]: words["length"].format(**dict(settings)),
        words["labels"]["zone"]: str(ctx.now.tzinfo),
    }
    moment = format_datetime(start, words["moment"], ctx.now.tzinfo, ctx.language)
    blocks = [Figures(details), File("call.ics", file, "text/calendar")]
    return Result(words["booked"].format(moment=moment), blocks)


def _diary(ctx: Context) -> Diary:
    return Diary(Settings(**ctx.settings), ctx.now.astimezone(UTC), ctx.claimed("call/"))


def _local(start: datetime, ctx: Context) -> str:
    return start.astimezone(ctx.now.tzinfo).isoformat()


def _other_times(why: str, wanted: datetime, ctx: Context) -> Reopen:
    diary, words = _diary(ctx), WORDS[ctx.language]
    nearest = sorted(diary.free(), key=lambda start: abs(start - wanted))[:NEAREST]
    reason = words[why].format(**dict(diary.settings))
    reason = words["others" if nearest else "none"].format(reason=reason, host=diary.settings.host)
    return Reopen("start", reason, [_local(start, ctx) for start in sorted(nearest)])
