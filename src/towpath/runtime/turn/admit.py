"""Step 1: loads the conversation, and checks that the input may make a turn in it."""

import asyncio
from dataclasses import replace

from towpath.core import view as views
from towpath.core.model.spec import Upload
from towpath.core.view import View
from towpath.runtime import access, reads
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.reads import LoadedConversation
from towpath.runtime.refusals import Refused, Stale
from towpath.runtime.services import Services
from towpath.runtime.turn import input_checks
from towpath.runtime.turn.sources import FromServer, FromVisitor, Source
from towpath.runtime.turn.work import TurnWork
from towpath.store import conversations, files


async def admit(services: Services, conversation: str, source: Source) -> TurnWork | View:
    """A View if no turn is due, as for a request that is repeated. Raises `Refused`."""
    if isinstance(source, FromServer):
        return await _admit_signal(services, conversation, source)
    return await _admit_input(services, conversation, source)


async def _admit_signal(
    services: Services, conversation: str, source: FromServer
) -> TurnWork | View:
    """A job's result is stored even if the visitor has lost their access."""
    loaded_app = services.loaded_app
    found, last = await services.database.run(conversations.latest, conversation)
    context = services.context(loaded_app, found, last)
    if not source.applies(context):
        return views.show(conversation, last, [])
    return TurnWork(services, loaded_app, source, found, last, context)


async def _admit_input(
    services: Services, conversation: str, source: FromVisitor
) -> TurnWork | View:
    loaded_app, database, given = services.loaded_app, services.database, source.input
    remembered = _remembered(services, loaded_app, conversation, source)
    if (loaded := remembered) is None:
        loaded, replayed = await database.run(
            reads.before_turn, loaded_app, conversation, source.key
        )
        if replayed:
            input_checks.check_same(given, replayed[-1].input)
            return views.changes(conversation, *replayed)
    if input_checks.is_stale(given, loaded.last):
        raise Stale(
            await asyncio.to_thread(database.read_snapshot, reads.whole, loaded_app, conversation)
        )
    input_checks.check_length(loaded.last, loaded_app.app)
    input_checks.check_answer(given, loaded.last, loaded_app.app)
    upload = await _upload(services, conversation, given.file) if given.file else None
    if not remembered:
        # What was remembered may yet prove stale, and that is a refusal too.
        source.watch.admitted.set()
    services.ghosts.cancel(conversation)

    found, last = loaded.conversation, loaded.last
    context = services.context(loaded_app, found, last, given.said)
    shown = loaded.without_withdrawn_notes([last])[0].body.text
    context = replace(
        context, ghost=loaded.ghost, last_reply=shown, follows_an_answer=bool(last.reply.citations)
    )
    return TurnWork(services, loaded_app, source, found, last, context, bool(remembered), upload)


async def _upload(services: Services, conversation: str, id: str) -> Upload:
    for each in await services.database.run(files.of, conversation):
        if each.id == id:
            return each
    raise Refused("This conversation has no such file. Upload it first.")


def _remembered(
    services: Services, loaded_app: LoadedApp, conversation: str, source: FromVisitor
) -> LoadedConversation | None:
    """Only for a click that is on offer. While a question is open, there is no ghost."""
    if (kept := services.click_cache.offering(conversation, source.input)) is None:
        return None
    found, last = kept
    grant = access.check(loaded_app.app, found, last.state.language)
    return LoadedConversation(
        found, grant, last, None, loaded_app.index.note_set.notes, loaded_app.app
    )
