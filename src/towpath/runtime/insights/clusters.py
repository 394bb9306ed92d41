"""Groups what visitors asked for by its meaning."""

import time
from collections import Counter

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.model import Encoder
from towpath.language.text import lexicon

ALIKE = 0.55
"""The cosine, or with no encoder the share of content words, at which two mean much the same."""
MOST_TEXTS = 1000


def group(
    texts: Counter[str], encoder: Encoder | None, seconds: float
) -> tuple[list[Counter[str]], int]:
    """The groups, the largest first, and how many messages are in none.

    The commonest wordings are read first. The encoder remembers them, so that a call which runs
    out of time gets further when it is made again.
    """
    deadline = time.monotonic() + seconds
    groups: list[Counter[str]] = []
    vectors: list[Matrix] = []
    words: list[set[str]] = []
    for text, count in texts.most_common(MOST_TEXTS):
        if time.monotonic() > deadline:
            break
        own = set(lexicon.content(lexicon.fold(text))) or {text}
        if encoder:
            vector = encoder.embed(text)
            likeness = np.array(vectors) @ vector if vectors else np.zeros(0)
        else:
            likeness = np.array([2 * len(own & each) / (len(own) + len(each)) for each in words])
        if likeness.max(initial=0) >= ALIKE:
            groups[int(likeness.argmax())][text] = count
        else:
            groups.append(Counter({text: count}))
            words.append(own)
            vectors += [vector] if encoder else []
    groups.sort(key=Counter.total, reverse=True)
    return groups, texts.total() - sum(map(Counter.total, groups))
