"""Email addresses, web addresses and phone numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress

import phonenumbers
from phonenumbers import PhoneNumberFormat

from towpath.core.model.text import fold
from towpath.language.grammar.rules import Found, Setting, hits
from towpath.language.text.lexicon import WORD
from towpath.locales.patterns import tables

EMAIL = re.compile(
    r"(?<![a-z0-9\u00df-\u024f._%+'-])[a-z0-9][a-z0-9._%+'-]{0,63}@+[a-z0-9@._-]*[a-z0-9]"
)
PATH = r"[a-z0-9._~:/?#@!$&*+,;=%-]*[a-z0-9/=_#-]"
URL = re.compile(
    rf"(?:https?://|www\.){PATH}|(?<![a-z0-9@.-])(?:[a-z0-9-]{{1,63}}\.){{1,4}}"
    rf"(?:com|org|net|edu|gov|io|dev|app|ai|co|cn|uk|de|es|fr|eu|example)(?![a-z0-9@])(?:/{PATH})?"
)
PHONE = re.compile(r"(?<![a-z0-9$€£#./-])\+?\(?\d(?:(?:[ ()./-]{0,2}| / )\d){6,16}(?![a-z0-9:])")
NOT_A_PHONE = re.compile(
    r"\d{4}[-./]\d\d?[-./]\d\d?(?: \d+)?|\d\d?/\d\d?\b.*|\d\d?[-.]\d\d?[-.]\d{4}(?: \d+)?"
)


def find(text: str, folded: str, setting: Setting, *, phones: bool) -> Iterator[Found]:
    # An accent that the folded text has lost would make it another address.
    for match in EMAIL.finditer(fold(text)):
        if folded[slice(*match.span())].strip():
            yield Found("email", *match.span(), (match[0],))
    yield from _spoken_emails(folded)
    for match in URL.finditer(folded):
        # A path keeps its case.
        typed = text[slice(*match.span())]
        address = typed if typed.isascii() else match[0]
        yield Found("url", *match.span(), (address if "://" in address else f"https://{address}",))
    yield from _spoken_phones(folded, setting.region) if phones else ()
    for match in PHONE.finditer(folded) if phones else ():
        if not NOT_A_PHONE.fullmatch(match[0]):
            number = _phone(match[0], setting.region)
            readings = (number,) if number else ()
            yield Found("phone", *match.span(), readings, None if number else "phone")


def _spoken_emails(folded: str) -> Iterator[Found]:
    """Reads "kit dot hale at example dot org"."""
    for hit in hits("spoken_email", folded):
        symbols = tables(hit.locale)["symbol"]
        parts = re.findall(
            rf"{'|'.join(e for e in symbols if not e.isascii()) or '(?!)'}|[!-~]+", hit.match[0]
        )
        # The last part is a domain's ending, even if that is "at".
        yield hit.found("email", "".join([*(symbols.get(e, e) for e in parts[:-1]), parts[-1]]))


def _spoken_phones(folded: str, region: str | None) -> Iterator[Found]:
    """Reads "oh seven seven double oh nine…"."""
    for hit in hits("spoken_phone", folded):
        own, digits, times = tables(hit.locale), "", 1
        for word in WORD.findall(hit.match[0]):
            digits += own["digit"].get(word, "") * times
            times = own["repeat"].get(word, 1)
        number = _phone(digits, region)
        yield hit.found("phone", *filter(None, [number]), cause=None if number else "phone")


def _phone(typed: str, region: str | None) -> str | None:
    """E.164 where the country is known, and otherwise the digits: a prefix would be a guess."""
    digits = re.sub(r"\D", "", typed)
    if digits.startswith("00") and not typed.startswith("+"):
        # Most countries dial abroad so. Where that is no valid number, it is read as it stands.
        with suppress(phonenumbers.NumberParseException):
            if phonenumbers.is_valid_number(phonenumbers.parse(f"+{digits[2:]}")):
                typed = f"+{digits[2:]}"
    try:
        number = phonenumbers.parse(typed, region)
    except phonenumbers.NumberParseException:
        return None if typed.startswith("+") else digits
    whole = phonenumbers.ValidationResult.IS_POSSIBLE
    possible = phonenumbers.is_possible_number_with_reason(number) == whole
    # A range that is new, or kept for fiction, is not valid. The country still has a layout for it.
    groups = re.findall(r"\d+", phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL))
    has_country = typed.startswith("+") or (len(groups) > 1 and "".join(groups) == digits)
    if phonenumbers.is_valid_number(number) or (possible and has_country):
        return phonenumbers.format_number(number, PhoneNumberFormat.E164)
    return None if typed.startswith("+") else digits
