"""The kinds of value that app.yaml holds, each with the forms in which people write it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, GetJsonSchemaHandler, PlainValidator

from towpath.authoring.schema import addresses
from towpath.authoring.schema.locations import listed
from towpath.authoring.schema.mistakes import suggest
from towpath.authoring.schema.validate import Section
from towpath.core.model.app import Email, Webhook
from towpath.core.model.spec import Item, Value
from towpath.locales import scope


def string(written: Any) -> str:
    if isinstance(written, Mapping):
        raise ValueError("This should be text. If it holds a colon, put it in quotes.")
    if isinstance(written, list) or written is None or not str(written).strip():
        raise ValueError("This should be one piece of text.")
    return (str(written).lower() if isinstance(written, bool) else str(written)).strip()


def text_of(written: Any) -> dict[str, str]:
    if not isinstance(written, Mapping):
        return {"": string(written)}
    if not any(written.values()):
        raise ValueError("This should be text. If it starts with {, put it in quotes.")
    for language in written:
        if str(language).lower() not in scope.known():
            raise ValueError(
                f"'{language}' is not a language of this app. {suggest(language, scope.known())}"
            )
    return {language.lower(): string(text) for language, text in written.items()}


def _value(written: Any) -> Any:
    parts = written if isinstance(written, list) else [written]
    is_lines = isinstance(written, list) and all(isinstance(each, Mapping) for each in parts)
    parts = [each for line in parts for each in line.values()] if is_lines else parts
    if written is not None and not all(isinstance(part, Item) for part in parts):
        raise ValueError("This should be a single value, or a list of them.")
    return written


def _bound(written: Any) -> Any:
    if not isinstance(written, Item):
        raise ValueError("This should be one number, date or time.")
    return written


def _function(written: Any) -> Any:
    if not (callable(written) or isinstance(written, str)):
        raise ValueError("This should be the name of a function in handlers.py.")
    return written


def _actions(written: Any) -> list[Any]:
    return [*map(_action, written if isinstance(written, list | tuple) else [written])]


def _action(written: Any) -> Any:
    if isinstance(written, str) and "://" in written:
        raise ValueError(f"To post to it, write {{webhook: {written}}}.")
    if isinstance(written, str) and "@" in written:
        raise ValueError(f"To mail it there, write {{email: {written}}}.")
    if not isinstance(written, Mapping):
        return _function(written)
    match [(str(key).lower(), target) for key, target in written.items()]:
        case [("webhook", url)]:
            return Webhook(addresses.url(string(url)))
        case [("email" | "e-mail" | "mail", address)]:
            return Email(addresses.email(string(address)))
    raise ValueError(
        "This should be the name of a function in handlers.py, {webhook: URL} or {email: ADDRESS}."
        " Put several in a list."
    )


Text = Annotated[
    dict[str, str], PlainValidator(text_of, json_schema_input_type=str | dict[str, str])
]
Line = Annotated[str, PlainValidator(string, json_schema_input_type=str)]
_LINES = str | list[str | dict[str, str]] | dict[str, str | list[str]]
Lines = Annotated[list[Line], BeforeValidator(listed, json_schema_input_type=_LINES)]
Written = Annotated[Any, PlainValidator(_value, json_schema_input_type=Value | None)]
Bound = Annotated[Any, PlainValidator(_bound, json_schema_input_type=float | str)]
Function = Annotated[Any, PlainValidator(_function, json_schema_input_type=str)]
_ACTION = str | dict[Literal["webhook", "email"], str]
Actions = Annotated[
    list[Any], PlainValidator(_actions, json_schema_input_type=_ACTION | list[_ACTION])
]


class Shorthand(Section):
    """A section that also has short forms, which its JSON Schema must allow."""

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        schema = handler.resolve_ref_schema(handler(core))
        schema["type"] = ["object", "array", "string", "null"]
        schema["patternProperties"] = {"^[a-z]{2,3}$": {}}
        schema.pop("required", None)
        return schema
