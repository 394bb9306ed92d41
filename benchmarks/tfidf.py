"""The baseline: TF-IDF with logistic regression for the task, and known values looked up."""

import re

import numpy as np

from towpath.core.model.text import pick
from towpath.language.text.lexicon import fold, phrase
from towpath.language.text.tfidf import TermIndex

STEPS, PENALTY = 300, 0.01


class Baseline:
    def __init__(self, app):
        self.app, self.names = app, list(app.tasks)
        labelled = [
            (fold(text), number)
            for number, task in enumerate(app.tasks.values())
            for text in (pick(task.about, "en"), *(each.text for each in task.examples))
        ]
        self._index = TermIndex([text for text, _ in labelled])
        gram = np.stack([self._index.cosines(text) for text, _ in labelled])
        targets = np.eye(len(self.names))[[number for _, number in labelled]]
        # The weights are a sum of the examples, so gradient descent can work on its coefficients.
        self._dual = np.zeros_like(targets)
        for _ in range(STEPS):
            self._dual += targets - _softmax(gram @ self._dual) - PENALTY * self._dual

    def rank(self, text):
        """The tasks, best first, and the probability of the first."""
        shares = _softmax(self._index.cosines(fold(text)) @ self._dual)
        return [self.names[n] for n in np.argsort(-shares)], shares.max()

    def values(self, name, text):
        """The longest option or example value of each slot that stands in the text."""
        task, found = self.app.tasks[name], {}
        for slot in task.slots.values():
            known = [option.id for option in slot.options]
            known += [
                v for e in (*task.examples, *task.follow_ups) for v in e.slots.get(slot.name, ())
            ]
            if present := [v for v in map(str, known) if re.search(phrase(v), fold(text))]:
                found[slot.name] = max(present, key=len)
        return found


def _softmax(logits):
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
