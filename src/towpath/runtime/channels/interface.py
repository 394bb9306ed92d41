"""What a chat app's module provides. It knows that app's API, and nothing of conversations."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from towpath.core.model.spec import Record


class SentFile(Record):
    name: str
    reference: str
    """What the channel downloads it by."""


class Update(Record):
    """With no text, button, file or ending, it is a message that cannot be read, such as speech."""

    address: str
    id: str
    """The same when it is delivered again."""
    number: int
    """Later ones have higher numbers."""
    sent_at: float | None = None
    """By the service's own clock."""
    language: str | None = None
    text: str = ""
    button: str = ""
    files: tuple[SentFile, ...] = ()
    ends_handoff: bool = False


@dataclass(frozen=True)
class ChatLimits:
    text: int
    """In bytes of UTF-8, which is never less than what a service counts."""
    buttons: int
    """Zero unless a press says which message its button was on."""


@dataclass(frozen=True)
class Button:
    label: str
    value: str


@dataclass(frozen=True)
class TextPart:
    text: str
    """Plain. The channel escapes it for its own markup."""
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class FilePart:
    name: str
    media_type: str
    content: bytes


@dataclass(frozen=True)
class HandOver:
    """Opens the chat to the channel's own people."""


Part: TypeAlias = TextPart | FilePart | HandOver
Deliver: TypeAlias = Callable[[Sequence[Update]], Awaitable[None]]


class ChannelSettingError(ValueError):
    pass


class Unsigned(Exception):
    """The request is not from the chat app."""


class ChannelFailure(Exception):
    """Its message is for the owner, and holds no token and no visitor's words."""

    def __init__(
        self,
        reason: str,
        kind: Literal["passing", "refused", "blocked"] = "passing",
        seconds: float | None = None,
    ) -> None:
        """This message is `refused` for good, and a `blocked` chat takes none."""
        super().__init__(reason)
        self.kind, self.seconds = kind, seconds


class Channel(Protocol):
    """Each coroutine but `close` may raise `ChannelFailure`."""

    name: str

    def limits(self, address: str) -> ChatLimits: ...

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Update]:
        """A webhook's request. Raises `Unsigned`, or `ValueError` if it is malformed."""

    async def listen(self, deliver: Deliver) -> None:
        """Has updates start to come. It runs in one process at a time, and need not return."""

    async def pace(self, address: str) -> None:
        """Waits until the service's limits allow the next message."""

    async def send(self, address: str, part: Part) -> float | None:
        """When the service took it, by its own clock."""

    async def download(self, file: SentFile, largest: int) -> bytes:
        """It stops once it has more than `largest` bytes."""

    async def close(self) -> None: ...
