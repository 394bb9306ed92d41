"""Edits to roles and waypoints. Only the keys whose meaning changes are written."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from towpath.authoring.edit.transaction import ABSENT, AppEdit
from towpath.authoring.schema import validate
from towpath.authoring.schema.app_yaml import RoleSection, WaypointSection
from towpath.authoring.schema.mistakes import AppError, Mistake, Path, Report
from towpath.authoring.schema.validate import Section
from towpath.core.model.access import EVERYONE
from towpath.locales import scope


def roles_in(edit: AppEdit) -> dict[str, RoleSection]:
    written = edit.at(("roles",)) or {EVERYONE.name: {"public": True}}
    report = Report(str(edit.file))
    if not isinstance(written, Mapping):
        raise _refusal(edit, "roles: This should be `key: value` pairs.")
    roles = {name: validate.validate(RoleSection, each, report) for name, each in written.items()}
    report.close()
    return roles


def add_role(edit: AppEdit, name: str) -> None:
    """It reads nothing until it is told to."""
    _spell_out(edit)
    if not name or name.lower() in map(str.lower, roles_in(edit)):
        raise _refusal(edit, "A new role needs a name that no other has.")
    edit.put(("roles", name), {"reads": [], "waypoints": []})


def change_role(edit: AppEdit, name: str, keys: Mapping[str, Any]) -> None:
    _spell_out(edit)
    _change(edit, ("roles", name), roles_in(edit)[name], keys)


def remove_role(edit: AppEdit, name: str) -> None:
    if len(roles_in(edit)) == 1:
        raise _refusal(edit, "With no role left, everyone could read every note. Keep one.")
    edit.put(("roles", name), ABSENT)


def add_waypoint(edit: AppEdit, role: str, keys: Mapping[str, Any]) -> None:
    _spell_out(edit)
    path = ("roles", role, "waypoints")
    fields, written = WaypointSection.model_fields, edit.at(path)
    new = {key: each for key, each in keys.items() if each not in ("", [], fields[key].default)}
    if _is_by_id(written):
        if (name := new.pop("id", "")) in written or not name:
            raise _refusal(edit, "A new waypoint needs an id that no other has.")
        edit.put((*path, name), new)
    elif isinstance(written, Mapping):
        edit.put(path, [written, new])
    else:
        edit.put((*path, len(written or ())), new)


def change_waypoint(edit: AppEdit, role: str, index: int, keys: Mapping[str, Any]) -> None:
    section, path = roles_in(edit)[role].waypoints[index], _waypoint(edit, role, index)
    if "about" in keys and edit.at((*path, "description")) and not edit.at((*path, "about")):
        edit.put((*path, "about"), edit.at((*path, "description")))
        edit.put((*path, "description"), ABSENT)
    _change(edit, path, section, keys)


def remove_waypoint(edit: AppEdit, role: str, index: int) -> None:
    path = _waypoint(edit, role, index)
    alone = len(roles_in(edit)[role].waypoints) == 1
    edit.put(("roles", role, "waypoints") if alone else path, [] if alone else ABSENT)


def _change(edit: AppEdit, path: Path, section: Section, keys: Mapping[str, Any]) -> None:
    required = {
        key: "?" for key, field in type(section).model_fields.items() if field.is_required()
    }
    for key, value in keys.items():
        given = {} if value in ("", None) else {key: value}
        try:
            meant = getattr(type(section).model_validate(required | given), key)
        except ValidationError:
            # It is written all the same, so that loading the app says what is wrong with it.
            meant = ABSENT
        if meant == getattr(section, key):
            continue
        if value and isinstance(value, list) and _is_by_language(edit.at((*path, key))):
            for language in _languages():
                own = scope.in_language(value, language)
                if own != edit.at((*path, key, language)):
                    edit.put((*path, key, language), own or ABSENT)
        else:
            edit.put((*path, key), given.get(key, ABSENT))


def _is_by_language(written: Any) -> bool:
    return isinstance(written, Mapping) and written.keys() == set(_languages())


def _languages() -> list[str]:
    return [each.language for each in scope.current().served]


def _spell_out(edit: AppEdit) -> None:
    """An app with no roles has one all the same, and it must stay as it is."""
    if not edit.at(("roles",)):
        edit.put(("roles", EVERYONE.name), {"public": True, "waypoints": []})


def _is_by_id(written: Any) -> bool:
    return isinstance(written, Mapping) and all(isinstance(v, Mapping) for v in written.values())


def _waypoint(edit: AppEdit, role: str, index: int) -> Path:
    written = edit.at(path := ("roles", role, "waypoints"))
    if _is_by_id(written):
        return (*path, list(written)[index])
    return path if isinstance(written, Mapping) else (*path, index)


def _refusal(edit: AppEdit, message: str) -> AppError:
    return AppError([Mistake(str(edit.file), None, message)])
