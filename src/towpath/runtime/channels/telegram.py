"""Telegram's Bot API. Nothing is sent with a parse mode, so all text stays text."""

import asyncio
import hmac
import json
import logging
import os
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from towpath.runtime import file_links
from towpath.runtime.channels.interface import (
    ChannelFailure,
    ChannelSettingError,
    ChatLimits,
    Deliver,
    FilePart,
    Part,
    SentFile,
    TextPart,
    Unsigned,
    Update,
)
from towpath.runtime.channels.service import ChatService

TOKEN, SECRET, API = (f"TOWPATH_TELEGRAM_{each}" for each in ("TOKEN", "WEBHOOK_SECRET", "API"))
LIMITS = ChatLimits(text=4096, buttons=24)
CHAT_SECONDS, ANY_SECONDS = 1.0, 1 / 29
"""Between two messages: to one chat, and to any."""
POLL_SECONDS = 25
SHORT_LABEL = 16
WANTED = ["message", "callback_query"]
UNREADABLE = ("voice", "audio", "video", "video_note", "sticker", "location", "poll", "story")


def from_environment() -> "Telegram | None":
    token, secret = (os.environ.get(each, "").strip() for each in (TOKEN, SECRET))
    if not token:
        return None
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise ChannelSettingError(f"{TOKEN} should be as BotFather gives it, like 123456:ABC-def.")
    if not re.fullmatch(r"[\w-]{0,256}", secret, re.ASCII):
        raise ChannelSettingError(f"{SECRET} may have up to 256 letters, digits, _ and -.")
    return Telegram(token, secret, os.environ.get(API, "").strip() or "https://api.telegram.org")


def _is_no_request(record: logging.LogRecord) -> bool:
    """httpx logs each address, and Telegram's hold the token."""
    return not re.search(r"/bot\d+:", record.getMessage())


class Telegram:
    name = "telegram"

    def __init__(self, token: str, secret: str, url: str) -> None:
        self._token, self._secret, self._service = token, secret, ChatService("Telegram", API, url)
        self._sent_at: dict[str, float] = {}
        self._free_at = 0.0
        self._answers: set[asyncio.Task[None]] = set()
        logging.getLogger("httpx").addFilter(_is_no_request)

    def limits(self, address: str) -> ChatLimits:
        return LIMITS

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Update]:
        given = headers.get("x-telegram-bot-api-secret-token", "")
        if not (self._secret and hmac.compare_digest(given.encode(), self._secret.encode())):
            raise Unsigned
        return self._updates([json.loads(body)])

    async def listen(self, deliver: Deliver) -> None:
        if self._secret:
            if site := file_links.site():
                hook = {"url": f"{site}channels/{self.name}", "secret_token": self._secret}
                await self._call("setWebhook", json=hook | {"allowed_updates": WANTED})
            return
        await self._call("deleteWebhook", json={})
        asked: dict[str, Any] = {"timeout": POLL_SECONDS, "allowed_updates": WANTED}
        while True:
            if found := await self._call("getUpdates", json=asked):
                await deliver(self._updates(found))
                # Only now that they are stored is Telegram told to forget them.
                asked["offset"] = found[-1]["update_id"] + 1
            else:
                await asyncio.sleep(ANY_SECONDS)

    async def send(self, address: str, part: Part) -> float | None:
        sent = {}
        try:
            if isinstance(part, TextPart):
                sent = await self._call(
                    "sendMessage", json={"chat_id": int(address), **_message(part)}
                )
            elif isinstance(part, FilePart):
                file = {"document": (part.name, part.content, part.media_type)}
                await self._call("sendDocument", data={"chat_id": address}, files=file)
        finally:
            now = time.monotonic()
            recent = {k: at for k, at in self._sent_at.items() if at > now - CHAT_SECONDS}
            self._sent_at = recent | {address: now}
        return sent.get("date") if isinstance(sent, dict) else None

    async def download(self, file: SentFile, largest: int) -> bytes:
        path = (await self._call("getFile", json={"file_id": file.reference})).get("file_path")
        return await self._service.download(f"/file/bot{self._token}/{path}", largest)

    async def close(self) -> None:
        for each in self._answers:
            each.cancel()
        await self._service.close()

    async def pace(self, address: str) -> None:
        if address in self._sent_at:
            await asyncio.sleep(self._sent_at[address] + CHAT_SECONDS - time.monotonic())
        self._free_at = max(self._free_at + ANY_SECONDS, time.monotonic())
        await asyncio.sleep(self._free_at - time.monotonic())

    async def _call(self, method: str, **request: Any) -> Any:
        response = await self._service.post(f"/bot{self._token}/{method}", **request)
        try:
            answer = dict(response.json())
        except (TypeError, ValueError):
            answer = {}
        wait = answer.get("parameters", {}).get("retry_after")
        self._service.check(response, blocked=403, wait=wait)
        if "result" not in answer:
            raise ChannelFailure(f"Telegram's answer cannot be read. Check {API}")
        return answer["result"]

    def _updates(self, found: Sequence[Any]) -> list[Update]:
        updates: list[Update] = []
        for each in found:
            # One of a shape that is not known must not stop those behind it.
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                updates += filter(None, [self._update(each)])
        return updates

    def _update(self, given: Mapping[str, Any]) -> Update | None:
        press = given.get("callback_query", {})
        message, number = press.get("message") or given["message"], given["update_id"]
        if message["chat"].get("type", "private") != "private":
            return None
        own = Update(
            address=str(int(message["chat"]["id"])),
            id=f"{self._token.partition(':')[0]}.{number}",
            number=number,
            sent_at=None if press else message.get("date"),
            language=(press or message).get("from", {}).get("language_code"),
        )
        if press:
            self._answers.add(task := asyncio.create_task(self._answer(press["id"])))
            task.add_done_callback(self._answers.discard)
            return own.but(button=str(press["data"]))
        photos = [("photo.jpg", each) for each in message.get("photo", [])[-1:]]
        documents = [(e.get("file_name", ""), e) for e in [message.get("document")] if e]
        files = tuple(SentFile(name=n, reference=e["file_id"]) for n, e in photos or documents)
        number = message.get("contact", {}).get("phone_number", "")
        text = message.get("text") or message.get("caption") or re.sub(r"^(?=\d)", "+", number)
        is_said = text or files or any(each in message for each in UNREADABLE)
        return own.but(text=str(text), files=files) if is_said else None

    async def _answer(self, press: str) -> None:
        """Until then, the button shows that it is waiting."""
        with suppress(ChannelFailure):
            await self._call("answerCallbackQuery", json={"callback_query_id": press})


def _message(part: TextPart) -> dict[str, Any]:
    own: dict[str, Any] = {"text": part.text, "link_preview_options": {"is_disabled": True}}
    keys = [{"text": each.label, "callback_data": each.value} for each in part.buttons]
    wide = 2 if all(len(each.label.encode()) <= SHORT_LABEL for each in part.buttons) else 1
    rows = [keys[start : start + wide] for start in range(0, len(keys), wide)]
    return own | {"reply_markup": {"inline_keyboard": rows}} if rows else own
