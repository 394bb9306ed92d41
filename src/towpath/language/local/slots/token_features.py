"""What can be seen of each token without examples: its shape, and what the grammar makes of it."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from babel import Locale
from numpy.typing import NDArray

from towpath.core.model.text import CAPITAL
from towpath.language import grammar
from towpath.language.encoder.tokens import Tokens
from towpath.language.local.slots import free_text_rules
from towpath.language.text import lexicon
from towpath.locales import scope

ANY_DAY = grammar.Setting(datetime(2028, 1, 1, tzinfo=UTC))
SHAPES = (
    (f"[{CAPITAL}]+", "A"),
    ("[a-z\u00df-\u024f]+", "a"),
    (r"\d+", "0"),
    (r"[^\W\x00-\x7f]+", "h"),
)
KINDS = {"date": "when", "time": "when", "datetime": "when"}


@dataclass(frozen=True)
class TokenFeatures:
    tokens: Tokens
    shapes: list[str]
    kinds: list[str]
    """A day or a time, a number, a country and so on. Empty for most."""
    joined: NDArray[np.bool_]
    """For each of three ways, and each gap: whether it lies inside a name, a find or a word."""


def token_features(tokens: Tokens) -> TokenFeatures:
    sentence, spans = tokens.sentence, tokens.spans
    found = [
        ((each.start, each.end), KINDS.get(each.type, each.type))
        for each in grammar.find(sentence.text, sentence.folded, ANY_DAY)
    ]
    found += [(match.span(), "country") for match in _countries().finditer(sentence.folded)]
    kinds = [
        next((kind for (a, b), kind in found if a <= start < b), "")
        or ("" if lexicon.content(word) else "filler")
        for (start, _), word in zip(spans, tokens.words, strict=True)
    ]
    words = [match.span() for match in re.finditer(r"[a-z\d][!-~]*[a-z\d]", sentence.folded)]
    joined = [
        [*(any(a < start < b for a, b in wholes) for start, _ in spans), False]
        for wholes in (list(free_text_rules.names(sentence)), [span for span, _ in found], words)
    ]
    shapes = [_shape(sentence.narrow[start:end]) for start, end in spans]
    return TokenFeatures(tokens, shapes, kinds, np.array(joined))


def _shape(word: str) -> str:
    is_code = len(word) > 1 and word.isupper()
    for pattern, mark in SHAPES:
        word = re.sub(pattern, mark, word)
    return "AA" if is_code else word[:3]


@scope.cache()
def _countries() -> re.Pattern[str]:
    names = {
        name
        for each in scope.applying()
        for code, name in Locale(each.language).territories.items()
        if code.isalpha()
    }
    return re.compile(lexicon.either(map(lexicon.phrase, sorted(names, key=len, reverse=True))))
