"""People leave out accents, or type them as two letters. Word lists are written with them."""

import re
from collections.abc import Mapping
from typing import Any

from towpath.core.model.profile import Profile
from towpath.locales.layers import BY_MEANING

AS_WRITTEN = (*BY_MEANING, "tables", "synonyms")
"""These hold words and sentences, and no patterns."""
_PIECE = re.compile(r"\\.|\[(?:\\.|[^]])*]|.", re.DOTALL)


def of_word(word: str, profile: Profile) -> list[str]:
    ways = (word, word.translate(str.maketrans(profile.also_typed)))
    return [*dict.fromkeys(each.translate(str.maketrans(profile.read_as)) for each in ways)]


def in_patterns(content: Any, profile: Profile) -> Any:
    """So that they match a folded message."""
    if not (profile.read_as or profile.also_typed):
        return content
    if isinstance(content, Mapping):
        return {k: e if k in AS_WRITTEN else in_patterns(e, profile) for k, e in content.items()}
    if isinstance(content, list):
        return [in_patterns(each, profile) for each in content]
    if not isinstance(content, str):
        return content

    def either_way(piece: re.Match[str]) -> str:
        other = profile.also_typed.get(piece[0])
        return f"(?:{piece[0]}|{other})" if other else piece[0]

    return _PIECE.sub(either_way, content).translate(str.maketrans(profile.read_as))
