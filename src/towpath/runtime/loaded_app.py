"""An app with its trained models and its notes' index. A reload replaces them together."""

import logging
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from towpath.core.model.app import App
from towpath.corpus.read import folder
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search.index import Index
from towpath.language.encoder.model import Encoder
from towpath.language.fallback import Fallback, LlmFailures
from towpath.language.llm.language import Llm
from towpath.language.local.language import Local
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

    def reading_notes(self) -> AbstractContextManager[None]:
        """A search must stem words as the index did, which was in the app's first language."""
        return scope.reading(self.app.languages[0])

    def language(self, failures: LlmFailures) -> Language:
        return Fallback(self.llm, self.local, failures) if self.llm else self.local


def read_notes(app: App) -> NoteSet:
    return folder.read(Path(app.corpus)) if app.corpus else NoteSet()


def load_app(app: App, encoder: Encoder | None, llm: Llm | None, pools: Pools) -> LoadedApp:
    with scope.reading(app.languages[0]):
        local, index = Local(app, encoder, pools.language), Index(read_notes(app), encoder)
    for path, cause in index.note_set.skipped.items():
        log.warning("The note %s is skipped: %s.", path, cause)
    for warning in access.withholds_nothing(app, index.note_set.notes):
        log.warning("%s", warning)
    for role, waypoint, problem in access.waypoint_mistakes(app, index.references):
        log.warning("roles.%s.waypoints.%s: %s", role.name, waypoint, problem)
    return LoadedApp(app, local, index, llm)
