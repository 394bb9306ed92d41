"""What `towpath check` can tell only once the notes are read."""

from collections.abc import Iterator

from towpath.authoring.mistakes import Mistake
from towpath.core.app import App
from towpath.corpus.folder import Shelf
from towpath.corpus.references import References
from towpath.runtime import access


def mistakes(app: App, shelf: Shelf, file: str) -> Iterator[Mistake]:
    for role, waypoint, problem in access.problems(app, References(shelf)):
        place = f"roles.{role.name}.waypoints.{waypoint}"
        yield Mistake(file, app.lines.get((role.name, waypoint)), f"{place}: {problem}")


def warnings(app: App, shelf: Shelf) -> Iterator[str]:
    """The app runs in spite of these."""
    for path, cause in shelf.skipped.items():
        yield f"{shelf.folder / path}: This note is skipped: {cause}."
    if app.corpus and not shelf.notes:
        yield f"{app.corpus}: There are no notes here. Markdown, text, HTML and PDF are read."
    yield from access.withholds_nothing(app, shelf.notes)
    references = References(shelf)
    for role in app.roles.values() if shelf.notes else ():
        readable = [path for path in shelf.notes if role.may_read(path)]
        if role.reads and not readable:
            yield f"The role '{role.name}' reads no note. Its globs start inside {shelf.folder}."
        for path in readable:
            for link in dict.fromkeys(shelf.notes[path].links):
                linked = [] if "*" in link else references.resolve(link)
                if linked and not any(map(role.may_read, linked)):
                    yield (
                        f"{shelf.folder / path}: It links to [[{link}]], so the role "
                        f"'{role.name}' can see that name, though not that note."
                    )
