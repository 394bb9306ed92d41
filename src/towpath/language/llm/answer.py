"""An LLM's answer from retrieved passages. It can cite nothing but those."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from towpath.core.model.context import TurnContext
from towpath.language.llm.grounding import Sources
from towpath.language.llm.language import Call, parse, showable, streamer
from towpath.language.protocol import Emit, Trace

LONGEST_ANSWER, LONGEST_SEARCH = 1500, 200
MARKER = re.compile(r"\s*[\[【]\^?\d+(?:\s*,\s*\d+)*[\]】]")
UNFINISHED = re.compile(r"\s*(?:[\[【][\^\d, ]*|[!-~£€¥]{0,80})$")
"""The start of a citation mark, or of a word or a figure."""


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
        context, trace = self.context, self.trace

        @cache
        def sources(*cited: int) -> Sources:
            own = (text for number in cited for text in passages[number - 1])
            return Sources("\n".join([*context.app.name.values(), *own]), self.is_common)

        def real(cited: Any) -> list[int]:
            numbers = range(1, len(passages) + 1)
            return [*dict.fromkeys(n for n in cited if type(n) is int and n in numbers)]

        def shown(partial: Mapping[str, Any]) -> str:
            """Whole words alone, and only while the passages that it has cited bear them out."""
            cited, body = partial.get("cited"), partial.get("body")
            if not (isinstance(cited, list) and real(cited) and isinstance(body, str)):
                return ""
            text = MARKER.sub("", body[: 2 * LONGEST_ANSWER])
            text = text.strip() if is_whole else UNFINISHED.sub("", text)
            return "" if sources(*real(cited)).lack(text) else text

        is_whole = False
        watch = streamer(context, emit, LONGEST_ANSWER, shown)
        completion = await self.call("answer", self._data(passages), WrittenAnswer, trace, watch)
        written = parse(completion, WrittenAnswer)
        body, cited = MARKER.sub("", written.body or "").strip(), real(written.cited)
        if not (body or written.cited):
            return Written(search=(written.search or "").strip()[:LONGEST_SEARCH])
        if len(cited) < len(set(written.cited)):
            trace.setdefault("dropped", []).append("a citation of a passage that was not retrieved")
        if not (body and cited and showable(body, context, LONGEST_ANSWER)):
            raise ValueError("the answer cites nothing, or may not be shown")
        if lacking := sources(*cited).lack(body):
            reason = f"an answer with what its passages lack: {', '.join(lacking)[:100]}"
            trace.setdefault("dropped", []).append(reason)
            raise ValueError(reason)
        is_whole = True
        watch(completion.text)
        return Written(body, [number - 1 for number in cited])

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
            "earlier_subject": thread.subject if thread else None,
            "passages": [
                {"number": number, "title": title, "text": text}
                for number, (title, text) in enumerate(passages, 1)
            ],
            "message": context.said,
        }
