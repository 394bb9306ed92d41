"""`towpath chat`: the same conversation, in the terminal."""

import asyncio
from contextlib import suppress
from string import ascii_lowercase

from rich.console import Console
from rich.text import Text

from towpath.authoring.folder import load
from towpath.cli import options, transcript
from towpath.core.questions import MOST_LETTERED
from towpath.core.state import Question
from towpath.core.turn import Input
from towpath.core.view import View
from towpath.core.voice import Voice
from towpath.language.encoder import DEFAULT
from towpath.locales import phrasebook
from towpath.runtime.admission import Refused
from towpath.runtime.engine import Engine


def chat(
    app: options.AppName,
    db: options.Db = None,
    language: options.Language = None,
    timezone: options.Timezone = None,
    model: options.Model = None,
    understanding_model: options.UnderstandingModel = None,
    wording_model: options.WordingModel = None,
    stem_model: options.StemModel = None,
    model_url: options.ModelUrl = None,
    model_timeout: options.ModelTimeout = 10,
    encoder: options.EncoderName = DEFAULT,
    now: options.Now = None,
) -> None:
    """Talk to an app in the terminal. A letter picks an option, and Ctrl-D leaves."""
    models = options.models(
        model, understanding_model, wording_model, stem_model, model_url, model_timeout
    )
    engine = Engine(
        load(app), db=db or options.default_db(app), models=models, encoder=encoder, now=now
    )
    console = Console(highlight=False)
    # The loop runs only between inputs, so Ctrl-C finds nothing half done.
    with asyncio.Runner() as runner:
        try:
            view: View = runner.run(engine.open(language=language, timezone=timezone))
            _show(console, view)
            with suppress(EOFError, KeyboardInterrupt):
                while True:
                    if typed := console.input("\n[bold]> [/]").strip():
                        view = runner.run(_turn(console, engine, view, typed))
        except Refused as refused:
            raise SystemExit(str(refused)) from None
        finally:
            runner.run(engine.close())


async def _turn(console: Console, engine: Engine, view: View, typed: str) -> View:
    try:
        view = await engine.send(view.id, _click(typed, view.messages[-1].question) or typed)
    except Refused as refused:
        console.print(Text(str(refused), "red"))
        return view
    _show(console, view)
    if view.busy:
        view = await engine.wait(view.id)
        _show(console, view)
    return view


def _click(typed: str, question: Question | None) -> Input | None:
    if question is None or len(question.options) > MOST_LETTERED:
        return None
    option = dict(zip(ascii_lowercase, question.options, strict=False)).get(typed.lower())
    return Input(question=question.id, option=option.id) if option else None


def _show(console: Console, view: View) -> None:
    console.print()
    voice = Voice(phrasebook(view.language), view.language)
    for part in transcript.draw(view.messages[-1], voice):
        console.print(part)
