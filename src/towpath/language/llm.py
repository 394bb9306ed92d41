"""The language of an LLM. It raises when the model fails, and `fallback.py` takes over."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json

from towpath.core import stems
from towpath.core.app import Task
from towpath.core.commands import Command
from towpath.core.plan import Scene
from towpath.core.state import Question
from towpath.core.text import has_han
from towpath.core.turn import Wording, write_body
from towpath.language import reports
from towpath.language.protocol import Brief, Emit, Trace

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


class Worded(BaseModel):
    body: str
    stem: str | None = None
    kind: str | None = None
    subject: str | None = None


@dataclass(frozen=True)
class Llm:
    """A job with no model is left to the local language."""

    understanding: Call | None
    wording: Call | None

    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        if self.understanding is None:
            return []
        text = await self.understanding(
            "understand", reports.describe(scene, task), reports.Report, trace
        )
        dropped: list[str] = []
        commands = reports.commands(_parse(text, reports.Report), scene, task, dropped)
        if dropped:
            trace["dropped"] = dropped[:10]
        return commands

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        if self.wording is None:
            return Wording()
        facts = write_body(brief.notices, scene.voice).text
        data = {
            "language": scene.state.language,
            "message": scene.said,
            "facts": facts,
            "question": brief.question and _describe(brief.question),
        }
        worded = _parse(
            await self.wording("word", data, Worded, trace, _streamer(scene, emit)), Worded
        )
        body: str | None = worded.body.strip()
        if (
            not body
            or not re.search(r"\w", body)
            or not _showable(body, scene)
            or has_han(facts) != has_han(body)
        ):
            body, trace["body"] = None, "refused"
        if brief.question is None:
            return Wording(body)

        def refusal(attempt: Worded) -> str | None:
            assert brief.question
            stem = stems.Stem(attempt.stem or "", attempt.kind or "", attempt.subject)
            reason = stems.refusal(
                stem, brief.question, scene.app, scene.voice.book, f"{scene.said} {facts}"
            )
            if reason:
                trace.setdefault("stems_refused", []).append(reason)
            return reason

        if reason := refusal(worded):
            again = {**data, "refused_stem": worded.stem, "refused_because": reason}
            try:
                worded = _parse(await self.wording("word", again, Worded, trace), Worded)
            except Exception:
                # The body is already on the screen, and the template stem can follow it.
                return Wording(body)
            if refusal(worded):
                return Wording(body)
        return Wording(body, (worded.stem or "").strip())


def _describe(question: Question) -> dict[str, Any]:
    labels = [option.label for option in question.options[:MOST_OPTIONS]]
    return {
        "kind": question.kind,
        "subject": question.subject,
        "template": question.stem,
        "options": labels,
    }


def _parse(text: str, shape: type[Shape]) -> Shape:
    """A code fence around the JSON is let pass. Nothing inside it is mended."""
    return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])


def _showable(body: str, scene: Scene) -> bool:
    return len(body) <= LONGEST_BODY and not stems.find_phrase(body, list(scene.app.banned_claims))


def _streamer(scene: Scene, emit: Emit) -> Callable[[str], None]:
    """Passes on the body as it grows inside unfinished JSON."""
    sent = ""

    def watch(text: str) -> None:
        nonlocal sent
        with suppress(ValueError):
            partial = from_json(text[max(text.find("{"), 0) :], allow_partial="trailing-strings")
            body = partial.get("body") if isinstance(partial, dict) else None
            if isinstance(body, str) and len(body) > len(sent) and _showable(body, scene):
                emit(body[len(sent) :])
                sent = body

    return watch
