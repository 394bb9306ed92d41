"""The inputs that make no turn. A rejection by the app is not one of them: that is a turn."""

from typing import Literal, TypeAlias

from towpath.core.model.app import App
from towpath.core.model.spec import items
from towpath.core.turn import Input, Turn
from towpath.core.view import View

LONGEST_TEXT = 4000
LONGEST_KEY = 255

DenialCause: TypeAlias = Literal["needed", "unknown", "expired", "revoked", "used_up"]


class Refused(Exception):
    """The input was not taken, and nothing has changed."""


class TooLong(Refused):
    pass


class Full(TooLong):
    """The conversation has as many turns as one may have."""


class TooFast(Refused):
    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class Busy(Refused):
    """The request with this idempotency key is still running."""


class Denied(Refused):
    """The visitor has no access code that holds."""

    def __init__(self, message: str, cause: DenialCause) -> None:
        super().__init__(message)
        self.cause = cause


class Stale(Refused):
    """The question is no longer open. `view` is where the conversation stands."""

    def __init__(self, view: View) -> None:
        super().__init__("That question is no longer open.")
        self.view = view


def check_size(given: Input, key: str | None) -> None:
    length = len(given.text or "") + sum(len(str(item)) for item in items(given.value))
    if length > LONGEST_TEXT:
        raise TooLong(f"The message has {length:,} characters, and the limit is {LONGEST_TEXT:,}.")
    if key is not None and not 0 < len(key) <= LONGEST_KEY:
        raise Refused(f"An idempotency key has 1 to {LONGEST_KEY} characters.")


def check_length(last: Turn, app: App) -> None:
    if last.number >= (most := app.limits.turns):
        raise Full(f"This conversation has reached its limit of {most:,} turns. Start a new one.")


def is_stale(given: Input, last: Turn) -> bool:
    question = last.reply.question
    return given.question is not None and (question is None or question.id != given.question)


def check_answer(given: Input, last: Turn, app: App) -> None:
    question, card = last.reply.question, last.reply.card
    slots = [row.slot for row in card.rows] if card else []
    slots += app.tasks[card.task].slots if card and card.task in app.tasks else []
    if picture := last.reply.picture:
        slots += [line.id for line in (*picture.answers, *picture.events)]
    if question and given.option is not None and not question.offers(given.option):
        raise Refused(f"The question has no option {given.option[:80]!r}.")
    if given.slot is not None and question and given.question is None:
        raise Refused("A slot needs the id of its question.")
    if given.slot is not None and given.slot not in slots:
        raise Refused(f"The message has no slot or answer {given.slot[:80]!r} to change.")


def check_same(given: Input, earlier: Input | None) -> None:
    if given != earlier:
        raise Refused("This idempotency key was used for another input.")
