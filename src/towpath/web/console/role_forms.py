"""The console's forms, as the keys of app.yaml."""

from contextlib import suppress
from typing import Any

from starlette.datastructures import FormData

from towpath.web.console.request import field, lines


def role(form: FormData) -> dict[str, Any]:
    share = field(form, "hold_out").rstrip("% ")
    return {
        "public": "public" in form,
        "reads": lines(form, "reads"),
        "tasks": None if "all_tasks" in form else form.getlist("tasks"),
        "persona": _text(form, "persona"),
        "tone": lines(form, "tone"),
        "forbidden": lines(form, "forbidden"),
        "greeting": _text(form, "greeting"),
        "starters": lines(form, "starters"),
        "cooldown": _number(field(form, "cooldown")),
        "hold_out": share and f"{share}%",
        "require_ghost_evidence": "require_ghost_evidence" in form,
    }


def waypoint(form: FormData) -> dict[str, Any]:
    return {
        "id": field(form, "id"),
        "about": _text(form, "about"),
        "weight": _number(field(form, "weight")),
        "evidence": lines(form, "evidence"),
        "task": field(form, "task"),
        "terminal": "terminal" in form,
        "say": lines(form, "say"),
    }


def _text(form: FormData, name: str) -> str | dict[str, str]:
    """One field, or one for each language."""
    fields = [key for key in form if key.startswith(f"{name}.") and field(form, key)]
    return {key.removeprefix(f"{name}."): field(form, key) for key in fields} or field(form, name)


def _number(typed: str) -> float | str:
    """What is no number stays text, and loading the app then says so."""
    with suppress(ValueError, OverflowError):
        number = float(typed)
        return int(number) if number == int(number) else number
    return typed
