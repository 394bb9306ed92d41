"""An app with its trained models and its notes' index. A reload replaces them together."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Thread

from towpath import locales
from towpath.core.model.app import App
from towpath.core.model.profile import Profile
from towpath.corpus.read import folder
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search.index import Index
from towpath.language.encoder import for_notes
from towpath.language.encoder.model import Encoder
from towpath.language.fallback import Fallback, LlmFailures
from towpath.language.llm.language import Llm
from towpath.language.local.language import Local
from towpath.language.local.question_or_request import manner
from towpath.language.protocol import Language
from towpath.locales import scope
from towpath.runtime import access
from towpath.runtime.pools import Pools

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LoadedApp:
    app: App
    local: Local
    index: Index
    llm: Llm | None
    downloads: Sequence[Thread] = ()

    def wait_for_models(self) -> None:
        """A measurement waits for them. A visitor never does."""
        for each in self.downloads:
            each.join()

    def is_common(self, word: str) -> bool:
        return self.local.encoder is None or self.local.encoder.is_common(word)

    def language(self, failures: LlmFailures) -> Language:
        return Fallback(self.llm, self.local, failures) if self.llm else self.local


def read_notes(app: App) -> NoteSet:
    return folder.read(Path(app.corpus)) if app.corpus else NoteSet()


def load_app(app: App, encoder: Encoder | None, llm: Llm | None, pools: Pools) -> LoadedApp:
    with scope.reading(app):
        note_set = read_notes(app)
        access.check_exclusions(app, note_set)
        local = Local(app.expanded, encoder, pools.language)
        index, downloads = _indexed(app, note_set, encoder)
        # The detector is loaded now, if it is needed at all.
        scope.language_of(app.languages[0])
    for warning in note_set.remarks():
        log.warning("%s", warning)
    for omission in (*note_set.omissions(), *access.kept_private(app, note_set)):
        log.info("%s", omission)
    for role, waypoint, problem in access.waypoint_mistakes(app, index.references):
        log.warning("roles.%s.waypoints.%s: %s", role.name, waypoint, problem)
    return LoadedApp(app, local, index, llm, downloads)


def without_changed_notes(loaded: LoadedApp) -> LoadedApp:
    """For an app that cannot be reloaded. A deletion holds at once, and nothing new is shown."""
    served = loaded.index.note_set
    with scope.reading(loaded.app):
        now = read_notes(loaded.app).notes
        same = {path: note for path, note in served.notes.items() if now.get(path) == note}
        if len(same) == len(served.notes):
            return loaded
        index, downloads = _indexed(loaded.app, replace(served, notes=same), loaded.local.encoder)
    return replace(loaded, index=index, downloads=downloads)


def _indexed(app: App, note_set: NoteSet, encoder: Encoder | None) -> tuple[Index, list[Thread]]:
    index = Index(note_set, encoder, partial(manner, encoder), app.wordings)
    return index, list(_add_rankers(app, index)) if encoder else []


def _add_rankers(app: App, index: Index) -> Iterator[Thread]:
    """Models that are on disk are added at once, and the others when they have been downloaded."""

    def add(profile: Profile) -> None:
        if models := for_notes.load(profile):
            index.add_rankers(profile.language, models.reranker, models.retriever)

    for profile in (locales.of(app, each).profile for each in app.languages):
        if profile.language not in index.languages or not for_notes.is_wanted(profile):
            continue
        if for_notes.is_on_disk(profile):
            add(profile)
        else:
            (
                download := Thread(target=add, args=[profile], name="towpath-fetch", daemon=True)
            ).start()
            yield download
