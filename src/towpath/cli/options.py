"""The arguments that several commands share. Each option has a TOWPATH_ environment variable."""

import inspect
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from towpath.authoring.folder import BUNDLED, folder_of
from towpath.language.fallback import Models
from towpath.runtime.owner import Records, file_of


def option(name: str, text: str, **more: Any) -> Any:
    variable = "TOWPATH_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=text, **more)


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        sys.exit(f"--now cannot be '{text}'. Write it like 2027-03-08T19:00Z.")


AppName = Annotated[
    str, typer.Argument(metavar="APP", help="A folder, a bundled app's name, or module:attribute.")
]
Db = Annotated[
    str | None, option("db", "A SQLite file, or a PostgreSQL URL.", show_default="in .towpath/")
]
Now = Annotated[
    datetime | None,
    option("now", "Pin the moment that relative dates count from.", parser=_moment, metavar="ISO"),
]
Language = Annotated[str | None, option("language", "A tag such as zh or en-GB.")]
Timezone = Annotated[str | None, option("timezone", "A zone such as Asia/Kolkata.")]
EncoderName = Annotated[str, option("encoder", "The encoder's name or folder, or 'none'.")]
Model = Annotated[str | None, option("model", "An LLM, by its pydantic-ai name.")]
UnderstandingModel = Annotated[
    str | None, option("understanding-model", "Another LLM for understanding, or 'local'.")
]
WordingModel = Annotated[
    str | None, option("wording-model", "Another LLM for wording, or 'local'.")
]
StemModel = Annotated[
    str | None, option("stem-model", "A small LLM for a question worded alone, as after a click.")
]
GhostModel = Annotated[str | None, option("ghost-model", "Another LLM for ghosts, or 'local'.")]
ModelUrl = Annotated[
    str | None,
    option("model-url", "An OpenAI-compatible server. Its key is read from TOWPATH_MODEL_KEY."),
]
ModelTimeout = Annotated[
    float, option("model-timeout", "Seconds until the local model takes over.", min=0.1)
]
ModelBudget = Annotated[
    int, option("model-budget", "Tokens a day, after which the local model takes over.", min=0)
]


def model_key(url: str | None) -> str | None:
    """Never a flag, since a command line is seen by everyone on the machine."""
    is_openai = (url or "").lower().startswith("https://api.openai.com/")
    own = os.environ.get("TOWPATH_MODEL_KEY")
    return own or (os.environ.get("OPENAI_API_KEY") if is_openai else None)


def _models(
    model: Model = None,
    understanding_model: UnderstandingModel = None,
    wording_model: WordingModel = None,
    stem_model: StemModel = None,
    ghost_model: GhostModel = None,
    model_url: ModelUrl = None,
    model_timeout: ModelTimeout = 10,
    model_budget: ModelBudget = Models.budget,
) -> Models:
    return Models(
        model,
        understanding=understanding_model,
        wording=wording_model,
        stems=stem_model,
        ghosts=ghost_model,
        url=model_url,
        key=model_key(model_url),
        timeout=model_timeout,
        budget=model_budget,
    )


def with_models(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the model options, in the place of its parameter `models`."""
    added = inspect.signature(_models).parameters

    @wraps(command)
    def run(**given: Any) -> None:
        command(models=_models(**{name: given.pop(name) for name in added}), **given)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "models"]
    parameters = [*own, *added.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def default_db(app: str) -> Path:
    """An app's own folder holds its database. Any other app's is under the working directory."""
    folder = folder_of(app)
    if folder is None or folder.parent == BUNDLED:
        return Path(".towpath", re.sub(r"\W", "-", folder.name if folder else app) + ".db")
    return folder / ".towpath" / "towpath.db"


@contextmanager
def existing_records(
    app: str, db: str | None, *, at_any_revision: bool = False
) -> Iterator[Records]:
    """It is never migrated here, since an older release may still be serving it."""
    folder_of(app)
    location = db or default_db(app)
    if (file := file_of(location)) and not file.is_file():
        sys.exit(f"There is no database at {file}. Serve the app first, or name one with --db.")
    with Records.open(location, upgrades=False) as records:
        if not (records.is_current or at_any_revision):
            sys.exit("An older Towpath wrote this database. Stop that, then serve the app once.")
        yield records
