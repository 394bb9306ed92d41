"""Whether a model's wording of a question may be shown. The reasons are sent back to the model."""

import re
from dataclasses import dataclass

from towpath.core.model.app import App
from towpath.core.model.interview_api import Probe
from towpath.core.model.question import Question
from towpath.core.model.text import HAN, fold, phrase_pattern, script_of
from towpath.core.model.voice import Phrasebook

SHORTEST = 8
SENTENCE_BREAK = re.compile(r"[!?。！？\n].*\w|(?<![A-Z.])(?<!\b[A-Za-z]{2})\.\s+[A-Z]", re.DOTALL)
OPTION_LETTER = re.compile(r"(?<![A-Za-z])(?:[A-H][.):、）]|[B-H](?![A-Za-z'’-]))")
YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


@dataclass(frozen=True)
class Stem:
    """A model's stem, with what it says that it asked."""

    text: str
    kind: str
    subject: str | None
    topic: str | None = None
    year: int | None = None


def why_not(
    stem: Stem,
    question: Question,
    app: App,
    book: Phrasebook,
    probe: Probe | None = None,
) -> str | None:
    """`question` has the template stem."""
    text = stem.text.strip()
    if not SHORTEST <= len(text) <= book.stem_limit:
        return f"it must have {SHORTEST} to {book.stem_limit} characters"
    if SENTENCE_BREAK.search(text) or fold(text).count("?") > 1:
        return "it must be one sentence, with at most one question mark"
    if script_of(text) != script_of(question.stem):
        return "it must be in the language of the template"
    if (stem.kind, stem.subject or None) != (question.kind, question.subject):
        return f"it must ask kind {question.kind!r} about subject {question.subject!r}"
    if probe and (stem.topic or None, stem.year) != (probe.topic, probe.year):
        return f"it must ask about topic {probe.topic!r} in year {probe.year}"
    if probe and probe.year and set(YEAR.findall(text)) != {str(probe.year)}:
        return f"it must name the year {probe.year}, and no other"
    negated = [bool(re.search(book.negating, fold(each))) for each in (text, question.stem)]
    if probe and probe.is_polar and negated[0] != negated[1]:
        return "a yes must mean what it means for the template, so add or drop no negation"
    if question.options and OPTION_LETTER.search(text):
        return "it must not name an option's letter"
    if re.search(book.announcing, fold(text)):
        return "it must not announce the options"
    labels = [option.label for option in question.options if several_words(option.label)]
    if found := find_phrase(text, [*labels, *book.robotic, *app.banned_claims]):
        return f"it must not contain {found!r}"
    if found := next((name for name in _internal_names(app, question) if name in text), None):
        return f"it must not contain the internal name {found!r}"
    return None


def find_phrase(text: str, phrases: list[str]) -> str | None:
    folded = fold(text)
    return next((each for each in phrases if re.search(phrase_pattern(each), folded)), None)


def several_words(label: str) -> bool:
    # A word in Han script is most often two characters.
    return len(label.split()) > 1 or len(re.findall(f"[{HAN}]", label)) > 2


def _internal_names(app: App, question: Question) -> list[str]:
    """The ids that are not also plain words."""
    names = [*app.tasks, question.subject or "", *(option.id for option in question.options)]
    for task in app.tasks.values():
        for slot in task.slots.values():
            names += [slot.name, *(option.id for option in slot.options)]
    return [name for name in names if re.search(r"_|[a-z]{2}(?:[A-Z][a-z]|-\d{4})", name)]
