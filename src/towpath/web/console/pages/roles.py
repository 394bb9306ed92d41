"""The editor of roles and waypoints. Each form is one edit to app.yaml."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import FormData

from towpath.authoring.edit import roles as edit_roles
from towpath.authoring.edit.transaction import AppEdit
from towpath.runtime import access
from towpath.web.console import role_forms
from towpath.web.console.editing import Origin, Refusal, apply
from towpath.web.console.request import ConsolePage, Here, Posted, field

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
    # Taking access away must succeed, even where a waypoint then has nothing left to show.
    narrows, edit = action == "save role", _change(form, role, action)
    outcome = apply(page, field(form, "version"), edit, ORIGIN, may_drop_waypoints=narrows)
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


def _change(form: FormData, role: str, action: str) -> Callable[[AppEdit], None]:
    def make(edit: AppEdit) -> None:
        known, place = edit_roles.roles_in(edit), field(form, "waypoint")
        if action == "add role":
            return edit_roles.add_role(edit, field(form, "name"))
        if role not in known or place not in ("", *map(str, range(len(known[role].waypoints)))):
            raise HTTPException(404)
        match action:
            case "save role":
                edit_roles.change_role(edit, role, role_forms.role(form))
            case "remove role":
                edit_roles.remove_role(edit, role)
            case "save waypoint" if place:
                edit_roles.change_waypoint(edit, role, int(place), role_forms.waypoint(form))
            case "save waypoint":
                edit_roles.add_waypoint(edit, role, role_forms.waypoint(form))
            case "remove waypoint" if place:
                edit_roles.remove_waypoint(edit, role, int(place))
        return None

    return make


def _editor(
    page: ConsolePage, name: str, refusal: Refusal | None = None, form: FormData | None = None
) -> Response:
    """A form that was refused is shown as it was typed, so that nothing is lost."""
    app = page.app
    edit = AppEdit.of(Path(app.folder)) if app.folder else None
    known: dict[str, Any] = edit_roles.roles_in(edit) if edit else dict(app.roles)
    name = name if name in known else next(iter(known))
    problems = access.waypoint_mistakes(app, page.owner.index.references)
    return page.render(
        "roles",
        refusal.status if refusal else 200,
        roles=known,
        name=name,
        version=edit and edit.version,
        problems=[(waypoint, text) for role, waypoint, text in problems if role.name == name],
        notes=sorted(page.owner.index.note_set.notes)[:MOST_SUGGESTED],
        refusal=refusal,
        typed=form,
    )
