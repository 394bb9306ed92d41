"""Which language a visitor is answered in. It takes a sentence in another, or a request for it."""

import re
from functools import cache

from babel import Locale as Names

from towpath import locales
from towpath.core.model.app import App
from towpath.core.model.question import Question
from towpath.core.model.text import fold
from towpath.language.text import lexicon
from towpath.locales import Locale, detection, scope

SURE = 0.8
FEWEST, FEWEST_IN_AN_ANSWER = 2, 5
"""Words. An answer may be a name or an address in any language."""
LONGEST_REQUEST = 8


def to_reply_in(text: str, app: App, current: str, question: Question | None) -> str:
    current = current if current in app.languages else app.languages[0]
    if not text or len(app.languages) == 1:
        return current
    with scope.reading(app, current):
        if (wanted := asked_for(text, question)) in app.languages:
            return str(wanted)
        served = sorted(scope.current().served, key=lambda each: each.language != current)
        able = [each for each in served if each.profile.could_write(text)]
        if not able:
            return current
        if len(able) == 1:
            return able[0].language if _is_written_in(text, able[0]) else current
        words = _without_names(text)
        best, odds = detection.likeliest(" ".join(words), able)
        fewest = FEWEST_IN_AN_ANSWER if _takes_any_words(question) else FEWEST
        is_sure = odds >= SURE and len(words) >= fewest and _is_written_in(text, best)
        return best.language if is_sure else current


def asked_for(text: str, question: Question | None) -> str | None:
    """The language that a message asks for, and no more: "do you speak German?", "en español"."""
    if len(lexicon.WORD.findall(text)) > LONGEST_REQUEST:
        return None
    own = locales.written(locales.SHARED, "languages")["requests"]
    wanted = next((e for e in own if re.fullmatch(rf"\W*(?:{own[e]})\W*", fold(text))), None)
    for locale in scope.current().served:
        with scope.switched_to(locale):
            wanted = wanted or _named_in(lexicon.fold(text))
    return None if wanted and question and _is_about_a_language(question) else wanted


def _named_in(folded: str) -> str | None:
    if not lexicon.has(folded, "speaks") or lexicon.has(folded, "negator"):
        return None
    rest = lexicon.blank(folded, lexicon.words("speaks", "polite"))
    return _names().get((" " if lexicon.is_spaced(rest) else "").join(lexicon.content(rest)))


def _is_about_a_language(question: Question) -> bool:
    """Asked which one a form should be in, "in English" is the answer."""
    words = (each.phrasebook.page["language"] for each in scope.applying())
    is_named = any(lexicon.fold(each) in lexicon.fold(question.stem) for each in words)
    return is_named or any(lexicon.fold(each.label) in _names() for each in question.options)


@scope.cache()
def _names() -> dict[str, str]:
    names = (each for locale in scope.applying() for each in _languages(locale.language))
    return {lexicon.fold(name): code for code, name in names}


@cache
def _languages(language: str) -> list[tuple[str, str]]:
    return [
        (str(code), name) for code, name in Names(language).languages.items() if len(str(code)) == 2
    ]


def _takes_any_words(question: Question | None) -> bool:
    return question is not None and question.kind in ("slot", "contact", "collect")


def _without_names(text: str) -> list[str]:
    """The first word has a capital by its place, unless others have one too."""
    words = re.findall(r"(?<![\w@./])[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@]|\.\w)", text)
    if text.isupper():
        return [each.lower() for each in words]
    plain = [each for each in words[1:] if not each[0].isupper()]
    return [*words[: 2 * len(plain) >= len(words) - 1], *plain]


def _is_written_in(text: str, locale: Locale) -> bool:
    """A name or a ticker alone is in no language."""
    with scope.switched_to(locale):
        folded = lexicon.fold(text)
        common = lexicon.words("filler").findall(folded)
        telling = [each for each in common if not lexicon.words("name_link").fullmatch(each)]
    if not locale.profile.spaced:
        # "I am 李明" only has a name in this script.
        return not common or any(map(locale.profile.could_write, common))
    words = re.findall(r"(?<!\S)(?:[^\W\d_]|')+(?![\w@])", folded)
    return len(words) > 1 and bool(telling or not locale.read("words")["lists"]["filler"])
