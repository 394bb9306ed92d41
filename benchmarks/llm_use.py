"""The calls and prompt tokens of a six-turn intake with four clicks, on a scripted LLM.

    python -m benchmarks.llm_use

The visitor types a request, clicks three choices, types a correction and clicks to confirm. Tokens
are counted by the default encoder's tokenizer, XLM-RoBERTa's SentencePiece, over each request's
messages and its response schema.
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import towpath
from benchmarks import intake
from tests.scripted_llm import ScriptedLlm
from towpath.language.encoder.model import DEFAULT, load_encoder

PARLANT_CALLS, PARLANT_TOKENS = 27, 97_954
CORRECTION = "On second thoughts, it can wait"
REPLIES = (
    {"act": "request", "requests": [{"task": "route", "confidence": 0.95}]},
    {"stem": "Which topic is it about?", "kind": "slot", "subject": "topic"},
    {"act": "answer", "values": [{"slot": "urgency", "value": "low", "quote": "it can wait"}]},
)


async def converse(app):
    """The requests that the model got, and the whole conversation."""
    with ScriptedLlm() as llm:
        llm.script += REPLIES
        async with towpath.Engine(app, models=towpath.Models("m", url=llm.url)) as engine:
            view = await engine.open()

            async def click(option):
                question = view.messages[-1].question
                chosen = towpath.Input(question=question.id, option=option)
                return await engine.send(view.id, chosen)

            view = await engine.send(view.id, intake.OPENING)
            for option in intake.CHOICES.values():
                view = await click(option)
            view = await engine.send(view.id, CORRECTION)
            await click("confirm")
            return llm.requests, await engine.wait(view.id)


def tokens(request):
    """Those of the messages, and those of the schema."""
    pieces = load_encoder(DEFAULT)._pieces
    messages = sum(len(pieces.encode(each["content"])) for each in request["messages"])
    return messages, len(pieces.encode(json.dumps(request["response_format"])))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        requests, view = asyncio.run(converse(towpath.load(intake.write(Path(scratch)))))
    assert (view.state.phase, view.state.spec["urgency"]) == ("completed", "low")
    counts = [tokens(request) for request in requests]
    for request, (messages, schema) in zip(requests, counts, strict=True):
        shape = request["response_format"]["json_schema"]["name"]
        print(f"{shape:8}{messages:6,} tokens of messages{schema:6,} of schema")
    calls, total = len(requests), sum(map(sum, counts))
    print(f"{calls} calls, {calls / PARLANT_CALLS:.2f} of Parlant's {PARLANT_CALLS}")
    print(f"{total:,} prompt tokens, {total / PARLANT_TOKENS:.3f} of Parlant's {PARLANT_TOKENS:,}")
