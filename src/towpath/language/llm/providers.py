"""The one module that talks to an LLM. It is slow to import, so it is imported only for a model."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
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

from towpath.language.llm.language import Completion
from towpath.language.prompts import prompt

MOST_TOKENS = 2000
LONGEST_REPLY = 20_000
REST_SECONDS = 20
LOOPBACK = ("localhost", "127.0.0.1", "::1")
"""No proxy is used for these."""


def model_named(name: str, url: str | None, key: str | None) -> Model:
    """It never retries, since the local language answers sooner than a retry would."""
    # The library has no other switch for its daily look for updates.
    os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
    if url is None:
        model = infer_model(name)
        if hasattr(client := getattr(model, "client", None), "max_retries"):
            client.max_retries = 0  # type: ignore[union-attr]
        return model
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    provider, _, bare = name.partition(":")
    http = DefaultAsyncHttpxClient(trust_env=urlsplit(url).hostname not in LOOPBACK)
    client = AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0, http_client=http)
    served = bare if provider in ("openai", "openai-chat", "ollama") and bare else name
    return OpenAIChatModel(served, provider=OpenAIProvider(openai_client=client))


class Throttled(Exception):
    """The model has just said that it gets too many requests."""


@dataclass
class Caller:
    model: Model
    seconds: float
    _rests_until: float = 0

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
        options: dict[str, Any] = {
            "model_settings": ModelSettings(max_tokens=MOST_TOKENS),
            "model_request_parameters": self._parameters(shape),
        }
        try:
            async with asyncio.timeout(self.seconds):
                if watch is None:
                    response = await model_request(self.model, [request], **options)
                else:
                    response = await self._stream(request, options, watch)
        except ModelHTTPError as error:
            if error.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                self._rests_until = time.monotonic() + REST_SECONDS
            raise
        call["tokens"] = f"{response.usage.input_tokens}+{response.usage.output_tokens}"
        text, usage = (response.text or "")[:LONGEST_REPLY], response.usage
        return Completion(text, self.model.model_name, usage.input_tokens + usage.output_tokens)

    async def _stream(
        self, request: ModelRequest, options: Mapping[str, Any], watch: Callable[[str], None]
    ) -> ModelResponse:
        async with model_request_stream(self.model, [request], **options) as stream:
            async for _ in stream:
                if len(text := stream.get().text or "") > LONGEST_REPLY:
                    break
                watch(text)
            return stream.get()

    def _parameters(self, shape: type[BaseModel]) -> ModelRequestParameters:
        """The prompt gives the shape too, for a model that cannot be held to a schema."""
        if not self.model.profile.get("supports_json_schema_output"):
            return ModelRequestParameters()
        definition = OutputObjectDefinition(shape.model_json_schema(), shape.__name__)
        return ModelRequestParameters(output_mode="native", output_object=definition)
