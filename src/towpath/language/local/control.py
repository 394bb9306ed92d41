"""What a message does, whatever its task: it gives up, greets, asks for a person or asks."""

import re
from collections.abc import Iterator

from towpath.core.model.app import Task
from towpath.core.model.commands import AskNotes, Cancel, Chat, Command, Handoff, Undo
from towpath.language.local.kinds.classifier import Kinds, kind_model
from towpath.language.local.kinds.network import Kind
from towpath.language.local.scorer import CERTAIN, FAIR, SURE, Reading
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.language.text.mentions import Sentence
from towpath.locales import scope

LEAVING: tuple[Kind, ...] = ("quit", "restart")
LONGEST_RESTART = 4
EXACT: dict[str, Command] = {
    "restart": Cancel(everything=True),
    "undo": Undo(),
    "cancel": Cancel(),
    "handoff": Handoff(),
}


def command_in(folded: str) -> Command | None:
    """The words that replies tell visitors to say must always work, so no model judges them."""
    said = " ".join(lexicon.WORD.findall(lexicon.blank(folded, lexicon.words("polite"))))
    said = said if lexicon.is_spaced(said) else said.replace(" ", "")
    return next((each for name, each in EXACT.items() if lexicon.words(name).fullmatch(said)), None)


def readings(kinds: Kinds, *, may_drop: bool = True) -> Iterator[Reading]:
    """Those that mean the same after any question."""
    leaving = [Chat("leaving")]
    may_drop = may_drop and kinds.best in LEAVING and _says_so(kinds.tokens.sentence)
    if kinds.best == "restart":
        # "Print them all again" is long for a restart.
        may_drop &= len(lexicon.content(kinds.tokens.sentence.folded)) <= LONGEST_RESTART
    drop = [Cancel(everything=kinds.of("restart") > kinds.of("quit"))] if may_drop else leaving
    yield Reading("quit", drop, kinds.of(*LEAVING), CERTAIN, leaving)
    undoes = kinds.of("undo") * _has_a_word(kinds.tokens.sentence.folded, "goes_back")
    yield Reading("undo", [Undo()], undoes, SURE, [Chat("help")])
    # An angry call for a person is a call for a person.
    angry = kinds.of("complaint") * (kinds.of("person") > kinds.of("complaint") / 2)
    said = kinds.tokens.sentence
    angry *= (is_named := _has_a_word(said.folded, "staff"))
    yield Reading(
        "person", [Handoff()], kinds.of("person") * is_named + angry, SURE, [Chat("help")]
    )
    helps = AskNotes(said.text, Chat("help")) if any(questions(said)) else Chat("help")
    yield Reading("help", [helps], kinds.of("help", "puzzled"))
    yield Reading("complaint", [Chat("complaint")], kinds.of("complaint") - angry, SURE)
    yield Reading("bot", [Chat("bot")], kinds.of("bot"), SURE)
    for kind in ("wait", "hello", "thanks", "bye"):
        yield Reading(kind, [Chat(kind)], kinds.of(kind))


def _has_a_word(folded: str, name: str) -> bool:
    """True in a language that has no such list."""
    own = (e for e in scope.applying() if e.profile.could_write(folded))
    return lexicon.has(folded, name) or not any(e.read("words")["lists"][name] for e in own)


def _says_so(sentence: Sentence) -> bool:
    """To the encoder, any gloom is much like giving up. So the words alone must say it too."""
    by_words = kind_model(None).read(sentence.text, asked="typed")
    is_said = by_words.of(*LEAVING) >= FAIR or lexicon.has(sentence.folded, "cancel")
    return is_said and not any(questions(sentence))


def verb_in(folded: str, task: Task) -> tuple[int, int] | None:
    """The task's own verb, unless it is denied."""
    for verb in () if lexicon.has(folded, "negator") else verbs_of(task):
        if found := re.search(lexicon.phrase(verb), folded):
            return found.span()
    return None


def verbs_of(task: Task) -> Iterator[str]:
    """It starts or ends its description: a word, or two Han."""
    for about in map(fold, task.about.values()):
        words, profile = lexicon.WORD.findall(about), scope.profile_of(about)
        yield "".join(words[-1:] if profile.verb_last else words[: 1 if profile.spaced else 2])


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
