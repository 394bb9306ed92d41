"""Takes a visitor's file into the database, within the limits."""

import re
import secrets
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from towpath import locales
from towpath.core.model.spec import Upload
from towpath.core.model.voice import Voice
from towpath.runtime import file_kinds
from towpath.runtime.access import hashed
from towpath.runtime.refusals import Refused, TooLong, WrongKind
from towpath.runtime.services import Services
from towpath.store import counters, files

MB = 2**20
LARGEST, LARGEST_TOGETHER, MOST_FILES = 10 * MB, 50 * MB, 20
"""The last two are for one conversation."""
MOST_A_DAY = 200 * MB
"""From one client, so that none can fill the store alone."""
LONGEST_NAME = 100
FULL = "Visitors' files have reached `limits.files_mb`, so no more are taken."


async def take(
    services: Services, conversation: str, name: str, content: bytes, client: str | None = None
) -> Upload:
    loaded, app = await services.load(conversation), services.app
    language = loaded.last.state.language
    say = partial(_say, locales.of(app, language).voice)
    if not app.within(loaded.grant).takes_files:
        raise Refused(say("none"))
    if len(content) > LARGEST:
        raise TooLong(say("large"))
    if not content:
        raise Refused(say("empty"))
    if client:
        own = hashed(f"uploaded {services.access_key} {client}")
        sent, _ = await services.database.run(
            counters.add, own, len(content), time.time() + counters.DAY
        )
        if sent > MOST_A_DAY:
            raise TooLong(say("full"))
    try:
        clean = partial(file_kinds.cleaned, _plain(name), content)
        name, kind, content = await services.pools.files.run(clean)
    except file_kinds.Unfit as unfit:
        raise (TooLong if str(unfit) == "pixels" else WrongKind)(say(str(unfit))) from None
    upload = Upload(id=secrets.token_hex(16), name=name, type=kind, size=len(content))
    most = app.limits.files_mb * MB
    if not await services.database.run(_stored, conversation, upload, content, most, say):
        services.troubles.note(FULL)
        raise TooLong(say("full"))
    return upload


async def read(services: Services, conversation: str, id: str) -> tuple[Upload, bytes]:
    """For its visitor. Raises `Denied` or `NotFound`."""
    await services.load(conversation)
    return await services.database.run(files.read, id, conversation)


def _stored(
    connection: Connection,
    conversation: str,
    upload: Upload,
    content: bytes,
    most: int,
    say: Callable[[str], str],
) -> bool:
    count, own, everyones = files.usage(connection, conversation)
    if count >= MOST_FILES or own + upload.size > LARGEST_TOGETHER:
        raise TooLong(say("many"))
    if fits := everyones + upload.size <= most:
        files.add(connection, conversation, upload, content)
    return fits


def _say(voice: Voice, cause: str) -> str:
    sizes = {"each": LARGEST // MB, "total": LARGEST_TOGETHER // MB, "count": MOST_FILES}
    sizes["pixels"] = file_kinds.MOST_PIXELS // 10**6
    return voice.say(f"upload.{cause}", **{name: str(each) for name, each in sizes.items()})


def _plain(name: str) -> str:
    """With no folder, and nothing that could end a header or turn the text round."""
    printable = "".join(filter(str.isprintable, re.split(r"[/\\]", name)[-1]))
    return printable.strip(" .")[-LONGEST_NAME:] or "file"
