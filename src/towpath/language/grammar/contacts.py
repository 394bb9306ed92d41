"""Email addresses, web addresses and phone numbers."""

import re
from collections.abc import Iterator

import phonenumbers

from towpath.language.grammar.rules import Found, Setting

EMAIL = re.compile(r"(?<![a-z0-9._%+'-])[a-z0-9][a-z0-9._%+'-]{0,63}@+[a-z0-9@._-]*[a-z0-9]")
PATH = r"[a-z0-9._~:/?#@!$&*+,;=%-]*[a-z0-9/=_#-]"
URL = re.compile(
    rf"(?:https?://|www\.){PATH}|(?<![a-z0-9@.-])(?:[a-z0-9-]{{1,63}}\.){{1,4}}"
    rf"(?:com|org|net|edu|gov|io|dev|app|ai|co|cn|uk|de|example)(?![a-z0-9@])(?:/{PATH})?"
)
PHONE = re.compile(r"(?<![a-z0-9$€£#.-])\+?\(?\d(?:[ ().-]{0,2}\d){6,16}(?![a-z0-9:])")
NOT_A_PHONE = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?(?: \d+)?|\d\d?[-.]\d\d?[-.]\d{4}(?: \d+)?")


def find(text: str, folded: str, setting: Setting, *, phones: bool) -> Iterator[Found]:
    for match in EMAIL.finditer(folded):
        yield Found("email", *match.span(), (match[0],))
    for match in URL.finditer(folded):
        # A path keeps its case.
        typed = text[slice(*match.span())]
        address = typed if typed.isascii() else match[0]
        yield Found("url", *match.span(), (address if "://" in address else f"https://{address}",))
    for match in PHONE.finditer(folded) if phones else ():
        if not NOT_A_PHONE.fullmatch(match[0]):
            number = _phone(match[0], setting.region)
            readings = (number,) if number else ()
            yield Found("phone", *match.span(), readings, None if number else "phone")


def _phone(typed: str, region: str | None) -> str | None:
    """E.164 where the country is known, and otherwise the digits: a prefix would be a guess."""
    digits = re.sub(r"\D", "", typed)
    try:
        number = phonenumbers.parse(typed, region)
    except phonenumbers.NumberParseException:
        return None if typed.startswith("+") else digits
    whole = phonenumbers.ValidationResult.IS_POSSIBLE
    possible = phonenumbers.is_possible_number_with_reason(number) == whole
    if phonenumbers.is_valid_number(number) or (possible and typed.startswith("+")):
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return None if typed.startswith("+") else digits
