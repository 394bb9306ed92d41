"""An app as a folder: app.yaml, and handlers.py if it has functions."""

import hashlib
import importlib
import os
import re
import sys
import traceback
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from towpath.authoring import wordings
from towpath.authoring.compile.app import Handlers, app_from
from towpath.authoring.schema import yaml_file
from towpath.authoring.schema.mistakes import AppError, Mistake, Report, suggest
from towpath.core.model.app import App

BUNDLED = Path(__file__).parent.parent / "apps"


def bundled() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(BUNDLED.glob("*/app.yaml"))}


def folder_of(app: str | os.PathLike[str]) -> Path | None:
    """None for `module:attribute`."""
    path, name = Path(app), str(app)
    if path.name == "app.yaml" and path.is_file():
        return path.parent
    if (path / "app.yaml").is_file():
        return path
    if name in bundled():
        return bundled()[name]
    if re.fullmatch(r"[\w.]+:\w+", name):
        return None
    if path.is_dir():
        message = "There is no app.yaml in this folder. `towpath init DIR` makes an app."
    else:
        message = f"This is no folder and no bundled app. {suggest(name, bundled())}"
    raise AppError([Mistake(name, None, message)])


def load(app: str | os.PathLike[str]) -> App:
    """Loads a folder, a bundled app by its name, or `module:attribute`. Raises `AppError`."""
    folder = folder_of(app)
    if folder is None:
        return _attribute(str(app))
    return load_folder(folder)


def load_folder(folder: Path, text: str | None = None) -> App:
    """`text` stands in for app.yaml."""
    file = folder / "app.yaml"
    data, report = yaml_file.read(file) if text is None else yaml_file.parse(text, str(file))
    handlers = _handlers(folder, report)
    app = app_from({} if data is None else data, handlers, report, folder.resolve())
    return replace(app, wordings=wordings.read(folder))


def _handlers(folder: Path, report: Report) -> Handlers:
    """The folder is imported as a package, so `from . import prices` works, and reloads."""
    if not (folder / "handlers.py").is_file():
        return {}
    name = "towpath_app_" + hashlib.sha256(bytes(folder.resolve())).hexdigest()[:12]
    for module in [module for module in sys.modules if module.partition(".")[0] == name]:
        del sys.modules[module]
    sys.modules[name] = package = ModuleType(name)
    package.__path__ = [str(folder.resolve())]
    importlib.invalidate_caches()
    # Cached bytecode is dated to the second, and would hide an edit made within it.
    cached, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return vars(importlib.import_module(f"{name}.handlers"))
    except (Exception, SystemExit) as error:
        report.mistakes.append(_import_mistake(error, folder / "handlers.py"))
        return None
    finally:
        sys.dont_write_bytecode = cached


def _import_mistake(error: BaseException, file: Path) -> Mistake:
    if isinstance(error, SyntaxError):
        return Mistake(error.filename or str(file), error.lineno, f"SyntaxError: {error.msg}.")
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if Path(each.filename).parent == file.parent.resolve()]
    message = f"{type(error).__name__}: {error}."
    if isinstance(error, ModuleNotFoundError):
        beside = (file.parent / f"{error.name}.py").exists()
        message += (
            f" Write `from . import {error.name}`." if beside else " Check its name, or install it."
        )
    return (
        Mistake(own[-1].filename, own[-1].lineno, message)
        if own
        else Mistake(str(file), None, message)
    )


def _attribute(reference: str) -> App:
    module_name, _, attribute = reference.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except AppError:
        raise
    except (Exception, SystemExit) as error:
        file = Path(*module_name.split(".")).with_suffix(".py")
        raise AppError([_import_mistake(error, file)]) from None
    if isinstance(app := getattr(module, attribute, None), App):
        return app
    apps = [name for name, each in vars(module).items() if isinstance(each, App)]
    message = f"'{attribute}' is not an App. {suggest(attribute, apps)}"
    raise AppError([Mistake(module.__file__ or reference, None, message)])
