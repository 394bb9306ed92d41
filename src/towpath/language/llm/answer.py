"""An LLM's answer from retrieved passages. It can cite nothing but those."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from towpath.core.model.context import TurnContext
from towpath.language.llm.language import Call, parse, showable, streamer
from towpath.language.protocol import Emit, Trace

LONGEST_ANSWER = 1500
MARKER = re.compile(r"\s*[\[【]\^?\d+(?:\s*,\s*\d+)*[\]】]")
UNFINISHED = re.compile(r"\s*(?:[\[【][\^\d, ]*)?$")


class WrittenAnswer(BaseModel):
    cited: Annotated[list[int], Field(max_length=12)] = []
    body: str | None = None


async def write(
    call: Call, context: TurnContext, passages: Sequence[tuple[str, str]], emit: Emit, trace: Trace
) -> tuple[str, list[int]] | None:
    """The answer and the places of its passages. None if the model finds that they do not say."""
    snapshot, thread = context.grant.snapshot, context.state.thread
    data = {
        "language": context.state.language,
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

    def shown(partial: Mapping[str, Any]) -> str:
        """Nothing until it has cited a real passage, and never a citation mark or its start."""
        cited, body = partial.get("cited"), partial.get("body")
        grounded = isinstance(cited, list) and any(n in range(1, len(passages) + 1) for n in cited)
        return (
            UNFINISHED.sub("", MARKER.sub("", body)) if grounded and isinstance(body, str) else ""
        )

    watch = streamer(context, emit, LONGEST_ANSWER, shown)
    written = parse(await call("answer", data, WrittenAnswer, trace, watch), WrittenAnswer)
    body = MARKER.sub("", written.body or "").strip()
    if not (body or written.cited):
        return None
    cited = [number - 1 for number in dict.fromkeys(written.cited) if 0 < number <= len(passages)]
    if len(cited) < len(set(written.cited)):
        trace.setdefault("dropped", []).append("a citation of a passage that was not retrieved")
    if not (body and cited and showable(body, context, LONGEST_ANSWER)):
        raise ValueError("the answer cites nothing, or may not be shown")
    return body, cited
