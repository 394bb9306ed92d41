"""The option that a reply describes in other words. Two views of its meaning must agree."""

from collections.abc import Mapping

import numpy as np

from towpath.core.model.interview_api import Probe
from towpath.core.model.matrix import Matrix
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.tokens import tokens, unit
from towpath.language.local.interview import quantities
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import denials

MOST_COMPARED = 30
RELATED = 0.25
EACH, TOGETHER = 0.15, 0.55
"""The margins over the next option that the two views need."""


def find(
    sentence: Sentence, probe: Probe, labels: Mapping[str, str], encoder: Encoder
) -> str | None:
    # To the encoder, one amount is much like another.
    is_an_amount = any(each.seconds for each in quantities.find(sentence, 0)) or lexicon.has(
        sentence.folded, "once", "twice", "every"
    )
    if is_an_amount or not 1 < len(labels) <= MOST_COMPARED:
        return None
    names = [[shown, *probe.cues.get(each, ())][:MOST_COMPARED] for each, shown in labels.items()]
    read = [[tokens(name, encoder, is_example=True) for name in each] for each in names]
    options = unit(np.array([np.mean([*map(encoder.embed, own)], axis=0) for own in names]))
    said = tokens(sentence.text, encoder)
    if said.meaning is None or not said.words:
        return None
    whole = _apart(options, said.meaning)
    best = int(whole.argmax())
    matches = np.array(
        [(said.vectors @ np.concatenate([e.vectors for e in own]).T).max(axis=1) for own in read]
    )
    by_word = np.array([_lead(matches, each).max() for each in range(len(labels))])
    margins = [float(_lead(view, best)) for view in (whole, by_word)]
    if min(margins) < EACH or sum(margins) < TOGETHER or options[best] @ said.meaning < RELATED:
        return None
    # "It isn't soaking" is nearest to "wet". A denial must be what leads to the option.
    denied = [each.span() for each in denials(sentence.folded[slice(*sentence.clauses[0])])]
    if denied and _apart(options, encoder.embed(sentence.without(denied).text)).argmax() == best:
        return None
    return [*labels][best]


def _apart(options: Matrix, said: Matrix) -> Matrix:
    """By what tells the options apart. What they have in common is only their subject."""
    subject = options.mean(axis=0)
    return np.asarray(unit(options - subject) @ unit(said - subject * (said @ unit(subject))))


def _lead(scores: Matrix, one: int) -> Matrix:
    return np.asarray(scores[one] - np.delete(scores, one, axis=0).max(axis=0))
