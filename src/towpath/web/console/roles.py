"""The editor of roles and waypoints. Each form is one edit to app.yaml."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import FormData

from towpath.authoring import role_edits
from towpath.authoring.edits import Edit
from towpath.runtime import access
from towpath.web.console import forms
from towpath.web.console.editing import Origin, Refusal, apply
from towpath.web.console.pages import Here, Page, Posted, field

MOST_SUGGESTED = 200
HIDDEN_FIELDS = ("csrf:", "version:", "role:", "waypoint:", "action:")
ORIGIN = Origin("Roles", "roles", "Back to the roles")

router = APIRouter()


@router.get("/roles")
def roles(page: Here, role: str = "") -> Response:
    return _editor(page, role)


@router.post("/roles")
def change(page: Here, form: Posted) -> Response:
    role, action = field(form, "role"), field(form, "action")
    outcome = apply(page, field(form, "version"), _change(form, role, action), ORIGIN)
    match outcome:
        case Refusal(status=409):
            # The forms show the newer file. Filled in as typed, a second save would undo it.
            typed = [f"{key}: {value}" for key, value in form.multi_items() if value]
            own = [each for each in typed if not each.startswith(HIDDEN_FIELDS)]
            return _editor(page, role, Refusal(409, [*outcome.reasons, *own]))
        case Refusal():
            return _editor(page, role, outcome, form)
        case str():
            shown = field(form, "name") if action == "add role" else role
            return page.redirect("roles", outcome, role=shown)
    return outcome


def _change(form: FormData, role: str, action: str) -> Callable[[Edit], None]:
    def make(edit: Edit) -> None:
        known, place = role_edits.roles_in(edit), field(form, "waypoint")
        if action == "add role":
            return role_edits.add_role(edit, field(form, "name"))
        if role not in known or place not in ("", *map(str, range(len(known[role].waypoints)))):
            raise HTTPException(404)
        match action:
            case "save role":
                role_edits.change_role(edit, role, forms.role(form))
            case "remove role":
                role_edits.remove_role(edit, role)
            case "save waypoint" if place:
                role_edits.change_waypoint(edit, role, int(place), forms.waypoint(form))
            case "save waypoint":
                role_edits.add_waypoint(edit, role, forms.waypoint(form))
            case "remove waypoint" if place:
                role_edits.remove_waypoint(edit, role, int(place))
        return None

    return make


def _editor(
    page: Page, name: str, refusal: Refusal | None = None, form: FormData | None = None
) -> Response:
    """A form that was refused is shown as it was typed, so that nothing is lost."""
    app = page.app
    edit = Edit.of(Path(app.folder)) if app.folder else None
    known: dict[str, Any] = role_edits.roles_in(edit) if edit else dict(app.roles)
    name = name if name in known else next(iter(known))
    problems = access.problems(app, page.host.edition.index.references)
    return page.render(
        "roles",
        refusal.status if refusal else 200,
        roles=known,
        name=name,
        version=edit and edit.version,
        problems=[(waypoint, text) for role, waypoint, text in problems if role.name == name],
        notes=sorted(page.host.edition.index.shelf.notes)[:MOST_SUGGESTED],
        refusal=refusal,
        typed=form,
    )
