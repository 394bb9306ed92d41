"""Naive Bayes over a table's rows, with no allowance for slips: what an interview must beat."""

import numpy as np

SMOOTHING = 0.1


class NaiveBayes:
    """It stops once the leader has `sure`. Unless `greedy`, it asks from left to right."""

    def __init__(self, rows, sure, greedy):
        self.sure, self.greedy = sure, greedy
        self.names, owners = np.unique([row[0] for row in rows], return_inverse=True)
        self.prior = np.bincount(owners) / len(rows)
        self.columns = {}
        for column in range(1, len(rows[0])):
            cells = np.array([row[column] for row in rows])
            values = sorted(set(cells) - {""})
            counts = np.array([np.bincount(owners, cells == each) for each in values]) + SMOOTHING
            self.columns[column] = values, counts / counts.sum(axis=0)

    def play(self, case):
        """The number of questions, and the candidates from the likeliest down."""
        support, left = self.prior, list(self.columns)
        while left and support.max() < self.sure:
            best = np.argmax([self.gain(each, support) for each in left]) if self.greedy else 0
            column = left.pop(best)
            values, likelihood = self.columns[column]
            if case[column] in values:
                support = support * likelihood[values.index(case[column])]
                support /= support.sum()
        return len(self.columns) - len(left), list(self.names[np.argsort(-support, kind="stable")])

    def gain(self, column, support):
        likelihood = self.columns[column][1]
        return entropy(likelihood @ support) - entropy(likelihood) @ support


def entropy(chances):
    return -(chances * np.log2(chances)).sum(axis=0)
