"""The language of an LLM. It raises when the model fails, and `fallback.py` takes over."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

from towpath.core import stems
from towpath.core.app import Task
from towpath.core.commands import Choose, Command, Testimony
from towpath.core.dossier import Dossier
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.core.text import has_han
from towpath.core.turn import Wording, write_body
from towpath.language import reports
from towpath.language.interview import accounts, moves
from towpath.language.lexicon import fold
from towpath.language.protocol import Brief, Emit, Hearing, Trace

LONGEST_BODY = 500
MOST_OPTIONS = 12

Shape = TypeVar("Shape", bound=BaseModel)


class Call(Protocol):
    async def __call__(
        self,
        job: str,
        data: Mapping[str, Any],
        shape: type[BaseModel],
        trace: Trace,
        watch: Callable[[str], None] | None = None,
    ) -> str: ...


class Asked(BaseModel):
    stem: str | None = None
    kind: str | None = None
    subject: str | None = None
    topic: str | None = None
    year: int | None = None


class Body(BaseModel):
    body: str


class Worded(Asked, Body):
    """The body comes first, so that it streams first."""


@dataclass(frozen=True)
class Llm:
    """A job with no model is left to the local language."""

    understanding: Call | None
    wording: Call | None
    stems: Call | None
    ghosts: Call | None

    def is_up(self, call: Call | None, trace: Trace) -> bool:
        """A model that has just failed this turn would only make the visitor wait again."""
        return "unanswered" not in trace or call is not self.understanding

    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        if self.understanding is None:
            return []
        text = await self.understanding(
            "understand", reports.describe(scene, task), reports.Report, trace
        )
        with _dropping(trace) as dropped:
            return reports.commands(parse(text, reports.Report), scene, task, dropped)

    async def hear(self, scene: Scene, hearing: Hearing, trace: Trace) -> list[Command]:
        account = await self._account(scene, hearing.outline, hearing.dossier, trace)
        with _dropping(trace) as dropped:
            commands = accounts.commands(account, scene, hearing.outline, dropped)
        if scene.state.phase == "interviewing":
            other = account.act == "other"
            return await self.understand(scene, hearing.task, trace) if other else commands
        chosen: list[Command] = [each for each in commands if isinstance(each, Choose)]
        revised = [each for each in commands if moves.reopens(each, fold(scene.said), hearing)]
        return chosen or revised or await self.understand(scene, None, trace)

    async def overhear(
        self, scene: Scene, words: str, outline: Outline, trace: Trace
    ) -> list[Testimony]:
        opening = replace(
            scene, said=words, question=None, state=scene.state.but(phase="idle", ended=None)
        )
        account = await self._account(opening, outline, Dossier(), trace)
        with _dropping(trace) as dropped:
            return list(accounts.testimony(account, opening, outline, dropped))

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        if self.wording is None:
            return Wording()
        data = _briefing(scene, brief)
        worded = parse(
            await self.wording("word", data, Worded, trace, streamer(scene, emit)), Worded
        )
        body: str | None = worded.body.strip()
        if (
            not body
            or not re.search(r"\w", body)
            or not showable(body, scene)
            or has_han(data["facts"]) != has_han(body)
        ):
            body, trace["body"] = None, "refused"
        if brief.question is None:
            return Wording(body)
        return Wording(body, await _held(self.wording, "word", worded, data, scene, brief, trace))

    async def stem(self, scene: Scene, brief: Brief, trace: Trace) -> str | None:
        if self.stems is None:
            return None
        data = _briefing(scene, brief)
        first = parse(await self.stems("stem", data, Asked, trace), Asked)
        return await _held(self.stems, "stem", first, data, scene, brief, trace)

    async def _account(
        self, scene: Scene, outline: Outline, dossier: Dossier, trace: Trace
    ) -> accounts.Account:
        if self.understanding is None:
            return accounts.Account(act="other")
        data = accounts.describe(scene, outline, dossier)
        text = await self.understanding("interview", data, accounts.Account, trace)
        return parse(text, accounts.Account)


async def _held(
    call: Call,
    job: str,
    attempt: Asked,
    data: Mapping[str, Any],
    scene: Scene,
    brief: Brief,
    trace: Trace,
) -> str | None:
    """A stem that passes the check, at the first or the second attempt."""

    def refusal(each: Asked) -> str | None:
        assert brief.question
        stem = stems.Stem(each.stem or "", each.kind or "", each.subject, each.topic, each.year)
        context, book = f"{scene.said} {data['facts']}", scene.voice.book
        if reason := stems.refusal(stem, brief.question, scene.app, book, context, brief.probe):
            trace.setdefault("stems_refused", []).append(reason)
        return reason

    if reason := refusal(attempt):
        again, shape = (
            {**data, "refused_stem": attempt.stem, "refused_because": reason},
            type(attempt),
        )
        try:
            attempt = parse(await call(job, again, shape, trace), shape)
        except Exception:
            # The body may already be on the screen, and the template stem can follow it.
            return None
        if refusal(attempt):
            return None
    return (attempt.stem or "").strip()


def _briefing(scene: Scene, brief: Brief) -> dict[str, Any]:
    question, probe = brief.question, brief.probe
    return {
        "language": scene.state.language,
        "message": scene.said,
        "facts": write_body(brief.notices, scene.voice).text,
        "question": question
        and {
            "kind": question.kind,
            "subject": question.subject,
            **({"topic": probe.topic, "year": probe.year} if probe else {}),
            "template": question.stem,
            "options": [option.label for option in question.options[:MOST_OPTIONS]],
        },
    }


@contextmanager
def _dropping(trace: Trace) -> Iterator[list[str]]:
    dropped: list[str] = []
    yield dropped
    if dropped:
        trace.setdefault("dropped", []).extend(dropped[:10])


def parse(text: str, shape: type[Shape]) -> Shape:
    """A code fence around the JSON is let pass. Nothing inside it is mended."""
    return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])


def showable(body: str, scene: Scene, longest: int = LONGEST_BODY) -> bool:
    banned = stems.find_phrase(body, list(scene.app.banned_claims)) or scene.grant.forbids(body)
    return len(body) <= longest and not banned


def streamer(
    scene: Scene,
    emit: Emit,
    longest: int = LONGEST_BODY,
    shown: Callable[[Mapping[str, Any]], Any] = lambda partial: partial.get("body"),
) -> Callable[[str], None]:
    """Passes on the body as it grows inside unfinished JSON."""
    sent = ""

    def watch(text: str) -> None:
        nonlocal sent
        with suppress(ValueError):
            partial = from_json(text[max(text.find("{"), 0) :], allow_partial="trailing-strings")
            body = shown(partial) if isinstance(partial, dict) else None
            if isinstance(body, str) and len(body) > len(sent) and showable(body, scene, longest):
                emit(body[len(sent) :])
                sent = body

    return watch
