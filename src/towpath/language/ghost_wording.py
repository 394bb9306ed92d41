"""Words a ghost: from an owner's lines or the notes' questions, by rule, or with an LLM."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from towpath.core.model.access import Waypoint
from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.core.model.text import capitalise
from towpath.core.model.voice import Voice
from towpath.core.model.waypoint_progress import OfferedGhost
from towpath.core.steer.policy import WaypointScore
from towpath.core.turn import Turn
from towpath.language.llm.language import Call, parse
from towpath.language.protocol import Trace
from towpath.locales import scope


class Suggested(BaseModel):
    text: str | None = None
    target: str | None = None
    follows_from: str | None = None


def wordings(
    waypoint: Waypoint,
    task: Task | None,
    questions: Sequence[str],
    names: Sequence[str],
    voice: Voice,
) -> Iterator[str]:
    """Best first. `questions` are its evidence's own, and `names` are its titles and headings."""
    rules = next(e for e in scope.applying() if e.language == voice.book.language).read("ghosts")
    lines = _spoken(waypoint.say, voice)
    yield from (lines[(voice.variant + n) % len(lines)] for n in range(len(lines)))
    described = [
        _as_the_visitor(each, rules) for each in _spoken([*waypoint.about.values()], voice)
    ]
    if task:
        asked = [each.rstrip(".。") for each in _spoken([*task.about.values()], voice)]
        yield from _by_rule([*described, *asked], rules["actions"], voice)
        yield from _spoken([each.text for each in task.examples if not each.slots], voice)[:1]
        yield voice.one_of(rules["any_action"]).format(what=voice.name(task))
        return
    yield from map(capitalise, _spoken(questions, voice))
    yield from _by_rule(described, rules["subjects"], voice)
    # A heading that is a question is already the visitor's.
    titles = [
        each if each[-1:] in "?？" else _swapped(each, rules["title_persons"]) for each in names
    ]
    yield from _by_rule(_spoken(titles, voice), rules["names"], voice)
    yield from (voice.one_of(rules["any_name"]).format(what=each) for each in names[:1])


def _spoken(texts: Sequence[str], voice: Voice) -> list[str]:
    return scope.in_language(texts, voice.book.language)


def _as_the_visitor(about: str, rules: Mapping[str, Any]) -> str:
    """The owner's "our" is the visitor's "your", and "their" is "my"."""
    about = re.sub(rules["visitor"], "", about.strip().rstrip(".。!"), flags=re.IGNORECASE)
    return _swapped(re.sub(rules["second"], "", about), rules["persons"])


def _swapped(text: str, swaps: Mapping[str, str]) -> str:
    words = "|".join(sorted(swaps, key=len, reverse=True)) or "(?!)"
    letter = "A-Za-z\u00c0-\u024f"
    return re.sub(
        rf"(?<![{letter}])(?:{words})(?![{letter}'])", lambda found: swaps[found[0]], text
    )


def _by_rule(
    texts: Sequence[str], rules: Sequence[Mapping[str, Any]], voice: Voice
) -> Iterator[str]:
    for text in texts:
        matches = ((re.fullmatch(rule["match"], text, re.IGNORECASE), rule) for rule in rules)
        if found := next(((match, rule) for match, rule in matches if match), None):
            match, rule = found
            if not rule["say"]:
                continue
            parts = {
                name: _inside(part or "", voice) if match.start(name) == 0 else part or ""
                for name, part in match.groupdict().items()
            }
            yield capitalise(voice.one_of(rule["say"]).format(**parts))


def _inside(text: str, voice: Voice) -> str:
    """A heading's capital goes, and a name's stays: "Travel cards", "Harbour Line"."""
    first, *others = text.split(" ")
    is_a_name = (
        others and others[0][:1].isupper() and not re.match(r"(?:The|An?|How|What|Why)$", first)
    )
    return text if is_a_name else voice.in_a_sentence(text)


async def suggest(
    call: Call,
    context: TurnContext,
    turn: Turn,
    examples: Sequence[tuple[WaypointScore, str]],
    trace: Trace,
) -> OfferedGhost | None:
    """None if the model finds no natural hook."""
    voice, tasks = context.voice, context.app.tasks
    data = {
        "language": context.state.language,
        "limit": voice.book.ghost_limit,
        "avoid": [*context.grant.forbidden, *context.app.banned_claims],
        "waypoints": [
            {
                "id": (waypoint := score.waypoint).id,
                "about": voice.text(waypoint.about),
                "example": example,
                **({"asks_for": voice.name(tasks[waypoint.task])} if waypoint.task else {}),
            }
            for score, example in examples
        ],
        "earlier": [
            {"text": each.text, "accepted": each.accepted}
            for each in context.state.waypoint_progress.history
            if each.target in (None, *(waypoint.id for waypoint in context.grant.waypoints))
        ],
        "message": context.said,
        "reply": turn.body.text,
    }
    suggested = parse(await call("ghost", data, Suggested, trace), Suggested)
    if suggested.text is None:
        return None
    is_bridge = any(each.is_bridge for each, _ in examples if each.waypoint.id == suggested.target)
    hook = suggested.follows_from or ""
    return OfferedGhost(
        text=suggested.text.strip(), target=suggested.target, hook=hook, is_bridge=is_bridge
    )
