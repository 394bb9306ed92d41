"""Has an LLM write what visitors are likely to type, ahead of any conversation."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from towpath.core.model.app import App, Task
from towpath.language.llm.language import Call, parse

QUESTIONS, EXAMPLES = 6, 10
LONGEST = 200


class WrittenTexts(BaseModel):
    texts: list[str]


async def questions(call: Call, title: str, headings: Sequence[str], text: str) -> list[str]:
    data = {"count": QUESTIONS, "note": title, "headings": headings, "text": text}
    return (await _written(call, "questions", data))[: 2 * QUESTIONS]


async def examples(call: Call, app: App, task: Task) -> list[str]:
    data = {
        "count": EXAMPLES,
        "about": list(task.about.values()),
        "examples": [each.text for each in task.examples[: 2 * EXAMPLES]],
        "other_tasks": [
            text for each in app.tasks.values() if each is not task for text in each.about.values()
        ],
    }
    return (await _written(call, "examples", data))[: 2 * EXAMPLES]


async def _written(call: Call, job: str, data: dict[str, Any]) -> list[str]:
    lines = (
        " ".join(each.split())
        for each in parse(await call(job, data, WrittenTexts, {}), WrittenTexts).texts
    )
    usable = [each for each in lines if 1 < len(each) <= LONGEST and each.isprintable()]
    if not usable:
        raise ValueError("it wrote nothing usable")
    return list(dict.fromkeys(usable))
