"""Requests to a chat app's HTTP API, with what goes wrong as a `ChannelFailure`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx

from towpath.core.model.hosts import LOOPBACK
from towpath.runtime.channels.interface import ChannelFailure, ChannelSettingError

SECONDS = 40
LONGEST_WAIT = 3600


class ChatService:
    def __init__(self, name: str, setting: str, url: str) -> None:
        try:
            base = httpx.URL(url)
        except httpx.InvalidURL:
            base = httpx.URL()
        if base.scheme not in ("http", "https") or not base.host:
            raise ChannelSettingError(f"{setting} should be like https://chat.example.com.")
        self.url, self._name = url.rstrip("/"), name
        self._client = httpx.AsyncClient(
            timeout=None, trust_env=base.host not in LOOPBACK, limits=httpx.Limits()
        )

    async def post(self, path: str, **request: Any) -> httpx.Response:
        async with self._guarded():
            return await self._client.post(self.url + path, **request)

    async def download(self, path: str, largest: int) -> bytes:
        content = bytearray()
        async with (
            self._guarded(),
            self._client.stream("GET", self.url + path, follow_redirects=True) as response,
        ):
            self.check(response)
            async for piece in response.aiter_bytes():
                content += piece
                if len(content) > largest:
                    break
        return bytes(content)

    def check(self, response: httpx.Response, *, blocked: int = 0, wait: object = None) -> None:
        """`blocked` is the status by which this service says that a chat takes nothing more."""
        if response.is_success:
            return
        reason = f"{self._name} answered {(status := response.status_code)}"
        if status == blocked:
            raise ChannelFailure(reason, "blocked")
        if status in (400, 413, 422):
            raise ChannelFailure(reason, "refused")
        asked = str(wait or response.headers.get("retry-after", ""))
        seconds = min(int(asked), LONGEST_WAIT) if asked.isdecimal() else None
        raise ChannelFailure(reason + ". Check its token" * (status == 401), seconds=seconds)

    async def close(self) -> None:
        await self._client.aclose()

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(SECONDS):
                yield
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            # Its message may quote the address, which holds a token.
            raise ChannelFailure(f"{self._name} did not answer: {type(error).__name__}") from None
