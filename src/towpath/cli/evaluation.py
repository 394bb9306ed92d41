"""`towpath eval`."""

import asyncio
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from towpath.authoring.folder import load
from towpath.authoring.schema.mistakes import suggest
from towpath.cli import options, scorecard
from towpath.core.model.access import EVERYONE
from towpath.core.model.app import App
from towpath.corpus.search.references import References
from towpath.language.encoder.model import DEFAULT
from towpath.language.fallback import LOCAL, Models
from towpath.proving.dry_run import dry_run
from towpath.proving.eval import case_files, cases, questions
from towpath.proving.eval.cases import Case
from towpath.proving.eval.folds import folds
from towpath.proving.eval.questions import AnswerScores, LabelledQuestion
from towpath.proving.eval.replay import Replay, read_responses
from towpath.proving.eval.scores import Scores, scores
from towpath.proving.eval.trials import Trial, trial
from towpath.proving.scenarios import NOW
from towpath.runtime.engine import Engine, services_of
from towpath.runtime.loaded_app import read_notes

Rounds = Sequence[tuple[App, list[Case]]]


@options.with_models
def evaluate(
    app: options.AppName,
    models: Models,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[CASES]", help="Unless given, the app's own examples are used."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
    role: Annotated[str | None, typer.Option(help="Speak as it. Otherwise all is open.")] = None,
    record: Annotated[
        Path | None, typer.Option(help="Write each request to an LLM to this new file.")
    ] = None,
    replay: Annotated[
        Path | None, typer.Option(help="Take an LLM's responses from a file that was recorded.")
    ] = None,
    language: options.Language = None,
    now: options.Now = None,
    encoder: options.EncoderName = DEFAULT,
) -> None:
    """Measure how well an app understands labelled messages, or answers from its notes."""
    loaded = _as_seen_by(dry_run(load(app), acts=False), role)
    asked: list[LabelledQuestion] = []
    rounds: Rounds
    if file and case_files.has_questions(file):
        if not loaded.corpus:
            sys.exit(f"{file} has questions for notes, and the app has no `corpus`.")
        asked, rounds = questions.read(file, References(read_notes(loaded))), [(loaded, [])]
    else:
        rounds = [(loaded, cases.read(file, loaded))] if file else list(folds(loaded))
    if not rounds:
        sys.exit("The app has no examples to cross-validate. Add some, or name a file of cases.")
    rivals: dict[str, Models | None] = {LOCAL: None}
    wording = models.wording if asked else LOCAL
    name = (wording if asked else models.understanding) or models.default or (models.url and "llm")
    if name and name != LOCAL:
        rivals[name] = replace(models, wording=wording, stems=LOCAL, ghosts=LOCAL)
    recorded = Replay(read_responses(replay) if replay else {}) if record or replay else None
    if record and record.exists():
        sys.exit(f"{record} is already there, and is left as it is. Name a new file.")
    if recorded:
        # A request holds the date, so it must be the same in each run.
        now = now or NOW
        rivals = rivals if len(rivals) > 1 else {**rivals, "replay": None}
    found: dict[str, Scores] = {}
    answered: dict[str, AnswerScores] = {}
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        for name, own in rivals.items():
            bar = progress.add_task(name, total=len(asked) + sum(len(each) for _, each in rounds))
            engine = Engine(rounds[0][0], models=own, encoder=encoder, now=now)
            if recorded and name != LOCAL:
                recorded.attach(engine)
            advance = partial(progress.advance, bar)
            if asked:
                answered[name] = asyncio.run(_ask(engine, asked, language, advance))
            else:
                found[name] = scores(asyncio.run(_run(engine, rounds, language, advance)), loaded)
    if recorded and record:
        try:
            recorded.save(record)
        except OSError as error:
            sys.exit(f"Cannot write {record}: {error.strerror}.")
    if as_json:
        by_model = {
            name: each.model_dump(mode="json") for name, each in (found or answered).items()
        }
        report = {"cross_validated": file is None, "models": by_model}
        print(json.dumps(report, ensure_ascii=False, indent=2))
    elif asked:
        scorecard.show_answers(answered)
    else:
        scorecard.show(found, cross_validated=file is None)


def _as_seen_by(app: App, role: str | None) -> App:
    if role is not None and role not in app.roles:
        sys.exit(f"There is no role '{role}'. {suggest(role, app.roles)}")
    own = app.roles[role].but(public=True, waypoints=()) if role else EVERYONE
    return replace(app, roles={own.name: own})


async def _run(
    engine: Engine, rounds: Rounds, language: str | None, advance: Callable[[], None]
) -> list[Trial]:
    trials = []
    async with engine:
        for app, own in rounds:
            if app is not engine.app:
                await engine.reload(app)
            for case in own:
                trials.append(await trial(engine, case, language=language))
                advance()
    return trials


async def _ask(
    engine: Engine,
    asked: Sequence[LabelledQuestion],
    language: str | None,
    advance: Callable[[], None],
) -> AnswerScores:
    tried = []
    async with engine:
        await asyncio.to_thread(services_of(engine).loaded_app.wait_for_models)
        for each in asked:
            tried.append(await questions.tried(engine, each, language=language))
            advance()
    return questions.scores(tried)
