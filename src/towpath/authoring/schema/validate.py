"""Checks what an author wrote against a schema, and explains each mistake."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from towpath.authoring.schema.locations import follow
from towpath.authoring.schema.mistakes import AppError, Path, Report, suggest

MOST_ATTEMPTS = 5
STAND_IN = "?"

EXPECTED = {
    "string_type": "text",
    "dict_type": "`key: value` pairs",
    "model_type": "`key: value` pairs",
    "list_type": "a list",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "float_type": "a number",
    "float_parsing": "a number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
}

Schema = TypeVar("Schema", bound=BaseModel)


class Section(BaseModel):
    """A mapping with fixed keys, in any letter case. An empty one may be left blank."""

    model_config = ConfigDict(
        extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True
    )

    NULLABLE: ClassVar[Sequence[str]] = ()
    """Keys whose null has a meaning. Any other that is left blank is no mistake, and is absent."""

    @classmethod
    def expand(cls, written: Any) -> Any:
        """A section's short form, as its long one."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _normalise(cls, written: Any) -> Any:
        fields = cls.model_fields
        if isinstance(written, Mapping):
            free = fields.keys() - written.keys()
            written = {
                str(key).lower() if str(key).lower() in free else str(key): value
                for key, value in written.items()
            }
        written = cls.expand({} if written is None else written)
        if not isinstance(written, Mapping):
            return written
        return {
            key: value
            for key, value in written.items()
            if value is not None or key not in fields or key in cls.NULLABLE
        }


def validate(schema: type[Schema], data: Any, report: Report) -> Schema:
    """Reports what is wrong, then leaves it out, so that the rest can still be checked."""
    for attempt in range(MOST_ATTEMPTS):
        try:
            return schema.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors()
        for error in errors if attempt == 0 else ():
            if _misspelt(error):
                report.paths.append(error["loc"])
            else:
                report.add(error["loc"], _explain(error, schema))
        places = [_place(data, error) for error in errors]
        if None in places:
            break
        for container, key, missing in filter(None, places):
            if isinstance(container, tuple):
                break
            if missing or isinstance(container, list):
                # A stand-in keeps a list's later items on their own lines.
                container[key] = STAND_IN
            else:
                container.pop(key, None)
    raise AppError(report.mistakes)


def _place(data: Any, error: ErrorDetails) -> tuple[Any, Any, bool] | None:
    path = error["loc"]
    places = follow(data, path)
    node = places[-1][0][places[-1][1]] if places else data
    if error["type"] == "missing" and isinstance(node, dict):
        return node, path[-1], True
    return (*places[-1], False) if places else None


def _misspelt(error: ErrorDetails) -> bool:
    """A key that is missing because it is misspelt is one mistake, and not two."""
    if error["type"] != "missing":
        return False
    return bool(get_close_matches(str(error["loc"][-1]), map(str.lower, error["input"])))


def _explain(error: ErrorDetails, schema: type[BaseModel]) -> str:
    kind, given, key = error["type"], error["input"], error["loc"][-1:]
    if kind == "extra_forbidden" and given is None and ":" in str(key[0]):
        return "There is no such key. Put a space after the colon."
    if kind == "extra_forbidden" and given is None and " " in str(key[0]):
        return "There is no such key. Inside { }, put text with a comma in quotes."
    if kind == "extra_forbidden":
        return f"There is no such key. {suggest(key[0], _keys(schema, error['loc'][:-1]))}"
    if kind == "missing":
        return f"This is missing. Add `{key[0]}: …`."
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "literal_error":
        known = str(error["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return f"{given!r} is not allowed here. {suggest(given, known)}"
    if kind in EXPECTED:
        shapes: dict[type, str] = {list: EXPECTED["list_type"], dict: EXPECTED["dict_type"]}
        return f"This should be {EXPECTED[kind]}, not {shapes.get(type(given), repr(given)[:60])}."
    if kind.startswith("datetime"):
        return f"{given!r} is not a moment. Write it like 2027-03-08T09:30."
    if kind == "too_short":
        return "This is empty. Fill it in, or remove it."
    return f"{error['msg']}."


def _keys(schema: type[BaseModel], path: Path) -> list[str]:
    """The keys of the section at this path."""
    steps = list(path)
    while steps:
        field = schema.model_fields[str(steps.pop(0))]
        annotation: Any = field.annotation
        while not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
            inner = [each for each in get_args(annotation) if each is not type(None)]
            if type(None) not in get_args(annotation):
                steps.pop(0)
            annotation = inner[-1]
        schema = annotation
    return list(schema.model_fields)
