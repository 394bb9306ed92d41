"""An app with all that was fitted to it. A reload replaces them together."""

import logging
from dataclasses import dataclass
from pathlib import Path

from towpath.core.app import App
from towpath.corpus import folder
from towpath.corpus.folder import Shelf
from towpath.corpus.index import Index
from towpath.language.encoder import Encoder
from towpath.language.fallback import with_fallback
from towpath.language.llm import Llm
from towpath.language.local import Local
from towpath.language.protocol import Language
from towpath.runtime import access

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Edition:
    app: App
    local: Local
    language: Language
    index: Index
    llm: Llm | None


def shelf_of(app: App) -> Shelf:
    return folder.read(Path(app.corpus)) if app.corpus else Shelf()


def fit(app: App, encoder: Encoder | None, llm: Llm | None) -> Edition:
    local, index = Local(app, encoder), Index(shelf_of(app), encoder)
    for path, cause in index.shelf.skipped.items():
        log.warning("The note %s is skipped: %s.", path, cause)
    for warning in access.withholds_nothing(app, index.shelf.notes):
        log.warning("%s", warning)
    for role, waypoint, problem in access.problems(app, index.references):
        log.warning("roles.%s.waypoints.%s: %s", role.name, waypoint, problem)
    return Edition(app, local, with_fallback(llm, local), index, llm)
