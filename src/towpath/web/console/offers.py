"""Which misunderstood messages may become examples. app.yaml is likely to be committed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from anyio import from_thread

from towpath.authoring import example_edits, recordings
from towpath.authoring.edits import Edit
from towpath.authoring.example_edits import Target
from towpath.authoring.mistakes import AppError
from towpath.core.journeys import LONGEST_QUOTE
from towpath.core.text import fold
from towpath.core.turn import Turn
from towpath.language.grammar import contacts
from towpath.runtime import privacy
from towpath.store import conversations
from towpath.store.conversations import Conversation, NotFound
from towpath.web.console.misreadings import Cause, Misreading, misreadings
from towpath.web.console.pages import Page


@dataclass(frozen=True)
class Offer:
    conversation: str
    turn: int
    text: str
    cause: Cause
    chosen: Target | None
    is_shown: bool
    """Whether the conversation shows that `chosen` was meant. Otherwise it only scored best."""
    taught: Target | None
    """Whose example it is already."""


class Offers:
    """For one page."""

    def __init__(self, page: Page) -> None:
        self._page, self._app = page, page.app
        self._read: dict[str, dict[int, Offer]] = {}
        self.targets = example_edits.targets(self._app)

    @cached_property
    def version(self) -> str | None:
        """None where there is no file to add to."""
        with suppress(AppError):
            return Edit.of(Path(self._app.folder)).version if self._app.folder else None
        return None

    def among(self, found: Conversation, turns: Sequence[Turn]) -> dict[int, Offer]:
        """By turn."""
        if not (self.targets and self.version):
            return {}
        secrets = {
            fold(each)
            for turn in turns
            for each in privacy.secrets_in(self._app, turn.state)
            if len(each) >= privacy.SHORTEST
        }
        return {
            each.turn: self._offer(found, each)
            for each in misreadings(turns)
            if len(each.text) <= LONGEST_QUOTE and example_edits.key(each.text)
            if not recordings.is_private(self._app, turns[each.turn - 1], turns[each.turn])
            if not any(secret in fold(each.text) for secret in secrets)
            if not (_has_contact(each.text) or self._fills_a_secret(found, turns[0], each.text))
        }

    def of(self, conversation: str) -> dict[int, Offer]:
        if conversation not in self._read:
            found = self._page.database.read(conversations.find, conversation)
            turns = self._page.database.read(conversations.between, conversation)
            self._read[conversation] = self.among(found, turns)
        return self._read[conversation]

    def about(self, text: str, conversation: str, turn: int) -> Offer | None:
        """For a request that was recorded in this turn, which may be a click after it was said."""
        if not (self.targets and self.version):
            return None
        with suppress(NotFound):
            said = " ".join(text.split())
            offers = reversed(self.of(conversation).values())
            return next((e for e in offers if e.turn <= turn and e.text == said), None)
        return None

    @cached_property
    def _taught(self) -> dict[str, Target]:
        return example_edits.taught(self._app)

    def _offer(self, found: Conversation, misreading: Misreading) -> Offer:
        named = {each.name: each for each in reversed(self.targets)}
        guesses = [misreading.meant or "", *misreading.likeliest]
        return Offer(
            found.id,
            misreading.turn,
            misreading.text,
            misreading.cause,
            chosen=next((named[each] for each in guesses if each in named), None),
            is_shown=misreading.meant in named,
            taught=self._taught.get(example_edits.key(misreading.text)),
        )

    def _fills_a_secret(self, found: Conversation, greeting: Turn, text: str) -> bool:
        """A message that was not understood has filled no slot, so it is read for them now."""
        host = self._page.host
        for task in (each for each in self._app.tasks.values() if each.sensitive):
            shapes = (task.slots[name].pattern for name in task.sensitive)
            if any(_has_shape(text, shape) for shape in shapes if shape):
                return True
            scene = host.scene(host.edition, found, greeting, text)
            if task.name in scene.app.tasks:
                read = from_thread.run(host.edition.local.read, scene, task.name, text)
                if any(command.slot in task.sensitive for command in read):
                    return True
        return False


def _has_shape(text: str, pattern: str) -> bool:
    unanchored = pattern.removeprefix("^").removesuffix("$")
    with suppress(re.error):
        return any(each[0] for each in re.finditer(unanchored, text, re.IGNORECASE))
    return True


def _has_contact(text: str) -> bool:
    folded = fold(text)
    numbers = (each[0] for each in contacts.PHONE.finditer(folded))
    has_phone = any(not contacts.NOT_A_PHONE.fullmatch(each) for each in numbers)
    return has_phone or contacts.EMAIL.search(folded) is not None
