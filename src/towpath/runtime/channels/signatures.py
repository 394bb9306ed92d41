"""A mail without its signature, whose name and numbers would be read as part of the request."""

import re

MOST_LINES, LONGEST_LINE, LONGEST_LINK_WORD = 12, 120, 3
CONTACT = re.compile(r"\S+@\S+|(?:https?://|www\.)\S+|\+?\d(?:[ ().-]{0,2}\d){6,}")


def without_signature(text: str, sender: str) -> str:
    """It starts at a line that is the sender's name. If any more is said below, all is kept."""
    lines, names = [each.strip() for each in text.strip().splitlines()], _words(sender)
    for number in range(max(len(lines) - MOST_LINES, 1), len(lines)):
        above, own = lines[:number], _words(lines[number])
        is_set_apart = "" in above[-2:] or above[-1].endswith(",")
        if own and own <= names and is_set_apart and all(map(_says_nothing, lines[number + 1 :])):
            body = "\n".join(above).strip()
            return text if body.endswith((":", "：")) else body
    return text


def _says_nothing(line: str) -> bool:
    """A way to reach them, or a name with capitals, such as "Head of Sales"."""
    if len(line) > LONGEST_LINE:
        return False
    rest, contacts = CONTACT.subn("", line)
    words = re.findall(r"[^\W\d_]+", rest)
    if contacts and len(words) <= contacts:
        return True
    telling = (*words[:1], *words[-1:], *(each for each in words if len(each) > LONGEST_LINK_WORD))
    is_named = all(each[0].isupper() for each in telling)
    return is_named and not re.match(r"(?i)p\.? ?s\b", line)


def _words(line: str) -> set[str]:
    return {*re.findall(r"\w+", line.casefold())}
