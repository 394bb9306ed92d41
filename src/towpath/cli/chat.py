"""`towpath chat`: the same conversation, in the terminal."""

import asyncio
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated

from rich.console import Console
from rich.text import Text

from towpath import locales
from towpath.authoring.folder import load
from towpath.cli import options, transcript
from towpath.core.model.question import Question
from towpath.core.narrow.questions import MOST_LETTERED
from towpath.core.turn import Input
from towpath.core.view import View
from towpath.language.encoder.model import DEFAULT
from towpath.language.fallback import Models
from towpath.runtime.engine import Engine
from towpath.runtime.refusals import Refused

ATTACH = "/file "


@options.with_models
def chat(
    app: options.AppName,
    models: Models,
    db: options.Db = None,
    language: options.Language = None,
    timezone: options.Timezone = None,
    code: Annotated[str | None, options.option("code", "An access code.")] = None,
    visitor: Annotated[
        str | None, options.option("visitor", "Talk as the signed-in visitor with this `sub`.")
    ] = None,
    encoder: options.EncoderName = DEFAULT,
    now: options.Now = None,
) -> None:
    """Talk to an app in the terminal. A letter picks an option, and /file PATH sends a file."""
    engine = Engine(
        load(app), db=db or options.default_db(app), models=models, encoder=encoder, now=now
    )
    console = Console(highlight=False)
    # The loop runs only between inputs, so Ctrl-C finds nothing half done.
    with asyncio.Runner() as runner:
        try:
            claims = {"sub": visitor} if visitor else None
            opening = engine.open(language=language, timezone=timezone, code=code, visitor=claims)
            view: View = runner.run(opening)
            _show(console, engine, view)
            with suppress(EOFError, KeyboardInterrupt):
                while True:
                    if ghost := runner.run(engine.ghost(view.id)):
                        hint = locales.of(engine.app, view.language).phrasebook.page[
                            "ghost_in_terminal"
                        ]
                        console.print(Text(f"\n{ghost.text}  ({hint})", "dim"), end="")
                    typed = console.input("\n[bold]> [/]").strip()
                    taken = Input(text=ghost.text, ghost=ghost.id) if ghost else None
                    if given := _click(typed, view.messages[-1].question) or typed or taken:
                        view = runner.run(_turn(console, engine, view, given))
        except Refused as refused:
            raise SystemExit(str(refused)) from None
        finally:
            runner.run(engine.close())


async def _turn(console: Console, engine: Engine, view: View, given: Input | str) -> View:
    try:
        if isinstance(given, str) and given.startswith(ATTACH):
            given = await _attached(engine, view, given.removeprefix(ATTACH))
        view = await engine.send(view.id, given)
    except (Refused, OSError) as refused:
        console.print(Text(str(refused), "red"))
        return view
    _show(console, engine, view)
    if view.busy:
        view = await engine.wait(view.id)
        _show(console, engine, view)
    return view


async def _attached(engine: Engine, view: View, typed: str) -> Input:
    file, question = Path(typed.strip(" '\"")), view.messages[-1].question
    if not (question and question.takes_file):
        raise Refused("No file is asked for.")
    content = await asyncio.to_thread(lambda: file.expanduser().read_bytes())
    return Input(question=question.id, file=(await engine.upload(view.id, file.name, content)).id)


def _click(typed: str, question: Question | None) -> Input | None:
    if question is None or len(question.options) > MOST_LETTERED:
        return None
    option = dict(zip(ascii_lowercase, question.options, strict=False)).get(typed.lower())
    return Input(question=question.id, option=option.id) if option else None


def _show(console: Console, engine: Engine, view: View) -> None:
    console.print()
    voice = locales.of(engine.app, view.language).voice
    for part in transcript.draw(view.messages[-1], voice):
        console.print(part)
