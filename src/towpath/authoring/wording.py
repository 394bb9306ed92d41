"""A table's wording file: how its columns are asked, and what its candidates are called."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from towpath.authoring.documents import Section
from towpath.authoring.places import by_language, listed
from towpath.authoring.schema import Lines, Options, Shorthand, Text, text_of


def _wordings(written: Any) -> dict[str, list[str]]:
    if by_language(written):
        texts = [{key: each} for key, value in written.items() for each in listed(value)]
    else:
        texts = written if isinstance(written, list) else [written]
    wordings: dict[str, list[str]] = {}
    for text in texts:
        for language, wording in text_of(text).items():
            wordings.setdefault(language, []).append(wording)
    return wordings


class ColumnSection(Shorthand):
    """Text alone is how it is asked."""

    ask: Annotated[dict[str, list[str]], PlainValidator(_wordings)] = {}
    label: Text = {}
    names: Lines = []
    answers: Options = {}

    @classmethod
    def expand(cls, written: Any) -> Any:
        long = isinstance(written, Mapping) and not by_language(written)
        return written if long else {"ask": written}


class CandidateSection(Shorthand):
    """Text alone is its label."""

    label: Text = {}
    advice: Text = {}
    prior: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None

    @classmethod
    def expand(cls, written: Any) -> Any:
        long = isinstance(written, Mapping) and not by_language(written)
        return written if long else {"label": written}


class WordingSection(Section):
    columns: dict[str, ColumnSection] = {}
    candidates: dict[str, CandidateSection] = {}
