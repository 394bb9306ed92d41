"""What `towpath check` can tell only once the notes are read."""

from collections.abc import Iterator

from towpath.authoring.schema.mistakes import Mistake, suggest
from towpath.authoring.wordings import EXPANDED, KEPT
from towpath.core.model.app import App
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search import sections
from towpath.corpus.search.references import References
from towpath.locales import scope
from towpath.runtime import access
from towpath.runtime.access import kept_private


def mistakes(app: App, note_set: NoteSet, file: str) -> Iterator[Mistake]:
    yield from (Mistake(file, None, each) for each in access.withholds_nothing(app, note_set))
    for role, waypoint, problem in access.waypoint_mistakes(app, References(note_set)):
        place = f"roles.{role.name}.waypoints.{waypoint}"
        yield Mistake(file, app.lines.get((role.name, waypoint)), f"{place}: {problem}")


def warnings(app: App, note_set: NoteSet) -> Iterator[str]:
    """The app runs in spite of these."""
    yield from note_set.remarks()
    yield from note_set.omissions()
    yield from kept_private(app, note_set)
    if app.corpus and not note_set.notes:
        yield f"{app.corpus}: There are no notes here, such as Markdown, HTML, PDF or Word files."
    yield from _stale_wordings(app, note_set)
    references = References(note_set)
    for role in app.roles.values() if note_set.notes else ():
        readable = [path for path in note_set.notes if role.may_read(path)]
        if role.reads and not readable:
            yield f"The role '{role.name}' reads no note. Its globs start inside {note_set.folder}."
        for path in readable:
            for link in dict.fromkeys(note_set.notes[path].links):
                linked = [] if "*" in link else references.resolve(link)
                if linked and not any(map(role.may_read, linked)):
                    yield (
                        f"{note_set.folder / path}: It links to [[{link}]], so the role "
                        f"'{role.name}' can see that name, though not that note."
                    )


def _stale_wordings(app: App, note_set: NoteSet) -> Iterator[str]:
    if not (app.wordings.kept or app.wordings.sections):
        return
    with scope.reading(app):
        sources = {name: sections.digest(each) for name, each in sections.of(note_set)}
    for name in (each for each in app.wordings.kept if each not in sources):
        yield f"{KEPT}: There is no section '{name}'. {suggest(name, sources)}"
    written = {name: each.source for name, each in app.wordings.sections.items()}
    if written and (changed := sum(written.get(name) != own for name, own in sources.items())):
        yield f"{EXPANDED}: Sections are new or changed ({changed:,}). Run `towpath expand` again."
