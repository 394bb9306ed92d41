"""`towpath expand`."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from towpath.authoring import wordings
from towpath.authoring.edit.transaction import Unwritable, check_writable, write
from towpath.authoring.folder import load
from towpath.cli import options
from towpath.core.model.app import App
from towpath.core.model.wordings import Expansion, Wordings
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search import sections
from towpath.language.fallback import Models, connect
from towpath.language.llm import expansion
from towpath.language.llm.language import Call
from towpath.locales import scope
from towpath.runtime.loaded_app import read_notes

AT_ONCE = 4
MOST_SECTIONS = 5000
"""The file for more would be too large to read at every start."""
GIVES_UP_AFTER = 8
"""Failures in a row."""


@dataclass
class ExpansionJob:
    name: str
    source: str
    ask: Callable[[], Awaitable[list[str]]]
    result: Expansion | None = None
    failure: str = ""


def expand(
    app: options.AppName,
    model: options.Model = None,
    model_url: options.ModelUrl = None,
    model_timeout: Annotated[
        float, options.option("model-timeout", "Seconds for one call.", min=0.1)
    ] = 120,
) -> None:
    """Have an LLM write likely questions for each section, and examples for each task."""
    loaded = load(app)
    llm = connect(
        Models(model, url=model_url, key=options.model_key(model_url), timeout=model_timeout)
    )
    if not (llm and llm.wording):
        sys.exit("Name the LLM that is to write them, with --model or --model-url.")
    if loaded.folder is None:
        sys.exit("This app is written in Python, and has no folder to write to.")
    file = Path(loaded.folder, wordings.EXPANDED)
    note_set = read_notes(loaded)
    for remark in note_set.remarks():
        print(remark, file=sys.stderr)
    with scope.reading(loaded):
        parts = list(_sections(note_set, llm.wording)), list(_tasks(loaded, llm.wording))
    if len(parts[0]) > MOST_SECTIONS:
        sys.exit(f"The notes have {len(parts[0]):,} sections, and the limit is {MOST_SECTIONS:,}.")
    _reuse(parts[0], loaded.wordings.sections)
    _reuse(parts[1], loaded.wordings.tasks)
    due = [job for own in parts for job in own if not job.result]
    try:
        check_writable(file)
        try:
            asyncio.run(_run(due))
        finally:
            # What was paid for is kept, even after Ctrl-C.
            _save(file, loaded.wordings, note_set, *parts)
    except Unwritable as error:
        sys.exit(f"{error} `towpath init DIR --from APP` makes a copy of a bundled app.")
    left = [job for job in due if not job.result]
    same = sum(map(len, parts)) - len(due)
    print(f"{file}: {len(due) - len(left):,} written, {same:,} unchanged.")
    if failed := next((job for job in left if job.failure), None):
        sys.exit(
            f"{len(left):,} are still to do, so run this again. "
            f"The model failed at {failed.name}: {failed.failure}"
        )


def _save(
    file: Path,
    earlier: Wordings,
    note_set: NoteSet,
    of_sections: list[ExpansionJob],
    of_tasks: list[ExpansionJob],
) -> None:
    """The entries of a note that cannot be read just now are kept for when it can."""
    own, tasks = ({e.name: e.result for e in jobs if e.result} for jobs in (of_sections, of_tasks))
    unread = tuple(f"{path}#" for path in (*note_set.skipped, *note_set.left_out))
    own |= {
        name: each
        for name, each in earlier.sections.items()
        if f"{name}#".startswith(unread) or not note_set.notes
    }
    if (own, tasks) != (earlier.sections, earlier.tasks):
        write(file, wordings.as_expanded(own, tasks))


def _sections(note_set: NoteSet, call: Call) -> Iterator[ExpansionJob]:
    for name, each in sections.of(note_set):
        ask = partial(expansion.questions, call, each.note.title, each.headings, each.text)
        yield ExpansionJob(name, sections.digest(each), ask)


def _tasks(app: App, call: Call) -> Iterator[ExpansionJob]:
    for name, task in app.tasks.items():
        yield ExpansionJob(
            name, task.description_digest, partial(expansion.examples, call, app, task)
        )


def _reuse(jobs: list[ExpansionJob], earlier: Mapping[str, Expansion]) -> None:
    """By what each was written for, so that a note which is only moved costs nothing."""
    by_source = {each.source: each for each in earlier.values()}
    for job in jobs:
        own = earlier.get(job.name)
        job.result = own if own and own.source == job.source else by_source.get(job.source)


async def _run(jobs: list[ExpansionJob]) -> None:
    waiting, failures = iter(jobs), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())

    async def work() -> None:
        nonlocal failures
        while failures < GIVES_UP_AFTER and (job := next(waiting, None)):
            try:
                job.result, failures = Expansion(job.source, await job.ask()), 0
            except Exception as error:
                cause = str(error).partition("\n")[0][:200]
                job.failure, failures = f"{type(error).__name__} {cause}".strip(), failures + 1
            progress.advance(bar)

    with Progress(*columns, console=Console(stderr=True), disable=not jobs) as progress:
        bar = progress.add_task("Expanding", total=len(jobs))
        await asyncio.gather(*(work() for _ in range(AT_ONCE)))
