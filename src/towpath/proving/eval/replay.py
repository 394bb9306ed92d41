"""An LLM's requests in a file of JSON lines, each with its response or with null.

Any model, anywhere, can fill in the responses, and the cases are then scored with no key.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from towpath.authoring.schema.mistakes import AppError, Mistake
from towpath.language.llm.language import Call, Completion, Llm
from towpath.language.prompts import prompt
from towpath.language.protocol import Trace
from towpath.proving.eval.case_files import json_lines
from towpath.runtime.engine import Engine, services_of


class NoResponse(Exception):
    pass


@dataclass
class Replay:
    """Answers from the responses that it was given, and otherwise from `model`."""

    responses: Mapping[str, str]
    model: Call | None = None
    requests: dict[str, dict[str, Any]] = field(default_factory=dict)

    async def __call__(
        self,
        job: str,
        data: Mapping[str, Any],
        shape: type[BaseModel],
        trace: Trace,
        watch: Callable[[str], None] | None = None,
    ) -> Completion:
        key = _key(job, data)
        request: dict[str, Any] = {"job": job, "prompt": prompt(job).text, "input": data}
        self.requests[key] = request = request | {"response": self.responses.get(key)}
        if request["response"] is None and self.model:
            request["response"] = (await self.model(job, data, shape, trace)).text
        if request["response"] is None:
            raise NoResponse
        return Completion(str(request["response"]), "replay", 0)

    def attach(self, engine: Engine) -> None:
        """Stands in for the engine's model of understanding, if it has one."""
        services = services_of(engine)
        self.model = services.llm.understanding if services.llm else None
        services.llm = Llm(self, None, None, None)
        services.loaded_app = replace(services.loaded_app, llm=services.llm)

    def save(self, file: Path) -> None:
        lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in self.requests.values())
        file.write_text("".join(lines), "utf-8")


def read_responses(file: Path) -> dict[str, str]:
    """A response is text, or the JSON object itself."""
    responses = {}
    for line, written in json_lines(file):
        match written:
            case {"job": str(job), "input": dict(data), "response": response}:
                if response is not None:
                    text = response if isinstance(response, str) else json.dumps(response)
                    responses[_key(job, data)] = text
            case _:
                message = "Each line needs `job`, `input` and `response`, as --record writes them."
                raise AppError([Mistake(str(file), line, message)])
    return responses


def _key(job: str, data: Mapping[str, Any]) -> str:
    return json.dumps([job, data], sort_keys=True)
