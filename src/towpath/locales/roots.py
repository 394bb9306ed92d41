"""The root of a word, so that "repairs" and "repairing" match "repair"."""

import re

import Stemmer

from towpath.locales import scope

SHORTEST_IN_A_COMPOUND = 4


@scope.cache(50_000)
def word_root(word: str) -> str:
    profile = scope.profile_of(word)
    if profile.stemmer is None:
        return word
    # A stemmer is not safe to share between threads, and is cheap to make.
    return re.sub(profile.stem_ending, "", Stemmer.Stemmer(profile.stemmer, 0).stemWord(word))
