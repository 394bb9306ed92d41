"""Carries one edit through: made, checked as a whole app, saved, and served."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from anyio import from_thread
from fastapi import HTTPException, Response

from towpath.authoring.edit.transaction import AppEdit, Outdated, Unwritable
from towpath.authoring.folder import load_folder
from towpath.authoring.schema.mistakes import AppError
from towpath.core.model.app import App
from towpath.locales import scope
from towpath.runtime import access
from towpath.web.console.request import ConsolePage

OUTDATED = (
    "app.yaml has changed since you opened this page, so nothing was saved. "
    "The forms now show the newer file. This is what you sent:"
)
SAVING = threading.Lock()


@dataclass(frozen=True)
class Refusal:
    status: int
    reasons: list[str]


@dataclass(frozen=True)
class Origin:
    """The page that an edit was sent from."""

    section: str
    address: str
    label: str


def apply(
    page: ConsolePage,
    version: str,
    change: Callable[[AppEdit], None],
    origin: Origin,
    *,
    may_drop_waypoints: bool = False,
) -> str | Refusal | Response:
    """The name of a notice, why the file is untouched, or a page with the patch."""
    if page.app.folder is None:
        raise HTTPException(409, "This app is written in Python. Change it there.")
    folder = Path(page.app.folder)
    with SAVING, scope.reading(page.app):
        try:
            if (edit := AppEdit.of(folder)).version != version:
                raise Outdated
            change(edit)
            if edit.text == edit.original:
                return "unchanged"
            app = load_folder(folder, edit.text)
            if unsafe := list(access.withholds_nothing(app, page.owner.index.note_set)):
                return Refusal(422, unsafe)
            if not may_drop_waypoints and (problems := _problems(page, app)):
                known = _known_problems(page, folder)
                if new := [each for each in problems if each not in known]:
                    return Refusal(422, new)
            edit.save()
        except Outdated:
            return Refusal(409, [OUTDATED])
        except AppError as error:
            return Refusal(422, [each.message for each in error.mistakes])
        except Unwritable as unwritable:
            return page.render("patch", reason=str(unwritable), patch=edit.patch, origin=origin)
        from_thread.run(page.owner.reload, app)
    return "saved"


def _known_problems(page: ConsolePage, folder: Path) -> list[str]:
    try:
        return _problems(page, load_folder(folder))
    except AppError:
        return []


def _problems(page: ConsolePage, app: App) -> list[str]:
    return [
        f"{role.name}, {name}: {text}"
        for role, name, text in access.waypoint_mistakes(app, page.owner.index.references)
    ]
