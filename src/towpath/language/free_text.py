"""Free-text values by rule, for slots that have no examples: names, labelled values and answers."""

import re
from collections.abc import Iterator
from functools import cache

from towpath.core.text import HAN
from towpath.language import lexicon
from towpath.language.cues import Cues
from towpath.language.lexicon import WORD, source
from towpath.language.mentions import Sentence

Span = tuple[int, int]

EDGE = " \t\n,;:!?。、\"'“”「」-."
QUOTED = re.compile(r'"([^"]{1,80})"|[「《]([^」》]{1,80})[」》]')
CODE = re.compile(
    r"[a-z-]{0,8}\d{3}[a-z\d-]*(?![\w.])(?! ?[-\d])|[a-z-]{0,8}\d{3}[a-z\d-]*(?=\.?$)"
)
NAME_STOP = re.compile(r"(?: and| (?=i\b)) ?([a-z]+)|'s [a-z]$")
LONGEST_NAME = 8


@cache
def _name() -> re.Pattern[str]:
    shortened = r"[A-Z]\.(?:[A-Z]\.)+|(?:[A-Z][rst]?|Mrs)\.(?= [A-Z])"
    word = rf"(?:{shortened}|[A-Z][a-zA-Z0-9\u00c0-\u024f'&-]*)"
    house, flat, state = (
        r"(?:\d+[a-z]* )?",
        r"(?: ?# ?\d+| \d+(?![\w:]| \w))?",
        r"(?:, [A-Z]{2}\b)?",
    )
    link = rf"(?:{source('name_link')}|&|#? ?\d+[a-z]*)"
    further = rf"(?: (?:{link} ){{0,2}}{word}){{0,{LONGEST_NAME}}}"
    return re.compile(rf"(?<![a-zA-Z\d']){house}{word}{further}{flat}{state}")


def names(sentence: Sentence) -> Iterator[Span]:
    """Runs of capitalised words. A word that is capitalised by its place alone is left out."""
    if sentence.text.isupper() and len(sentence.text.split()) > 2:
        return
    for match in _name().finditer(sentence.narrow):
        start, end = match.span()
        # "Anaheim and I" and "Amir's account" hold less of a name than their capitals suggest.
        for stop in NAME_STOP.finditer(sentence.folded, start, min(end + 2, len(sentence.text))):
            if stop.start() < end and (stop[1] is None or _common(stop[1])):
                end = stop.start()
                break
        opens = (
            re.search(r"(?:^|[.!?]\s)\W*$", sentence.folded[max(start - 8, 0) : start]) is not None
        )
        first = WORD.match(sentence.folded, start)
        while (
            first
            and first.end() <= end
            and (first[0] == "i" or first[0].startswith("i'") or (opens and _common(first[0])))
        ):
            first = WORD.search(sentence.folded, first.end(), end)
            start, opens = first.start() if first else end, False
        if start < end and sentence.narrow[start] == sentence.narrow[start].upper():
            yield start, end


def _common(word: str) -> bool:
    return lexicon.only(word, "filler", "short_lead_in", "lead_in")


def quoted(sentence: Sentence) -> Iterator[Span]:
    return (match.span(match.lastindex or 0) for match in QUOTED.finditer(sentence.folded))


def labelled(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in "my area is billing". A description runs on to the end of the message."""
    joint = rf"[:=#]|{source('is')}" + ("" if cues.prose or cues.proper else f"|(?={CODE.pattern})")
    label = rf"(?:{cues.name.pattern})\s*(?:{source('a_name')}\s*)?(?:{joint})\s*"
    for match in re.finditer(label, sentence.folded):
        end = len(sentence.text) if cues.prose else sentence.clause(match.end())[1]
        if not cues.prose and (
            joined := re.search(
                rf"  |\s{source('joiner')}\s+(?:{source('filler')})",
                sentence.folded[match.end() : end],
            )
        ):
            end = match.end() + joined.start()
        if (
            code := CODE.match(sentence.folded, match.end(), end)
            if not cues.prose and not cues.proper
            else None
        ):
            return code.span()
        if span := trim(sentence, (match.end(), end), short=cues.short):
            return span
    return None


def framed(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in "from boston to denver" or 从故宫到颐和园, where no capital marks it."""
    for frame in cues.frames:
        for match in frame.finditer(sentence.folded):
            start, end = match.span("value")
            if not re.search(f"[{HAN}]", match["value"]):
                stop = re.search(rf"  |{source('filler', 'tail')}", match["value"])
                end = start + stop.start() if stop else end
            if span := trim(sentence, (start, end), short=False):
                return span
    return None


def answer(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in an answer to the slot's own question. What other slots took is blanked out."""
    clauses = [
        span
        for clause in sentence.clauses
        if (span := trim(sentence, clause, short=not cues.prose))
    ]
    clauses = [
        span for span in clauses if lexicon.content(sentence.folded[slice(*span)])
    ] or clauses[:1]
    if not clauses:
        return None
    if cues.short:
        start, end = clauses[0]
        gap = sentence.text.find("   ", start, end)
        return trim(sentence, (start, gap if gap > 0 else end), short=True)
    whole = (sentence.clause(clauses[0][0])[0], sentence.clause(clauses[-1][1] - 1)[1])
    brief = trim(sentence, whole, short=True)
    if not cues.prose and brief and len(WORD.findall(sentence.folded[slice(*brief)])) <= 4:
        return brief
    return trim(sentence, whole, short=False)


def trim(sentence: Sentence, span: Span, *, short: bool) -> Span | None:
    """Cuts what leads up to a value and what trails after it."""
    lead = lexicon.words("lead_in", "short_lead_in") if short else lexicon.words("lead_in")
    tail = _tail(short=short)
    start, end = span
    folded = sentence.folded
    while True:
        while start < end and folded[start] in EDGE:
            start += 1
        while start < end and folded[end - 1] in EDGE:
            end -= 1
        if (leading := lead.match(folded, start, end)) and not _part_of_name(
            sentence, leading, end
        ):
            start = leading.end()
        elif (trailing := tail.search(folded, max(start, end - 50), end)) and not _part_of_name(
            sentence, trailing, end
        ):
            end = trailing.start()
        else:
            return (start, end) if WORD.search(folded, start, end) else None


@cache
def _tail(*, short: bool) -> re.Pattern[str]:
    return re.compile((source("tail", "short_tail") if short else source("tail")) + "$")


def _part_of_name(sentence: Sentence, word: re.Match[str], end: int) -> bool:
    """Capitals make values of "Will" and "Best Place", though "will" and "place" are filler."""
    typed = sentence.narrow[slice(*word.span())]
    inside = re.search(r"[\w'] +$", sentence.folded[max(word.start() - 4, 0) : word.start()])
    joined = sentence.folded[word.end() : min(word.end() + 1, end)] in ("-", "'")
    return joined or bool(inside and typed.istitle() and not re.match(r"I\b", typed))
