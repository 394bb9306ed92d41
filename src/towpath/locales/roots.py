"""The root of a word, so that "repairs" and "repairing" match "repair"."""

import Stemmer

from towpath.locales import scope


@scope.cache(50_000)
def word_root(word: str) -> str:
    algorithm = scope.profile_of(word).stemmer
    # A stemmer is not safe to share between threads, and is cheap to make.
    return str(Stemmer.Stemmer(algorithm, 0).stemWord(word)) if algorithm else word
