"""The conversations that this process last served, so that a click needs no read before it.

It is only ever a guess. The database refuses a turn that was decided from a stale one, and the
turn is then taken again from what is stored. Without it, a click costs a third to a half more.
"""

from collections import OrderedDict

from towpath.core.turn import Input, Turn
from towpath.store.conversations import Conversation

MOST = 1000


class ClickCache:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[Conversation, Turn | None]] = OrderedDict()

    def keep(self, found: Conversation, last: Turn) -> None:
        # A code can be revoked, and claims renewed, at any moment, so theirs are always read.
        is_kept = last.reply.question and not (found.code or found.visitor)
        self._kept[found.id] = found, last if is_kept else None
        self._kept.move_to_end(found.id)
        if len(self._kept) > MOST:
            self._kept.popitem(last=False)

    def forget(self, conversation: str) -> None:
        self._kept.pop(conversation, None)

    def token_hash(self, conversation: str) -> str | None:
        return self._kept[conversation][0].token_hash if conversation in self._kept else None

    def offering(self, conversation: str, click: Input) -> tuple[Conversation, Turn] | None:
        """With its last turn, if that turn's question offers what was clicked."""
        found, last = self._kept.get(conversation, (None, None))
        asked = last.reply.question if last else None
        if not (found and last and asked and asked.id == click.question):
            return None
        return (found, last) if click.option is not None and asked.offers(click.option) else None
