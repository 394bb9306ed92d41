"""The part of a long message that is read, so that no message costs much more than another."""

import re

from towpath.language.text import lexicon

MOST_CHARACTERS, MOST_EFFORT = 1200, 300
"""Up to both, a message is read whole."""
EXCERPT_EFFORT, FIRST_WORDS = 50, 25
NUMERAL = 4
"""The effort of a word is 1. A number may be part of a date, a time, a price or a count."""
SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?=\s|$)|[。!?]+|$)", re.MULTILINE)


def is_long(text: str) -> bool:
    return len(text) > MOST_CHARACTERS or _effort(lexicon.fold(text)) > MOST_EFFORT


def excerpt(text: str) -> str:
    """A long text's requests and questions, or else its first words."""
    if not is_long(text):
        return text
    if spans := _asking(folded := lexicon.fold(text)):
        return _joined(text, spans)
    start, end, left = len(text) - len(text.lstrip()), 0, FIRST_WORDS
    for token in lexicon.TOKEN.finditer(folded, start, start + 6 * FIRST_WORDS):
        if (left := left - _effort(token[0])) >= 0:
            end = token.end()
    return text[start:end]


def for_values(text: str) -> str:
    """The excerpt. Empty if it is only the first words, or if the rest may take a value back."""
    if not is_long(text):
        return text
    spans = _asking(folded := lexicon.fold(text))
    is_sure = spans and not lexicon.has(lexicon.blank_spans(folded, spans), "correction", "instead")
    return _joined(text, spans) if is_sure else ""


def _joined(text: str, spans: list[tuple[int, int]]) -> str:
    return " ".join(text[slice(*span)] for span in spans)


def _asking(folded: str) -> list[tuple[int, int]]:
    """The sentences that ask for something, and with them any that give contact details."""
    sentences = list({each[0]: each for each in SENTENCE.finditer(folded)}.values())
    asking = [each for each in sentences if "?" in each[0] or lexicon.has(each[0], "request")]
    details = [each for each in sentences if re.search(r"@|\d{3}", each[0]) and each not in asking]
    spans, left = [], EXCERPT_EFFORT
    for sentence in asking and asking + details:
        if len(sentence[0]) > 8 * left or (left := left - _effort(sentence[0])) < 0:
            break
        spans.append(sentence.span())
    return sorted(spans)


def _effort(folded: str) -> int:
    return sum(NUMERAL if token[0].isnumeric() else 1 for token in lexicon.TOKEN.findall(folded))
