"""Free-text values by rule, for slots that have no examples: names and labelled values."""

import re
from collections.abc import Iterator, Sequence

from towpath.core.model.text import CAPITAL, HAN
from towpath.language.local.slots.cues import Cues
from towpath.language.text import lexicon
from towpath.language.text.lexicon import WORD, source
from towpath.language.text.mentions import Sentence
from towpath.locales import scope

Span = tuple[int, int]

EDGE = " \t\n,;:!?。、\"'“”「」-."
QUOTED = re.compile(r'"([^"]{1,80})"|[「《]([^」》]{1,80})[」》]')
CODE = r"[a-z-]{0,8}\d{3}[a-z\d-]*(?![\w.])(?! ?[-\d])|[a-z-]{0,8}\d{3}[a-z\d-]*(?=\.?$)"
NAME_STOP = re.compile(r"(?P<joint> and | (?=i\b)|'s )(?P<next>[a-z]+)")
LONGEST_BRIEF = 6
LONGEST_NAME = 8


@scope.cache()
def _name() -> re.Pattern[str]:
    shortened = r"[A-Z]\.(?:[A-Z]\.)+|(?:[A-Z][rst]?|Mrs)\.(?= [A-Z])"
    word = rf"(?:{shortened}|[{CAPITAL}][a-zA-Z0-9\u00c0-\u024f'&-]*)"
    house, flat, state = (
        r"(?:(?:\d+[a-z]?[/-])?\d+[a-z]* )?",
        r"(?: ?# ?\d+| \d+(?![\w:]| \w))?",
        r"(?:, [A-Z]{2}\b)?",
    )
    link = rf"(?:{source('name_link')}|&|#? ?\d+[a-z]*)"
    further = rf"(?: (?:{link} ){{0,2}}{word}){{0,{LONGEST_NAME}}}"
    return re.compile(rf"(?<![a-zA-Z\u00c0-\u024f\d']){house}{word}{further}{flat}{state}")


def names(sentence: Sentence) -> Iterator[Span]:
    """Runs of capitalised words. A word that is capitalised by its place alone is left out."""
    if sentence.text.isupper() and len(sentence.text.split()) > 2:
        return
    has_nouns = scope.profile_of(sentence.text).capitals == "nouns"
    if has_nouns:
        sentence = sentence.without([each.span() for each in _no_name().finditer(sentence.folded)])
    for match in _name().finditer(sentence.narrow):
        start, end = match.span()
        if has_nouns and re.search(rf"{source('determiner')} $", sentence.before(start)):
            continue
        # "Anaheim and I" and "Amir's account" hold less of a name than their capitals suggest.
        for stop in NAME_STOP.finditer(sentence.folded, start, end + 20):
            owned = stop["joint"] == "'s " and stop.end("joint") > end
            if (
                stop.start() < end
                and _common(stop["next"]) != owned
                and (owned or stop["joint"] != "'s ")
            ):
                end = stop.start()
                break
        opens = bool(re.search(r"(?:^|[.!?]\s)\W*$", sentence.folded[max(start - 8, 0) : start]))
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


@scope.cache()
def _no_name() -> re.Pattern[str]:
    """Where every noun has a capital, the "Namen" of "Namen Flocke" is no part of the name."""
    return re.compile(rf"{source('idiom')}|{source('determiner')} {source('a_name')}")


def streets(sentence: Sentence) -> Iterator[Span]:
    """The names that are a house number and a street, as "215 Concord Ave" is."""
    yield from (each.span() for each in lexicon.words("street_address").finditer(sentence.folded))
    for start, end in names(sentence):
        if re.compile(rf"\d[\w/-]* (?:\w+ )+{source('street')}").match(sentence.folded, start, end):
            yield start, end


def _common(word: str) -> bool:
    return lexicon.only(word, "filler", "short_lead_in", "lead_in")


def quoted(sentence: Sentence) -> Iterator[Span]:
    return (match.span(match.lastindex or 0) for match in QUOTED.finditer(sentence.folded))


def labelled(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in "my area is billing". A description runs on to the end of the message."""
    folded = sentence.folded
    figure = re.compile("(?!)" if cues.prose or cues.proper else f"{source('quantity')}|{CODE}")
    joint = rf"[:=#]|{source('is')}|(?={figure.pattern})"
    label = rf"(?:{cues.name.pattern})\s*(?:{source('a_name')}\s*)?(?:{joint})\s*"
    next_value = re.compile(rf"  |\s{source('joiner')}\s+{source('filler')}")
    for match in re.finditer(label, folded):
        start = match.end()
        if found := figure.match(folded, start):
            return found.span()
        end = len(folded) if cues.prose else sentence.clause(start)[1]
        if not cues.prose and lexicon.is_just(folded[start:end], "changes"):
            # "The address is wrong" gives none, but the next clause may.
            start, end = end, sentence.clause(end)[1]
        if not cues.prose and (stop := next_value.search(folded, start, end)):
            end = stop.start()
        if span := trim(sentence, (start, end), short=cues.short):
            return span
    return None


def dubbed(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in "put Lunch with Ana as the title"."""
    if not (cues.short and (label := re.search(rf" {source('as_the')} ", sentence.folded))):
        return None
    named = re.compile(rf"(?:\w+ )?(?:{cues.name.pattern})").match(sentence.folded, label.end())
    verbs = list(lexicon.words("dubs").finditer(sentence.folded, 0, label.start()))
    return (
        trim(sentence, (verbs[-1].end(), label.start()), short=False) if named and verbs else None
    )


def whole_address(sentence: Sentence, span: Span, taken: Sequence[Span]) -> Span:
    """It runs on past its commas, for as long as what follows is no sentence or other value."""
    start, end = span
    limit = min((each for each, _ in taken if each >= end), default=len(sentence.text))
    start = _address_start(sentence.without(list(taken)), start)
    profile = scope.profile_of(sentence.text)
    text = re.sub(profile.no_stop, lambda e: e[0].replace(".", "-"), sentence.folded)
    if profile.number_after_street:
        kind = re.compile(rf"{source('street')}-? $").search(text, max(start - 15, 0), start)
        number = re.compile(r"(?:,? \d{1,5}[a-z]?\b)?(?:/\w+)*").match(text, end, limit)
        start, end = kind.start() if kind else start, number.end() if number else end
    part = re.compile(r"(?:(?:, *| |(?<=-))#?[\w'/°-]++){1,4}?(?= *(?:[,;.!?]|$))")
    text = re.sub(rf"(?: {source('tail')})+(?= *(?:[,;.!?]|$))", lambda e: " " * len(e[0]), text)
    end += text[end : end + 1] == "-" != sentence.folded[end : end + 1]
    while (more := part.match(text, end)) and more.end() <= limit:
        words = WORD.findall(lexicon.blank(more[0], lexicon.words("name_link")))
        is_a_verb = (
            profile.verb_last and sentence.text[end : more.end()].rpartition(" ")[2].islower()
        )
        if any(len(word) > 2 and _common(word) for word in words) or (
            is_a_verb and sentence.text[start].isupper() and not re.search(r"\d", more[0])
        ):
            break
        end = more.end()
    return start, end


def _address_start(rest: Sentence, start: int) -> int:
    """It takes in a flat before it. With no spaces to go by, it goes back to a known frame."""
    if lexicon.is_spaced(rest.folded):
        flat = re.compile(r"\b([a-z]+) #?\d\w*, *$").search(rest.folded, max(start - 20, 0), start)
        return flat.start() if flat and not _common(flat[1]) else start
    first = max(rest.clause(start)[0], rest.folded.rfind(" ", 0, start) + 1)
    frames = lexicon.words("short_lead_in", "is", "filler").finditer(rest.folded, first, start)
    return max((each.end() for each in frames), default=first)


def framed(sentence: Sentence, cues: Cues) -> Span | None:
    """The value in "from boston to denver" or 从故宫到颐和园, where no capital marks it."""
    for frame in cues.frames:
        for match in frame.finditer(sentence.folded):
            start, end = match.span("value")
            if whole := next((each for each in names(sentence) if each[0] == start), None):
                end = whole[1]
            elif not re.search(f"[{HAN}]", match["value"]):
                stop = re.search(rf"  |{source('filler', 'tail')}", match["value"])
                end = start + stop.start() if stop else end
            span = trim(sentence, (start, end), short=False)
            if span and lexicon.has(sentence.folded[slice(*span)], "mistaken"):
                continue
            # "Help me in making a booking" names no town.
            if span and not re.match(r"[a-z]+ing (?:an?|the|my)\b", sentence.folded[span[0] :]):
                return span
    return None


def describes(sentence: Sentence, cues: Cues) -> bool:
    """Whether an answer is a description, to be kept whole. Some slots could take either."""
    if cues.prose or cues.short:
        return cues.prose
    return len(WORD.findall(sentence.folded)) > LONGEST_BRIEF and not lexicon.has(
        sentence.folded, "request", "wishes"
    )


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
        leading = lead.match(folded, start, end)
        # The "no" of "no paper is stuck" belongs to a description. That of "no, paper" does not.
        denies = not short and re.compile(rf"{source('bare_negator')} \w").match(folded, start, end)
        if leading and not denies and not _part_of_name(sentence, leading, end):
            start = leading.end()
        elif (trailing := tail.search(folded, max(start, end - 50), end)) and not _part_of_name(
            sentence, trailing, end
        ):
            end = trailing.start()
        else:
            return (start, end) if WORD.search(folded, start, end) else None


@scope.cache()
def _tail(*, short: bool) -> re.Pattern[str]:
    return re.compile((source("tail", "short_tail") if short else source("tail")) + "$")


def _part_of_name(sentence: Sentence, word: re.Match[str], end: int) -> bool:
    """Capitals make values of "Will" and "Best Place", though "will" and "place" are filler."""
    typed = sentence.narrow[slice(*word.span())]
    inside = re.search(r"[\w'] +$", sentence.folded[max(word.start() - 4, 0) : word.start()])
    joined = sentence.folded[word.end() : min(word.end() + 1, end)] in ("-", "'")
    return joined or bool(inside and typed.istitle() and not re.match(r"I\b", typed))
