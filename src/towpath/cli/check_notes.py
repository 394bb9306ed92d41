"""What `towpath check` can tell only once the notes are read."""

from collections.abc import Iterator

from towpath.authoring.schema.mistakes import Mistake
from towpath.core.model.app import App
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search.references import References
from towpath.runtime import access


def mistakes(app: App, note_set: NoteSet, file: str) -> Iterator[Mistake]:
    for role, waypoint, problem in access.waypoint_mistakes(app, References(note_set)):
        place = f"roles.{role.name}.waypoints.{waypoint}"
        yield Mistake(file, app.lines.get((role.name, waypoint)), f"{place}: {problem}")


def warnings(app: App, note_set: NoteSet) -> Iterator[str]:
    """The app runs in spite of these."""
    for path, cause in note_set.skipped.items():
        yield f"{note_set.folder / path}: This note is skipped: {cause}."
    if app.corpus and not note_set.notes:
        yield f"{app.corpus}: There are no notes here. Markdown, text, HTML and PDF are read."
    yield from access.withholds_nothing(app, note_set.notes)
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
