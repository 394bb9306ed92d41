"""Keeps an LLM's words from claiming a result, such as "Your call is booked".

No list of phrases could, so these checks allow little and refuse the rest. A question may use only
the words that it was given. An answer must keep to its passages, and copy them wherever a result
could be meant. What fails gives way to a template or a quote.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from towpath.core.model.app import Task
from towpath.core.model.text import HAN
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.locales.roots import word_root

SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
PAUSE = re.compile(r"[,:.](?!\d)|[;!?。、()…]| - |(?<=[^\W\d])--?(?=\s)")
RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:'[a-z]+)?")
UNREADABLE = re.compile(r"[^\w\s\x21-\xff\u2010-\u2027\u20a0-\u20bf\u3000-\u301f]")
"""A tick or a thumb can say as much as a word."""
OWN_WORDS_FOR_A_NEW_ONE = 2


def why_not_a_question(text: str, template: str, also: str = "") -> str | None:
    """It may rearrange the template's words and those of `also`, and add asking words."""
    given, folded = fold(f"{template}\n{also}"), fold(text).strip()
    known = set(lexicon.WORD.findall(given))
    added = lexicon.WORD.findall(
        lexicon.blank(folded, lexicon.words("leads_to_a_question", "asks", "links"))
    )
    # It may lose an ending, but gain none: "book" must not become "booked".
    new = [
        word
        for word in added
        if not any(len(word) <= len(own) and word_root(word) == word_root(own) for own in known)
    ]
    if new := new or [each for each in UNREADABLE.findall(folded) if each not in given]:
        return f"it must not add the word {new[0]!r}"
    if not folded.endswith("?") or _clauses_that_ask(folded) > max(_clauses_that_ask(template), 1):
        return "it must be a question, with no remark beside it"
    return None


def lost_from(template: str, text: str) -> list[str]:
    """The words that carry the template's meaning, and that the text lacks."""
    kept = {word_root(word) for word in lexicon.WORD.findall(fold(text))}
    own = lexicon.blank(fold(template), lexicon.words("asks", "links", "glue"))
    return [word for word in lexicon.WORD.findall(own) if word_root(word) not in kept]


def _clauses_that_ask(text: str) -> int:
    clauses = PAUSE.split(lexicon.blank(fold(text), lexicon.words("leads_to_a_question")))
    return sum(lexicon.has(clause, "asks") for clause in clauses)


def task_terms(tasks: Iterable[Task]) -> set[str]:
    return {term for task in tasks for text in task.label.values() for term in terms(fold(text))}


class Passages:
    def __init__(self, text: str, tasks: set[str], *, copy_only: bool) -> None:
        """`tasks` has the terms that name what the app can do."""
        folded = fold(text)
        self._tasks, self._copy_only, self._folded = tasks, copy_only, folded
        sentences = SENTENCE_END.split(folded)
        self._sentences = set(map(_words, sentences))
        self._terms = [(set(terms(each)), lexicon.has(each, "supposes")) for each in sentences]
        self._completed = [(_completed(each), _gist(each)) for each in sentences]

    def lack(self, answer: str) -> list[str]:
        """The sentences that they do not bear out."""
        sentences = filter(str.strip, SENTENCE_END.split(fold(answer)))
        return [each for each in sentences if not self._bear_out(each)]

    def _bear_out(self, sentence: str) -> bool:
        if any(each not in self._folded for each in UNREADABLE.findall(sentence)):
            return False
        if _words(sentence) in self._sentences:
            return True
        if (
            self._copy_only
            or lexicon.has(sentence, "particular")
            or self._tasks & {*terms(sentence)}
        ):
            return False
        # "The code is sent that afternoon" does not bear out "The code is sent".
        gist = _gist(sentence)
        whole = {form for forms, own in self._completed if own <= gist for form in forms}
        if not _completed(sentence) <= whole:
            return False
        parts = lexicon.words("new_clause").sub(",", sentence)
        clauses = (each for each in PAUSE.split(parts) if not lexicon.only(each, "connects"))
        supposes = lexicon.has(sentence, "supposes")
        return all(self._keeps_to_them(each, supposes) for each in clauses)

    def _keeps_to_them(self, clause: str, supposes: bool) -> bool:
        """Most of its words stand together in one of their sentences, whose "if" it keeps."""
        own = set(terms(clause))
        found = max(
            (len(own & each) for each, has_if in self._terms if supposes or not has_if), default=0
        )
        return found >= max(OWN_WORDS_FOR_A_NEW_ONE * (len(own) - found), 1)


def _words(folded: str) -> tuple[str, ...]:
    return tuple(lexicon.WORD.findall(folded))


def _gist(folded: str) -> set[str]:
    return {*terms(folded), *lexicon.words("supposes").findall(folded)}


def _completed(folded: str) -> set[str]:
    return {each[0] for each in lexicon.words("completed").finditer(folded)}


def terms(folded: str) -> Iterator[str]:
    """The roots of the words that carry meaning. Where there are no spaces, pairs of characters."""
    for run in RUN.findall(lexicon.blank(folded, lexicon.words("glue", "links"))):
        if lexicon.is_spaced(run):
            yield word_root(run)
        else:
            yield from map("".join, pairwise(run))
