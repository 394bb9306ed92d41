"""Whether a reply means yes or no to its question."""

import re
from collections.abc import Callable

from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.kinds.network import Kind
from towpath.language.local.scorer import CERTAIN, SURE
from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, fold, is_spaced, source
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import bare, denials, loose, root, roots_of

LONGEST = 200
PLAIN = 0.85
NO_ANSWER: tuple[Kind, ...] = ("question", "puzzled", "unknown", "wait", "maybe")


def is_yes(text: str) -> bool:
    """An unmistakable yes: no question mark, and not one word that could mean anything else."""
    folded = fold(text)
    if len(folded) > LONGEST or re.search(r"\?|\.\.\.|…|^\W*(?:is|are|will|would)\b", folded):
        return False
    rest = lexicon.blank(folded, lexicon.words("yes", "yes_filler"))
    return lexicon.has(folded, "yes") and not re.search(r"[^\s,.!;。、~'-]", rest)


def is_no(folded: str) -> bool:
    return lexicon.has(folded, "no") and lexicon.only(folded, "no", "yes_filler")


def opening(folded: str) -> bool | None:
    """The yes or no that a reply starts with. That of "no idea" or "no smoke" is none."""
    goes_on = source("new_statement", "and", "contrast")
    ends = rf"(?: {source('polite')})?(?=\s*(?:[,.!;。]|$)| {goes_on})"
    yes = rf"\W*(?:{source('opener')}\W+)?{source('answer_yes')}"
    if re.match(rf"{yes}(?! (?:{source('or', 'denial')}|and no))", folded):
        return True
    return False if re.match(rf"\W*{source('no')}{ends}", folded) else None


def answer(
    sentence: Sentence, classify: Callable[[str], Kinds], stem: str, stated: bool | None = None
) -> bool | None:
    """`stated` is what the author's own cues for the question's subject make of the reply."""
    folded, opens = sentence.folded, opening(sentence.folded)
    if opens is not None and (is_yes(folded) or is_no(folded)):
        return opens
    # The "no" of "yes or no?" does not turn a question round.
    stem = re.sub(rf"{source('or')} {source('denial')}\W*$", "", fold(stem))
    stem = stem[Sentence(stem).clauses[-1][0] :]
    kinds, clauses = classify(sentence.text), [folded[slice(*span)] for span in sentence.clauses]
    echoes = [each for each in (_echo(clause, stem) for clause in clauses) if each is not None]
    if opens is None and len(clauses) > 1 and _is_bare(clauses[0], stem):
        opens = _learned(classify(clauses[0].strip(" ,.!")))
    if opens is not None:
        outright = [opening(each) for each in clauses[1:] if is_yes(each) or is_no(each)]
        is_taken_back = (not opens) in (*echoes, *outright)
        return None if is_taken_back or kinds.of("maybe", "wait", "puzzled") >= CERTAIN else opens
    closes = re.search(rf"(?:,|{source('concludes')}) ?(?P<word>\w+)[.!。]*$", folded)
    last = opening(closes["word"]) if closes else None
    # The classifier must agree with "it's a single speed, so no", since "…, right" only checks.
    if last is not None and (not last) not in echoes and kinds.of("yes" if last else "no") >= SURE:
        return last
    if len(set(echoes)) > 1:
        return None
    if echoes and stated in (None, echoes[0]):
        return echoes[0] if kinds.of(*NO_ANSWER) < SURE else None
    if stated and len(clauses) > 1 and denials(clauses[0]):
        # "No need, I can hang it myself" names the thing that it turns down.
        return None
    if stated is not None:
        return None if _learned(kinds) == (not stated) or kinds.of(*NO_ANSWER) >= SURE else stated
    learned = _learned(kinds)
    return learned if _shows_its_side(sentence, stem, learned) else None


def _learned(kinds: Kinds) -> bool | None:
    yes, no = kinds.of("yes"), kinds.of("no", "none")
    return yes > no if max(yes, no) >= PLAIN * (1 - kinds.of("hello", "thanks") / 2) else None


def _shows_its_side(sentence: Sentence, stem: str, side: bool | None) -> bool:
    """Which way "I took the battery out" goes takes knowledge of the world, so that is asked."""
    first = sentence.folded[slice(*sentence.clauses[0])].strip()
    # "No brakes" answers a question about brakes, and no other.
    denied = re.fullmatch(rf"{source('bare_negator')} ([a-z]+s)\W*", first)
    if denied and lexicon.content(denied[1]) and root(denied[1]) not in loose(stem).roots:
        return False
    opens = lexicon.words("answer_yes", "no", "none_of").match(first)
    return bool(opens) or _is_brief(sentence.folded, stem) or side is _side(first, stem)


def _side(clause: str, stem: str) -> bool | None:
    """What a clause's own words point to: "oh god yes", "not since May"."""
    asked = loose(stem)
    if denied := denials(clause):
        return None if lexicon.content(clause[: denied[0].start()]) else asked.negative
    if lexicon.has(clause, "answer_yes"):
        return True
    # Chinese may answer with the first word of its verb alone: 有一点.
    opens = clause.strip()[:1]
    return True if lexicon.has(opens, "auxiliary") and opens in stem else None


def _is_bare(clause: str, stem: str) -> bool:
    """Such as "they are" and "never tried"."""
    return (
        _is_brief(clause, stem)
        if denials(clause)
        else set(roots_of(_plain(clause))) <= set(loose(stem).roots)
    )


def _is_brief(folded: str, stem: str) -> bool:
    """It has no word of its own, or hardly any words at all: "probably not"."""
    own, most = _own_words(folded, stem), 1 if is_spaced(folded) else 2
    # "Smells fine" says how it smells, and which side that is takes the question's meaning.
    describes = {*map(root, WORD.findall(folded))} & set(loose(stem).roots) and not denials(folded)
    if describes and lexicon.has(folded, "ceases") and not lexicon.has(stem, "ceases"):
        return False
    return not own or (len(own) <= most and len(WORD.findall(folded)) <= most + 1 and not describes)


def _own_words(folded: str, stem: str) -> set[str]:
    return {root(word) for word in lexicon.content(_plain(bare(folded)))} - set(loose(stem).roots)


def _echo(clause: str, stem: str) -> bool | None:
    """A reply in the question's own words: "it doesn't slip"."""
    asked, negated = loose(stem), len(denials(clause)) % 2 == 1
    said = set(roots_of(_plain(clause)))
    if not said <= set(asked.roots):
        return _verb_echo(clause, stem)
    return negated == asked.negative if said else None


def _verb_echo(clause: str, stem: str) -> bool | None:
    """Chinese answers with the question's own verb, and whatever more: 掉了不少, 不怎么黄."""
    asked = loose(stem)
    verb = lexicon.either(re.escape(each) for each in asked.roots if not is_spaced(each))
    if re.search(rf"{source('denial')}{source('glue', 'perceives')}*{verb}", clause):
        return asked.negative
    # Asked how a thing grows, "it grows…" has yet to answer.
    done = [each[0] for each in re.finditer(rf"{verb}{source('aspect')}", clause)]
    return not asked.negative if any(e not in stem or e == clause.strip() for e in done) else None


def _plain(text: str) -> str:
    return lexicon.blank(text, lexicon.words("perceives"))
