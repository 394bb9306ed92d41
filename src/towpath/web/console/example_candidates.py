"""Which of visitors' messages may be written to the app's folder, which is likely to be shared."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from anyio import from_thread

from towpath.authoring.edit import examples, recordings
from towpath.authoring.edit.examples import Target
from towpath.authoring.edit.transaction import AppEdit
from towpath.authoring.schema.mistakes import AppError
from towpath.core.insights.summary import LONGEST_QUOTE
from towpath.core.model.citations import Chosen
from towpath.core.model.text import fold
from towpath.core.turn import Turn
from towpath.language.grammar import contacts
from towpath.runtime import redact
from towpath.runtime.owner import Conversation, NotFound
from towpath.web.console.misunderstandings import (
    Misunderstanding,
    MisunderstandingCause,
    find_misunderstandings,
)
from towpath.web.console.request import ConsolePage


@dataclass(frozen=True)
class ExampleCandidate:
    conversation: str
    turn: int
    text: str
    cause: MisunderstandingCause
    chosen: Target | None
    is_shown: bool
    """Whether the conversation shows that `chosen` was meant. Otherwise it only scored best."""
    taught: Target | None
    """Whose example it is already."""


class ExampleCandidates:
    """For one page."""

    def __init__(self, page: ConsolePage) -> None:
        self._page, self._app = page, page.app
        self._read: dict[str, dict[int, ExampleCandidate]] = {}
        self.targets = examples.targets(self._app)

    @cached_property
    def version(self) -> str | None:
        """None where there is no file to add to."""
        with suppress(AppError):
            return AppEdit.of(Path(self._app.folder)).version if self._app.folder else None
        return None

    def among(self, found: Conversation, turns: Sequence[Turn]) -> dict[int, ExampleCandidate]:
        """By turn."""
        if not (self.targets and self.version):
            return {}
        secrets = self._secrets(turns)
        return {
            each.turn: self._offer(found, each)
            for each in find_misunderstandings(turns)
            if self._may_be_written(found, turns, secrets, each.turn, each.text)
        }

    def wording(self, conversation: str, number: int) -> Chosen | None:
        """The question that this turn answered from a chosen section, if it may be kept."""
        with suppress(NotFound):
            found, turns = (
                self._page.owner.conversation(conversation),
                self._page.owner.turns(conversation),
            )
            chosen = turns[number].reply.chosen if 1 < number < len(turns) else None
            stands = chosen and self.version and chosen.section.name in self._page.owner.index.named
            secrets = self._secrets(turns)
            if (
                chosen
                and stands
                and self._may_be_written(found, turns, secrets, number - 1, chosen.query)
            ):
                return chosen
        return None

    def of(self, conversation: str) -> dict[int, ExampleCandidate]:
        if conversation not in self._read:
            found = self._page.owner.conversation(conversation)
            turns = self._page.owner.turns(conversation)
            self._read[conversation] = self.among(found, turns)
        return self._read[conversation]

    def about(self, text: str, conversation: str, turn: int) -> ExampleCandidate | None:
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
        return examples.taught(self._app)

    def _offer(self, found: Conversation, misunderstanding: Misunderstanding) -> ExampleCandidate:
        named = {each.name: each for each in reversed(self.targets)}
        guesses = [misunderstanding.meant or "", *misunderstanding.likeliest]
        return ExampleCandidate(
            found.id,
            misunderstanding.turn,
            misunderstanding.text,
            misunderstanding.cause,
            chosen=next((named[each] for each in guesses if each in named), None),
            is_shown=misunderstanding.meant in named,
            taught=self._taught.get(examples.key(misunderstanding.text)),
        )

    def _secrets(self, turns: Sequence[Turn]) -> set[str]:
        every = (each for turn in turns for each in redact.secrets_in(self._app, turn.state))
        return {fold(each) for each in every if len(each) >= redact.SHORTEST}

    def _may_be_written(
        self, found: Conversation, turns: Sequence[Turn], secrets: set[str], number: int, text: str
    ) -> bool:
        return not (
            len(text) > LONGEST_QUOTE
            or not examples.key(text)
            or recordings.is_private(self._app, turns[number - 1], turns[number])
            or any(secret in fold(text) for secret in secrets)
            or _has_contact(text)
            or self._fills_a_secret(found, turns[0], text)
        )

    def _fills_a_secret(self, found: Conversation, greeting: Turn, text: str) -> bool:
        """A message that was not understood has filled no slot, so it is read for them now."""
        for task in (each for each in self._app.tasks.values() if each.sensitive):
            shapes = (task.slots[name].pattern for name in task.sensitive)
            if any(_has_shape(text, shape) for shape in shapes if shape):
                return True
            read = from_thread.run(self._page.owner.read_values, found, greeting, task.name, text)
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
