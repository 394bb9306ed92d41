"""An app as Python, with a pydantic model for each task. It becomes the same data as app.yaml."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AnyHttpUrl, AnyUrl, BaseModel, EmailStr, HttpUrl
from pydantic.alias_generators import to_snake
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from towpath.authoring.compile.app import app_from
from towpath.authoring.schema.mistakes import Report
from towpath.core.model.app import App
from towpath.core.model.spec import Upload

# A subclass stands before its base: a bool is an int, and a datetime is a date.
TYPES: Sequence[tuple[Any, str]] = (
    (bool, "boolean"),
    (int, "integer"),
    (float, "number"),
    (Decimal, "money"),
    (datetime, "datetime"),
    (date, "date"),
    (time, "time"),
    (EmailStr, "email"),
    ((AnyUrl, HttpUrl, AnyHttpUrl), "url"),
    (str, "text"),
    (Upload, "file"),
)

VALUE_KEYS = ("default", "min", "max", "when")
# A slot's bounds are inclusive, so `gt` and `lt` move by the least step that matters.
STEPS: Mapping[str, Any] = {
    "integer": 1,
    "number": Decimal("0.000001"),
    "money": Decimal("0.01"),
    "date": timedelta(days=1),
    "datetime": timedelta(seconds=1),
}


@dataclass(frozen=True)
class SlotKeys:
    keys: Mapping[str, Any]


@dataclass(frozen=True)
class TaskKeys:
    name: str
    keys: Mapping[str, Any]


def slot(**keys: Any) -> SlotKeys:
    """Any keys of a slot in app.yaml, for use in `Annotated`."""
    values = {key: to_jsonable_python(keys[key]) for key in VALUE_KEYS if key in keys}
    return SlotKeys(keys | values)


def task(model: type[BaseModel], /, name: str | None = None, **keys: Any) -> TaskKeys:
    """A task whose slots are the model's fields, and whose `about` is its docstring."""
    slots = {field_name: _slot(field) for field_name, field in model.model_fields.items()}
    about = inspect.cleandoc(model.__doc__ or "").partition("\n")[0] or None
    return TaskKeys(name or to_snake(model.__name__), {"about": about, "slots": slots, **keys})


def define(name: str | Mapping[str, str], tasks: Sequence[TaskKeys] = (), **keys: Any) -> App:
    """An app from its tasks, and any other keys of app.yaml. Raises `AppError`."""
    caller = inspect.stack(0)[1]
    report = Report(caller.filename, lambda _: caller.lineno)
    names = [each.name for each in tasks]
    for repeated in {each for each in names if names.count(each) > 1}:
        report.add(("tasks", repeated), "Two tasks have this name. Give one another `name`.")
    data = {"name": name, "tasks": {each.name: dict(each.keys) for each in tasks}, **keys}
    return app_from(data, {}, report)


def _slot(field: FieldInfo) -> dict[str, Any]:
    keys: dict[str, Any] = {"about": field.description, "label": field.title}
    if not field.is_required():
        default = field.get_default(call_default_factory=True, validated_data={})
        default = float(default) if isinstance(default, Decimal) else to_jsonable_python(default)
        keys |= {"tier": "optional"} if default in (None, []) else {"default": default}
    return keys | _annotated(field.annotation, field.metadata)


def _annotated(annotation: Any, metadata: Sequence[Any]) -> dict[str, Any]:
    keys = _typed(annotation)
    # pydantic unpacks a `Field` on the field itself, but not inside `list[…]` or `… | None`.
    for each in (part for item in metadata for part in getattr(item, "metadata", [item])):
        if isinstance(each, SlotKeys):
            keys |= each.keys
        for constraint, key, sign in (
            ("ge", "min", 0),
            ("le", "max", 0),
            ("gt", "min", 1),
            ("lt", "max", -1),
        ):
            if (bound := getattr(each, constraint, None)) is not None:
                step = STEPS.get(keys.get("type", ""))
                if sign and step:
                    exact = Decimal(str(bound)) if isinstance(step, Decimal) else bound
                    bound = exact + sign * step
                keys[key] = to_jsonable_python(bound)
        if pattern := getattr(each, "pattern", None):
            text = getattr(pattern, "pattern", pattern)
            keys["pattern"] = text.removeprefix("^").removesuffix("$")
    return keys


def _typed(annotation: Any) -> dict[str, Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    present = [each for each in arguments if each is not NoneType]
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:])
    if origin in (Union, UnionType) and len(present) == 1:
        return _typed(present[0])
    if origin in (list, set, frozenset, tuple, Sequence) and arguments:
        return {"many": True, **_typed(arguments[0])}
    if origin is Literal:
        return {"options": list(arguments)}
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return {"options": [member.value for member in annotation]}
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation != Upload:
        return {"slots": {name: _slot(each) for name, each in annotation.model_fields.items()}}
    known = (
        name
        for kind, name in TYPES
        if isinstance(annotation, type) and issubclass(annotation, kind)
    )
    return {"type": next(known, getattr(annotation, "__name__", str(annotation)))}
