"""The language of an LLM. It raises when the model fails, and `fallback.py` takes over."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from towpath.core.model import stem_checks
from towpath.core.model.app import Task
from towpath.core.model.commands import Choose, Command, InterviewCommand
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.state import State
from towpath.core.settle import write_body
from towpath.language.llm import claims, parse_interview, parse_message
from towpath.language.local.interview import control
from towpath.language.protocol import ActiveInterview, Brief, Trace
from towpath.language.text.lexicon import fold

MOST_OPTIONS = 12

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Completion:
    text: str
    model: str
    tokens: int
    """Sent and received. 0 if the server does not report them."""


class CallFailed(Exception):
    """Says why, in the server's own words if it gave any. They hold no visitor's message."""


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

    async def stem(self, context: TurnContext, brief: Brief, trace: Trace) -> str | None:
        """One that passes the checks, at the first or the second attempt."""
        if self.stems is None:
            return None
        data = _briefing(context, brief)
        for _ in range(2):
            asked = parse(await self.stems("stem", data, Asked, trace), Asked)
            if not (reason := _why_not(asked, context, brief)):
                return (asked.stem or "").strip()
            trace.setdefault("stems_refused", []).append(reason)
            data |= {"refused_stem": asked.stem, "refused_because": reason}
        return None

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


def _why_not(asked: Asked, context: TurnContext, brief: Brief) -> str | None:
    text, template = asked.stem or "", brief.question.stem
    stem = stem_checks.Stem(text, asked.kind or "", asked.subject, asked.topic, asked.year)
    book = context.voice.book
    if reason := stem_checks.why_not(stem, brief.question, context.app, book, brief.probe):
        return reason
    if lost := claims.lost_from(template, text):
        return f"it must keep the word {lost[0]!r}"
    return claims.why_not_a_question(text, template)


def _briefing(context: TurnContext, brief: Brief) -> dict[str, Any]:
    question, probe = brief.question, brief.probe
    return {
        "language": context.state.language,
        "message": context.said,
        "facts": write_body(brief.notices, context.voice).text,
        "question": {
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
