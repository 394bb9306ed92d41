"""The keys at the top of a note: its title, other names, date, and whether it is a draft."""

import json
import re
import tomllib
from datetime import date
from html import unescape
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from towpath.corpus.read import dates
from towpath.corpus.read.notes import Note, Unreadable

LONGEST = 20_000
MOST_NAMES = 100

OPENING = re.compile(r'\s*+(?:(---|\+\+\+)(yaml|toml|json|js)?[ \t]*\n|(?=\{\s*+"[\w-]+"\s*:))')
CLOSINGS = {"---": r"^(?:---+|\.\.\.)[ \t]*$", "+++": r"^\+\+\+[ \t]*$", "": r"\}[ \t]*\n\n|^\}"}
KEY = re.compile(r"""^[ \t]*+["']?[\w.-]++["']?[ \t]*+(?::(?!//)|=)""", re.MULTILINE)
PLACEHOLDER = re.compile(r"\{\{[^{}\n]*\}\}")
NO = ("false", "no", "n", "off", "0")
HIDING = ("draft", "isdraft", "private", "hidden", "confidential", "internal", "secret")
UNPUBLISHED = ("draft", "private", "hidden", "confidential", "internal", "unpublished")
DATES = ("effective", "updated", "lastmod", "lastmodifiedat", "modified", "date", "created")


def split(source: str) -> tuple[Note, str, dict[str, str]]:
    """A note with no blocks yet, the text for them, and the values that a template may use.

    Front matter that cannot be read may say `draft`, so its note is refused.
    """
    if opening := OPENING.match(source):
        (fence, language), rest = opening.groups(""), source[opening.end() :]
        closing = re.search(CLOSINGS[fence], rest, re.MULTILINE)
        if not closing and KEY.match(rest.lstrip()) and rest.lstrip()[0].islower():
            raise Unreadable(f"its front matter is not closed. End it with a line of {fence}")
        if closing and not _is_prose(text := rest[: closing.start() if fence else closing.end()]):
            language = language or {"---": "yaml", "+++": "toml", "": "json"}[fence]
            keys = _keys(language, text, source.count("\n", 0, opening.end()))
            values = {k: own[0] for k, each in keys.items() if len(own := _listed(each)) == 1}
            return _note(keys), rest[closing.end() :], values
    return Note(title="", blocks=()), source, {}


def _is_prose(text: str) -> bool:
    """A note may merely start with a rule, and have another further down."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    first = next((line for line in lines if not line.startswith("#")), "")
    if not first or first.startswith("{") or KEY.match(first):
        return False
    return not any(key[0].strip().islower() for key in KEY.finditer(text))


def _keys(language: str, text: str, lines_above: int) -> dict[str, Any]:
    if len(text) > LONGEST:
        raise Unreadable(f"its front matter is over {LONGEST:,} characters")
    try:
        if language in ("toml", "json"):
            keys = (tomllib.loads if language == "toml" else json.loads)(text)
        else:
            keys = YAML(typ="base", pure=True).load(PLACEHOLDER.sub("", text))
    except (YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        place = f" on line {lines_above + mark.line + 1}" if mark else ""
        raise Unreadable(f"its front matter has a mistake{place}: {cause}") from None
    if keys and not isinstance(keys, dict):
        raise Unreadable("its front matter has a mistake: each line must be `key: value`")
    return {re.sub(r"[\W_]", "", str(key).lower()): each for key, each in (keys or {}).items()}


def _note(keys: dict[str, Any]) -> Note:
    def word(key: str) -> str:
        return " ".join(_listed(keys.get(key))).lower()

    names = [
        name.strip()
        for key in ("keywords", "tags", "aliases")
        for text in _listed(keys.get(key))
        for name in re.split("[,，]", text)
    ]
    return Note(
        title=" ".join(unescape(" ".join(_listed(keys.get("title")))).split()),
        blocks=(),
        names=tuple(filter(None, names))[:MOST_NAMES],
        date=dates.first_in(map(word, DATES)),
        draft=any(word(key) not in ("", "null", "~", *NO) for key in HIDING)
        or any(word(key) in NO for key in ("published", "publish", "dgpublish", "public"))
        or any(word(key) in UNPUBLISHED for key in ("status", "visibility", "access")),
    )


def _listed(value: Any) -> list[str]:
    parts = value[:MOST_NAMES] if isinstance(value, list) else [value]
    return [str(part).strip() for part in parts if isinstance(part, str | int | float | date)]
