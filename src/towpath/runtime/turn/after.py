"""Step 7: starts what follows a stored turn, and waits for none of it."""

from towpath.core import view as views
from towpath.core.turn import Turn
from towpath.core.view import View
from towpath.runtime import access
from towpath.runtime.turn.work import TurnWork


def after(work: TurnWork, turn: Turn, *, has_job: bool) -> View:
    services, conversation = work.services, work.conversation
    services.click_cache.keep(conversation, turn)
    if what := work.trace.get("failed"):
        services.troubles.note(f"{what}. The log says why.")
    if has_job:
        services.job_added.set()
    if conversation.chat:
        services.chat_changed.set()
    services.ghosts.consider(work.loaded_app, conversation.id, work.context, turn)
    notes = work.loaded_app.index.note_set.notes
    last = access.without_withdrawn_notes(work.last, work.context.app, work.context.grant, notes)
    return views.changes(conversation.id, last, turn)
