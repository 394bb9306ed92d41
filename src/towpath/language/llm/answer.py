"""An LLM's answer from retrieved passages. It can cite nothing but those."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field
from pydantic_core import from_json

from towpath.core.model.context import TurnContext
from towpath.core.model.stem_checks import find_phrase
from towpath.language.llm import claims
from towpath.language.llm.grounding import Sources
from towpath.language.llm.language import Call, parse
from towpath.language.protocol import Emit, Trace
from towpath.language.text.lexicon import fold

LONGEST_ANSWER, LONGEST_SEARCH = 1500, 200
MARKER = re.compile(r"\s*[\[【]\^?\d+(?:\s*,\s*\d+)*[\]】]")


class WrittenAnswer(BaseModel):
    cited: Annotated[list[int], Field(max_length=12)] = []
    body: str | None = None
    search: str | None = None


@dataclass(frozen=True)
class Written:
    body: str = ""
    """Empty if the model finds that the passages do not say."""
    cited: Sequence[int] = ()
    """The places of the passages that it rests on."""
    search: str = ""
    """The question in other words, to search with."""


@dataclass(frozen=True)
class Writer:
    call: Call
    context: TurnContext
    is_common: Callable[[str], bool]
    trace: Trace

    async def write(self, passages: Sequence[tuple[str, str]], emit: Emit) -> Written:
        """Raises `ValueError` for an answer that may not be shown."""
        context, sent = self.context, ""
        tasks = claims.task_terms(context.app.tasks.values())
        state, about_a_task = context.state, tasks & {*claims.terms(fold(context.said))}
        copy_only = bool(state.draft or state.ended or state.sent or state.handoff or about_a_task)

        @cache
        def checks(*cited: int) -> tuple[Sources, claims.Passages]:
            own = (text for number in cited for text in passages[number - 1])
            text = "\n".join([*context.app.name.values(), *own])
            return Sources(text, self.is_common), claims.Passages(text, tasks, copy_only=copy_only)

        def real(cited: Any) -> list[int]:
            numbers = range(1, len(passages) + 1)
            return [*dict.fromkeys(n for n in cited if type(n) is int and n in numbers)]

        @cache
        def lacks(text: str, *cited: int) -> list[str]:
            sources, own = checks(*cited)
            return sources.lack(text) or own.lack(text)

        def why_not(body: str, cited: list[int], start: int = 0) -> str | None:
            if not (body and cited and self._is_allowed(body)):
                return "an answer that cites nothing, or may not be shown"
            if lacking := lacks(body[start:].strip(), *cited):
                return f"an answer with what its passages lack: {', '.join(lacking)[:100]}"
            return None

        def watch(text: str) -> None:
            """Passes on whole sentences, as long as the passages bear them out."""
            nonlocal sent
            cited, body = _so_far(text)
            ends = [each.start() for each in claims.SENTENCE_END.finditer(body)]
            whole = body[: max(ends, default=0)]
            if len(whole) > len(sent) and not why_not(whole, real(cited), len(sent)):
                emit(whole[len(sent) :])
                sent = whole

        data = self._data(passages) | {"copy_only": copy_only}
        completion = await self.call("answer", data, WrittenAnswer, self.trace, watch)
        written = parse(completion, WrittenAnswer)
        body, cited = MARKER.sub("", written.body or "").strip(), real(written.cited)
        if not (body or written.cited):
            return Written(search=(written.search or "").strip()[:LONGEST_SEARCH])
        if len(cited) < len(set(written.cited)):
            self._drop("a citation of a passage that was not retrieved")
        if reason := why_not(body, cited):
            self._drop(reason)
            raise ValueError(reason)
        if rest := body[len(sent) :]:
            emit(rest)
        return Written(body, [number - 1 for number in cited])

    def _is_allowed(self, body: str) -> bool:
        app, grant = self.context.app, self.context.grant
        is_banned = find_phrase(body, list(app.banned_claims)) or grant.forbids(body)
        return len(body) <= LONGEST_ANSWER and not is_banned

    def _drop(self, reason: str) -> None:
        self.trace.setdefault("dropped", []).append(reason)

    def _data(self, passages: Sequence[tuple[str, str]]) -> dict[str, Any]:
        context = self.context
        snapshot, thread = context.grant.snapshot, context.state.thread
        return {
            "language": context.state.language,
            "today": f"{context.now:%A %Y-%m-%d}",
            "owner": {
                "persona": snapshot.persona,
                "tone": snapshot.tone,
                "about_this_visitor": snapshot.prompt,
                "avoid": [*context.grant.forbidden, *context.app.banned_claims],
            },
            "tasks": [context.voice.name(task) for task in context.app.tasks.values()],
            "earlier_subject": thread.subject if thread else None,
            "passages": [
                {"number": number, "title": title, "text": text}
                for number, (title, text) in enumerate(passages, 1)
            ],
            "message": context.said,
        }


def _so_far(text: str) -> tuple[list[Any], str]:
    """The citations and the body in unfinished JSON."""
    try:
        partial = from_json(text[max(text.find("{"), 0) :], allow_partial="trailing-strings")
    except ValueError:
        partial = None
    match partial:
        case {"cited": list(cited), "body": str(body)}:
            return cited, MARKER.sub("", body[: 2 * LONGEST_ANSWER]).lstrip()
    return [], ""
