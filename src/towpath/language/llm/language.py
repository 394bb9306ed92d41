"""The language of an LLM. It raises when the model fails, and `fallback.py` takes over."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

from towpath.core.model import stem_checks
from towpath.core.model.app import Task
from towpath.core.model.commands import Choose, Command, InterviewCommand
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.state import State
from towpath.core.model.text import script_of
from towpath.core.settle import Wording, write_body
from towpath.language.llm import parse_interview, parse_message
from towpath.language.local.interview import control
from towpath.language.protocol import ActiveInterview, Brief, Emit, Trace
from towpath.language.text.lexicon import fold

LONGEST_BODY = 500
MOST_OPTIONS = 12

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Completion:
    text: str
    model: str
    tokens: int
    """Sent and received. 0 if the server does not report them."""


class Call(Protocol):
    async def __call__(
        self,
        job: str,
        data: Mapping[str, Any],
        shape: type[BaseModel],
        trace: Trace,
        watch: Callable[[str], None] | None = None,
    ) -> Completion: ...


class Asked(BaseModel):
    stem: str | None = None
    kind: str | None = None
    subject: str | None = None
    topic: str | None = None
    year: int | None = None


class WordedBody(BaseModel):
    body: str


class Worded(Asked, WordedBody):
    """The body comes first, so that it streams first."""


@dataclass(frozen=True)
class Llm:
    """A job with no model is left to the local language."""

    understanding: Call | None
    wording: Call | None
    stems: Call | None
    ghosts: Call | None

    async def understand(
        self, context: TurnContext, task: Task | None, trace: Trace
    ) -> list[Command] | None:
        """None if the model gave nothing usable. Empty if it found the message unclear."""
        if self.understanding is None:
            return None
        data, shape = parse_message.describe(context, task), parse_message.ParsedMessage
        parsed = parse(await self.understanding("understand", data, shape, trace), shape)
        with _dropping(trace) as dropped:
            commands = parse_message.commands(parsed, context, task, dropped)
        return commands if commands or parsed.act == "unclear" else None

    async def understand_interview(
        self, context: TurnContext, active: ActiveInterview, trace: Trace
    ) -> list[Command] | None:
        parsed = await self._parse_interview(context, active.catalog, active.interview_log, trace)
        with _dropping(trace) as dropped:
            commands = parse_interview.commands(parsed, context, active.catalog, dropped)
        if context.state.phase == "interviewing":
            if parsed.act == "other":
                return await self.understand(context, active.task, trace)
            return commands or None
        chosen: list[Command] = [each for each in commands if isinstance(each, Choose)]
        revised = [each for each in commands if control.reopens(each, fold(context.said), active)]
        return chosen or revised or await self.understand(context, None, trace)

    async def read_opening(
        self, context: TurnContext, words: str, catalog: ProbeCatalog, trace: Trace
    ) -> list[InterviewCommand]:
        opening = replace(
            context, said=words, question=None, state=State(language=context.state.language)
        )
        parsed = await self._parse_interview(opening, catalog, InterviewLog(), trace)
        with _dropping(trace) as dropped:
            return list(parse_interview.interview_commands(parsed, opening, catalog, dropped))

    async def word(self, context: TurnContext, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        if self.wording is None:
            return Wording()
        data = _briefing(context, brief)
        worded = parse(
            await self.wording("word", data, Worded, trace, streamer(context, emit)), Worded
        )
        body: str | None = worded.body.strip()
        if (
            not body
            or not re.search(r"\w", body)
            or not showable(body, context)
            or script_of(data["facts"]) != script_of(body)
        ):
            body, trace["body"] = None, "refused"
        if brief.question is None:
            return Wording(body)
        return Wording(body, await _held(self.wording, "word", worded, data, context, brief, trace))

    async def stem(self, context: TurnContext, brief: Brief, trace: Trace) -> str | None:
        if self.stems is None:
            return None
        data = _briefing(context, brief)
        first = parse(await self.stems("stem", data, Asked, trace), Asked)
        return await _held(self.stems, "stem", first, data, context, brief, trace)

    async def _parse_interview(
        self, context: TurnContext, catalog: ProbeCatalog, log: InterviewLog, trace: Trace
    ) -> parse_interview.ParsedInterviewMessage:
        if self.understanding is None:
            return parse_interview.ParsedInterviewMessage(act="other")
        data = parse_interview.describe(context, catalog, log)
        completion = await self.understanding(
            "interview", data, parse_interview.ParsedInterviewMessage, trace
        )
        return parse(completion, parse_interview.ParsedInterviewMessage)


async def _held(
    call: Call,
    job: str,
    attempt: Asked,
    data: Mapping[str, Any],
    context: TurnContext,
    brief: Brief,
    trace: Trace,
) -> str | None:
    """A stem that passes the check, at the first or the second attempt."""

    def refusal(each: Asked) -> str | None:
        assert brief.question
        stem = stem_checks.Stem(
            each.stem or "", each.kind or "", each.subject, each.topic, each.year
        )
        known, book = f"{context.said} {data['facts']}", context.voice.book
        if reason := stem_checks.why_not(
            stem, brief.question, context.app, book, known, brief.probe
        ):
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


def _briefing(context: TurnContext, brief: Brief) -> dict[str, Any]:
    question, probe = brief.question, brief.probe
    return {
        "language": context.state.language,
        "message": context.said,
        "facts": write_body(brief.notices, context.voice).text,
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


def parse(completion: Completion, shape: type[Shape]) -> Shape:
    """A code fence around the JSON is let pass. Nothing inside it is mended."""
    text = completion.text
    return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])


def showable(body: str, context: TurnContext, longest: int = LONGEST_BODY) -> bool:
    banned = stem_checks.find_phrase(
        body, list(context.app.banned_claims)
    ) or context.grant.forbids(body)
    return len(body) <= longest and not banned


def streamer(
    context: TurnContext,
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
            if isinstance(body, str) and len(body) > len(sent) and showable(body, context, longest):
                emit(body[len(sent) :])
                sent = body

    return watch
