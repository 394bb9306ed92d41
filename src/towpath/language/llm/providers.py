"""The one module that talks to an LLM. It is slow to import, so it is imported only for a model."""

import asyncio
import json
import os
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.exceptions import ModelHTTPError
from pydantic_ai.messages import ModelRequest, ModelResponse, SystemPromptPart, UserPromptPart
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from towpath.core.model.hosts import LOOPBACK
from towpath.language.llm.language import CallFailed, Completion
from towpath.language.prompts import prompt

MOST_TOKENS = 2000
LONGEST_REPLY, LONGEST_ERROR, SHORTEST = 20_000, 250, 4
REST_SECONDS = 20
LOADING_SECONDS = 300
OLLAMA = "http://127.0.0.1:11434/v1"
OPTIONAL = {"reasoning_effort": "reasoning|think", "response_format": "response_format|json_schema"}
"""What some servers refuse, and how their refusals name it."""


def model_named(name: str, url: str | None, key: str | None) -> Model:
    """It never retries, since the local language answers sooner than a retry would."""
    # The library has no other switch for its daily look for updates.
    os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
    prefix, _, bare = name.partition(":")
    if url is None and prefix == "ollama":
        url, key = os.environ.get("OLLAMA_BASE_URL", OLLAMA), os.environ.get("OLLAMA_API_KEY")
    if url is None:
        model = infer_model(name)
        if hasattr(client := getattr(model, "client", None), "max_retries"):
            client.max_retries = 0  # type: ignore[union-attr]
        return model
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.deepseek import DeepSeekProvider
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    host = urlsplit(url).hostname
    http = DefaultAsyncHttpxClient(trust_env=host not in LOOPBACK)
    client = AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0, http_client=http)
    served = bare if prefix in ("openai", "openai-chat", "ollama", "deepseek") and bare else name
    if host == "api.deepseek.com" or prefix == "deepseek":
        return OpenAIChatModel(served, provider=DeepSeekProvider(openai_client=client))
    if host == "api.openai.com" or prefix in ("openai", "openai-chat"):
        return OpenAIChatModel(served, provider=OpenAIProvider(openai_client=client))
    # What suits Ollama suits llama.cpp and vLLM too: `max_tokens`, and a schema that is not strict.
    return OpenAIChatModel(served, provider=OllamaProvider(openai_client=client))


class Throttled(Exception):
    """The model has just said that it gets too many requests."""


@dataclass
class Caller:
    model: Model
    seconds: float
    _rests_until: float = 0
    _refused: set[str] = field(default_factory=set)
    _left_running: asyncio.Task[ModelResponse] | None = None

    async def __call__(
        self,
        job: str,
        data: Mapping[str, Any],
        shape: type[BaseModel],
        trace: dict[str, Any],
        watch: Callable[[str], None] | None = None,
    ) -> Completion:
        """The model's text. With `watch` it is streamed, and `watch` sees it as it grows."""
        if time.monotonic() < self._rests_until:
            raise Throttled
        asked = prompt(job)
        call = {"job": job, "model": self.model.model_name, "prompt": asked.version}
        trace.setdefault("calls", []).append(call)
        request = ModelRequest(
            [SystemPromptPart(asked.text), UserPromptPart(json.dumps(data, ensure_ascii=False))]
        )
        try:
            response = await self._in_time(request, shape, watch)
        except Exception as error:
            if getattr(error, "status_code", None) == HTTPStatus.TOO_MANY_REQUESTS:
                self._rests_until = time.monotonic() + REST_SECONDS
            raise CallFailed(self._told(error, data)) from error
        call["tokens"] = f"{response.usage.input_tokens}+{response.usage.output_tokens}"
        text, usage = (response.text or "")[:LONGEST_REPLY], response.usage
        return Completion(text, self.model.model_name, usage.input_tokens + usage.output_tokens)

    async def _in_time(
        self, request: ModelRequest, shape: type[BaseModel], watch: Callable[[str], None] | None
    ) -> ModelResponse:
        """Ollama stops loading a model when its client leaves, so one late request runs on."""
        is_awaited = True

        def while_awaited(text: str) -> None:
            if watch and is_awaited:
                watch(text)

        asking = asyncio.create_task(self._ask(request, shape, watch and while_awaited))
        try:
            return await asyncio.wait_for(asyncio.shield(asking), self.seconds)
        finally:
            is_awaited = False
            is_only = self._left_running is None or self._left_running.done()
            if not asking.done() and is_only and self.model.system == "ollama":
                self._left_running = asking
                asking.add_done_callback(lambda own: own.cancelled() or own.exception())
            else:
                asking.cancel()

    async def _ask(
        self, request: ModelRequest, shape: type[BaseModel], watch: Callable[[str], None] | None
    ) -> ModelResponse:
        """A setting that the server refuses by name is left out from then on."""
        while True:
            sent_without, options = set(self._refused), self._options(shape)
            try:
                if watch is None:
                    return await model_request(self.model, [request], **options)
                async with model_request_stream(self.model, [request], **options) as stream:
                    async for _ in stream:
                        if len(text := stream.get().text or "") > LONGEST_REPLY:
                            break
                        watch(text)
                    return stream.get()
            except ModelHTTPError as error:
                said = _message(error) if error.status_code in (400, 422) else ""
                self._refused |= {name for name, own in OPTIONAL.items() if re.search(own, said)}
                if self._refused == sent_without:
                    raise

    def _options(self, shape: type[BaseModel]) -> dict[str, Any]:
        """The prompt gives the shape too, for a model that cannot be held to a schema."""
        settings = ModelSettings(max_tokens=MOST_TOKENS, timeout=max(LOADING_SECONDS, self.seconds))
        parameters = ModelRequestParameters()
        if "reasoning_effort" not in self._refused:
            settings["thinking"] = False
            if self.model.system == "ollama":
                settings["extra_body"] = {"reasoning_effort": "none"}
        takes_a_schema = self.model.profile.get("supports_json_schema_output")
        if takes_a_schema and "response_format" not in self._refused:
            schema = OutputObjectDefinition(shape.model_json_schema(), shape.__name__, strict=True)
            parameters = ModelRequestParameters(output_mode="native", output_object=schema)
        return {"model_settings": settings, "model_request_parameters": parameters}

    def _told(self, error: Exception, data: Mapping[str, Any]) -> str:
        name = self.model.model_name
        if isinstance(error, TimeoutError):
            return f"{name} did not answer within {self.seconds:g} seconds"
        if not isinstance(error, ModelHTTPError):
            return f"{name} could not be asked: {type(error.__cause__ or error).__name__}"
        # Some servers quote the request, or the key.
        said, key = _message(error), getattr(getattr(self.model, "client", None), "api_key", None)
        private = (text for text in (data.get("message"), key) if text and len(text) > SHORTEST)
        for text in private:
            said = said.replace(text, "…")
        return f"{name} answered {error.status_code}: {said.partition('{')[0][:LONGEST_ERROR]}"


def _message(error: ModelHTTPError) -> str:
    match error.body:
        case {"error": {"message": said}} | {"error": said} | {"message": said}:
            return str(said)
    return str(error.body or "")
