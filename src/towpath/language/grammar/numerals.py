"""The number that some words spell, by the library that knows their language."""

import re
from functools import cache

from text_to_num import alpha2digit, text2num

from towpath.locales import Locale


def numeral(word: str, locale: Locale) -> float:
    """Raises ValueError for words that spell no single number."""
    if word in (idioms := _idioms(locale)):
        return float(idioms[word])
    profile = locale.profile
    if profile.numerals == "cn2an":
        return float(word.replace(",", "")) if word.isascii() else _han_numeral(word)
    whole, _, places = word.partition(f" {profile.decimal_word} ")
    if places:
        units, *digits = (f"{numeral(each, locale):.0f}" for each in (whole, *places.split()))
        if max(map(len, digits)) > 1:
            raise ValueError(word)
        return float(f"{units}.{''.join(digits)}")
    for form, known in (*_accents(locale).items(), *profile.numeral_rewrites.items()):
        word = re.sub(form, known, word)
    if profile.numerals is None:
        return float(word)
    read = alpha2digit(word.replace(",", ""), locale.language)
    read = re.sub(rf"(?<=\d)(?:{profile.numeral_suffix})$", "", read)
    # In running text, the library leaves a small number as a word.
    return float(read if re.search(r"\d", read) else text2num(word, locale.language))


@cache
def _idioms(locale: Locale) -> dict[str, float]:
    return locale.spellings(locale.read("grammar")["tables"]["idiom"])


@cache
def _accents(locale: Locale) -> dict[str, str]:
    """The library knows a number word only with its accents, which a folded message has lost."""
    parts = locale.given("grammar").get("parts", {})
    words = re.findall(
        r"\w+", " ".join(parts.get(e, "") for e in ("ones", "teens", "tens", "large"))
    )
    accented = locale.spellings({word: word for word in words if not word.isascii()})
    # A longer word may have none: "millón" and "millones".
    longer = {typed: "|".join(e for e in words if e.startswith(typed)) for typed in accented}
    return {f"(?!{longer[typed] or '(?!)'}){typed}": word for typed, word in accented.items()}


def _han_numeral(word: str) -> float:
    """cn2an misreads digits among numerals, as in 5万4千6百, so they are spelled out first."""
    import cn2an

    spelled = re.sub(r"\d+", lambda digits: cn2an.an2cn(digits[0]), word.replace(" ", ""))
    try:
        return float(cn2an.cn2an(spelled, "smart"))
    except KeyError:
        raise ValueError(word) from None
