"""What a message does, whatever its task: it agrees, cancels, greets or asks."""

import re
from collections.abc import Iterator

from towpath.core.model.app import Task
from towpath.core.model.commands import Cancel, Chat, ChatKind, Command, Handoff, Undo
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold, is_just
from towpath.language.text.mentions import Sentence
from towpath.locales import scope
from towpath.locales.roots import word_root

LONGEST = 200
CONTROLS: tuple[tuple[str, Command], ...] = (
    ("restart", Cancel(everything=True)),
    ("keep", Chat("keep")),
    ("undo", Undo()),
    ("cancel", Cancel()),
    ("handoff", Handoff()),
)
SMALL_TALK: tuple[ChatKind, ...] = ("help", "bye", "thanks", "hello", "wait")


def is_yes(text: str) -> bool:
    """An unmistakable yes: no question mark, and not one word that could mean anything else."""
    folded = fold(text)
    if len(folded) > LONGEST or re.search(r"\?|\.\.\.|…|^\W*(?:is|are|will|would)\b", folded):
        return False
    rest = lexicon.blank(folded, lexicon.words("yes", "yes_filler"))
    return lexicon.has(folded, "yes") and not re.search(r"[^\s,.!;。、~'-]", rest)


def agrees_with(text: str, task: Task) -> bool:
    """At the card of "Cancel an order", "yes, cancel it" is a yes."""
    verb = _verb_in(folded := fold(text), task)
    if verb is None or lexicon.has(folded, "negator"):
        return False
    own = {word_root(each) for each in lexicon.WORD.findall(fold(" ".join(task.about.values())))}
    # What follows the verb may name the task's object: "yes, cancel my order".
    objects = [
        each.span()
        for each in lexicon.WORD.finditer(folded, verb[1])
        if word_root(each[0]) in own or lexicon.words("determiner").fullmatch(each[0])
    ]
    return is_yes(lexicon.blank_spans(folded, [verb, *objects]))


def may_mean_either(text: str, task: Task) -> bool:
    """At that card, a bare "cancel it" may be about the order, or about this request."""
    folded = fold(text)
    return _verb_in(folded, task) is not None and command_in(folded) == Cancel()


def _verb_in(folded: str, task: Task) -> tuple[int, int] | None:
    """A task's description starts with its verb: one word, or two characters."""
    for about in map(fold, task.about.values()):
        words = lexicon.WORD.findall(about)
        verb = "".join(words[: 1 if lexicon.is_spaced(about) else 2])
        if found := re.search(lexicon.phrase(verb), folded):
            return found.span()
    return None


def is_no(folded: str) -> bool:
    return lexicon.has(folded, "no") and lexicon.only(folded, "no", "yes_filler")


def asks_for_something(text: str) -> bool:
    """A request, a question or an order. "I am going out tonight" only sets the scene."""
    folded = fold(text).strip()
    states = lexicon.words("subject").match(folded) or scope.profile_of(folded).drops_subjects
    return not states or lexicon.has(folded, "request", "question_inside")


def yes_or_no(folded: str) -> tuple[bool, tuple[int, int]] | None:
    """How an answer to a yes-or-no question begins."""
    start = len(folded) - len(folded.lstrip(" ,"))
    if lexicon.has(folded, "hesitates", "no_preference"):
        return None
    if lexicon.words("idiom").match(folded, start):
        start += 1
    for value, names in ((False, ("no",)), (True, ("yes", "affirms"))):
        if match := lexicon.words(*names).match(folded, start):
            negated = value and lexicon.words("negator").match(folded[match.end() :].lstrip())
            return value and not negated, match.span()
    return None


def command_in(folded: str) -> Command | None:
    """The command that a message gives, if it says nothing else."""
    if len(folded) > LONGEST:
        return None
    polite = lexicon.blank(folded, lexicon.words("hello", "thanks"))
    # "What if I need to cancel?" cancels nothing.
    for name, command in () if lexicon.has(folded, "supposes") else CONTROLS:
        said = folded if name == "cancel" and is_just(folded, name) else polite
        if is_just(said, name) and not lexicon.has(
            lexicon.blank(said, lexicon.words(name)), "negator"
        ):
            return command
    if not lexicon.content(lexicon.blank(folded, lexicon.words(*SMALL_TALK))):
        for kind in SMALL_TALK:
            if lexicon.has(folded, kind):
                return Chat(kind)
    if is_no(folded):
        return Chat("disagree")
    if lexicon.only(folded, "acknowledges", "hesitates", "yes", "yes_filler") and lexicon.has(
        folded, "yes", "hesitates", "acknowledges"
    ):
        return Chat("agree")
    return None


def questions(sentence: Sentence) -> Iterator[tuple[tuple[int, int], bool]]:
    """The clauses that ask for information, each with whether a yes or a no would answer it."""
    for start, end in sentence.clauses:
        clause = sentence.folded[start:end]
        asks = re.compile(rf"(?:^\W*|{lexicon.source('and')}\s+)(?:{lexicon.source('opener')}\W*)*")
        for opening in asks.finditer(clause):
            rest = clause[opening.end() :]
            if lexicon.words("proposal").match(rest):
                break
            marked = "?" in clause or opening.start() == 0
            open_ended = marked and lexicon.words("open_question").match(rest)
            if open_ended or (marked and lexicon.words("closed_question").match(rest)):
                yield (start + opening.start(), end), not open_ended
                break
        else:
            if lexicon.has(clause, "question_inside") and not lexicon.has(
                clause, "proposal", "no_preference"
            ):
                yield (start, end), not lexicon.has(clause.rstrip("吗? "), "question_inside")


def halves(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each way of cutting a message in two at "and", "also" and their like."""
    for match in lexicon.words("joiner").finditer(sentence.folded):
        first, second = sentence.text[: match.start()], sentence.text[match.end() :]
        if lexicon.content(fold(first)) and lexicon.content(fold(second)):
            yield first.strip(" ,，;；"), second.strip(" ,，")
