"""Chatwoot's agent-bot API. A conversation is the bot's while its status is pending."""

import hmac
import json
import os
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, assert_never
from urllib.parse import unquote, urlsplit

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from towpath.cache import digest
from towpath.runtime.channels.interface import (
    ChannelFailure,
    ChannelSettingError,
    ChatLimits,
    Deliver,
    FilePart,
    HandOver,
    Part,
    SentFile,
    TextPart,
    Unsigned,
    Update,
)
from towpath.runtime.channels.service import ChatService
from towpath.runtime.channels.signatures import without_signature
from towpath.store.chats import ENDS_HANDOFF

URL, TOKEN, SECRET = (f"TOWPATH_CHATWOOT_{each}" for each in ("URL", "TOKEN", "SECRET"))
FRESH_SECONDS = 300
WIDGET = "WebWidget"
LIMITS = {
    WIDGET: ChatLimits(text=10_000, buttons=24),
    "Email": ChatLimits(text=50_000, buttons=0),
    # A press comes back as the button's label, so an old "Confirm" would pass for a typed one.
    "Whatsapp": ChatLimits(text=4000, buttons=0),
}
OTHER_LIMITS = ChatLimits(text=1000, buttons=0)
"""Instagram's, which are the lowest."""
MARKUP = re.compile(r"[\\`*\[\]<>~{}|^]|(?<={)%|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
BLOCK = re.compile(r"^[ \t]*((?:(?:[-+]|\d+[.)]) +)*)(#|[-=](?=[-= \t]*$))", re.MULTILINE)
"""What starts a heading or a rule. A list looks the same either way."""
_MOMENT = TypeAdapter(AwareDatetime)
STORAGE = "/rails/active_storage/"
AFTER_ANY_TEXT = 2**62
"""A press has only the id of its button's message. It must not overtake a correction."""
ENDINGS = ("conversation_resolved", "conversation_status_changed")


def from_environment() -> "Chatwoot | None":
    given = {name: os.environ.get(name, "").strip() for name in (URL, TOKEN, SECRET)}
    if not any(given.values()):
        return None
    if lacking := [name for name, value in given.items() if not value]:
        raise ChannelSettingError(f"Chatwoot also needs {' and '.join(lacking)}.")
    if not (given[TOKEN].isascii() and given[TOKEN].isprintable()):
        raise ChannelSettingError(f"{TOKEN} should be the bot's access token.")
    return Chatwoot(*given.values())


def escaped(text: str) -> str:
    """Chatwoot reads a message as a Liquid template, and then as Markdown."""
    inline = MARKUP.sub(r"\\\g<0>", text)
    return BLOCK.sub(r"\1\\\2", inline)


class Chatwoot:
    name = "chatwoot"

    def __init__(self, url: str, token: str, secret: str) -> None:
        self._service, self._secret = ChatService("Chatwoot", URL, url), secret.encode()
        self._instance = digest(self._service.url)[:8]
        """Part of each address, since every Chatwoot numbers its conversations from 1."""
        self._headers = {"api_access_token": token, "api-access-token": token}
        """nginx drops a header whose name has underscores, and Chatwoot takes either."""

    def limits(self, address: str) -> ChatLimits:
        return LIMITS.get(address.split("/")[2], OTHER_LIMITS)

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Update]:
        at, given = (headers.get(f"x-chatwoot-{e}", "") for e in ("timestamp", "signature"))
        own = hmac.new(self._secret, f"{at}.".encode() + body, "sha256").hexdigest()
        is_fresh = re.fullmatch("[0-9]{1,12}", at) and abs(time.time() - int(at)) <= FRESH_SECONDS
        if not (
            is_fresh and hmac.compare_digest(given.removeprefix("sha256=").encode(), own.encode())
        ):
            raise Unsigned
        try:
            found = _update(json.loads(body))
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError(error) from None
        return [found.but(address=f"{found.address}/{self._instance}")] if found else []

    async def listen(self, deliver: Deliver) -> None:
        """It has only its webhook."""

    async def pace(self, address: str) -> None:
        """It queues messages itself."""

    async def send(self, address: str, part: Part) -> float | None:
        match part:
            case TextPart(text, buttons):
                own: dict[str, Any] = {"content": escaped(text), "message_type": "outgoing"}
                if items := [{"title": each.label, "value": each.value} for each in buttons]:
                    own |= {"content_type": "input_select", "content_attributes": {"items": items}}
                return await self._post(address, "messages", json=own)
            case FilePart(name, media_type, content):
                files = {"attachments[]": (name, content, media_type)}
                await self._post(
                    address, "messages", data={"message_type": "outgoing"}, files=files
                )
            case HandOver():
                await self._post(address, "toggle_status", json={"status": "open"})
            case _:
                assert_never(part)
        return None

    async def download(self, file: SentFile, largest: int) -> bytes:
        """Only from Chatwoot itself, whatever host the message names."""
        url = urlsplit(file.reference)
        if not (url.path.startswith(STORAGE) or file.reference.startswith(f"{self._service.url}/")):
            raise ChannelFailure("A file is not stored by Chatwoot", "refused")
        return await self._service.download(url._replace(scheme="", netloc="").geturl(), largest)

    async def close(self) -> None:
        await self._service.close()

    async def _post(self, address: str, action: str, **request: Any) -> float | None:
        account, conversation, _, instance = address.split("/")
        if instance != self._instance:
            raise ChannelFailure(f"Its chat is from before {URL} was changed", "refused")
        path = f"/api/v1/accounts/{account}/conversations/{conversation}/{action}"
        response = await self._service.post(path, headers=self._headers, **request)
        self._service.check(response, blocked=404)
        with suppress(AttributeError, ValueError):
            return _moment(response.json().get("created_at"))
        return None


def _update(event: Mapping[str, Any]) -> Update | None:
    kind = event["event"]
    if kind in ENDINGS and event["status"] in ("pending", "resolved"):
        last = (event.get("messages") or [{}])[0]
        account = event.get("account", {}).get("id") or last.get("account_id")
        id = f"ended.{event['status']}.{event.get('updated_at') or event.get('timestamp')}"
        address = account and _address(account, event)
        if not address:
            return None
        return Update(address=address, id=id, number=ENDS_HANDOFF, ends_handoff=True)
    if kind not in ("message_created", "message_updated") or event.get("private"):
        return None
    conversation, attributes = event["conversation"], event.get("content_attributes") or {}
    email = attributes.get("email") or {}
    if conversation.get("status", "pending") != "pending" or email.get("auto_reply"):
        return None
    own = Update(
        address=_address(event["account"]["id"], conversation),
        id=str(event["id"]),
        number=event["id"],
        sent_at=_moment(event.get("created_at")),
        language=(conversation.get("additional_attributes") or {}).get("browser_language"),
    )
    if kind == "message_updated":
        # A survey's answer comes in the same field, as an object.
        chosen = attributes.get("submitted_values")
        pressed = str(chosen[0].get("value", "")) if chosen and isinstance(chosen, list) else ""
        press = own.but(id=f"{own.id}.{pressed[:100]}", button=pressed, number=AFTER_ANY_TEXT)
        return press if pressed else None
    if event["message_type"] not in ("incoming", 0):
        return None
    kept = (e for e in event.get("attachments") or [] if e.get("file_type") in ("image", "file"))
    urls = filter(None, (each.get("data_url") for each in kept))
    files = [SentFile(name=unquote(urlsplit(e).path.rpartition("/")[2]), reference=e) for e in urls]
    # Despite its name, `quoted` is a mail without the thread that it quotes.
    text = (email.get("text_content") or {}).get("quoted") or event.get("content") or ""
    if email:
        text = without_signature(str(text), str((event.get("sender") or {}).get("name") or ""))
    return own.but(text=str(text), files=tuple(files))


def _moment(given: object) -> float | None:
    """A webhook gives ISO 8601, and the API gives seconds."""
    with suppress(ValidationError):
        return _MOMENT.validate_python(given).timestamp()
    return None


def _address(account: int, conversation: Mapping[str, Any]) -> str:
    inbox = re.sub(r"^Channel::|\W", "", conversation.get("channel") or WIDGET)
    return f"{int(account)}/{int(conversation['id'])}/{inbox}"
