"""The one path of a turn. A click, a typed message and a job's result all take it.

docs/one-turn.md follows a real message through these steps.
"""

from towpath.core.view import View
from towpath.locales import scope
from towpath.runtime.services import Services
from towpath.runtime.turn.admit import admit
from towpath.runtime.turn.after import after
from towpath.runtime.turn.commit import commit
from towpath.runtime.turn.needs import Fetcher
from towpath.runtime.turn.settle import settle
from towpath.runtime.turn.sources import FromVisitor, Source
from towpath.runtime.turn.understand import understand
from towpath.runtime.turn.word import word
from towpath.runtime.turn.work import TurnWork
from towpath.store.conversations import Conflict


async def take_turn(services: Services, conversation: str, source: Source) -> View:
    """The messages that the turn added or changed."""
    said = source.input.said if isinstance(source, FromVisitor) else ""
    async with services.lock(conversation), services.pacer.turn(said):
        while True:
            try:
                return await _seven_steps(services, conversation, source)
            except Conflict:
                # Another process stored a turn first, so this one starts again from there.
                services.click_cache.forget(conversation)
                source = source.after_waiting()


async def _seven_steps(services: Services, conversation: str, source: Source) -> View:
    work = await admit(services, conversation, source)  # 1. May this input make a turn?
    if not isinstance(work, TurnWork):
        return work
    needs = Fetcher(work)
    with scope.reading(work.context.app, work.context.state.language):
        commands = await understand(work, needs)  # 2. What does it mean?
        plan = await needs.decide(commands)  # 3. What is the next state, and the next question?
        stem = await word(work, plan)  # 4. An LLM's words for that question, if there is one.
    turn = settle(work, commands, plan, stem)  # 5. The turn as it is stored.
    has_job = await commit(work, plan, turn)  # 6. The turn and its job, in one transaction.
    return after(work, turn, has_job=has_job)  # 7. Start the job, and consider a ghost.
