"""A small network over the encoder's tokens: the kind of a message, and the part that matters.

`forward` uses only what numpy arrays and torch tensors both have, so benchmarks/fit_kinds.py
trains the very code that runs here.
"""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.tokens import Tokens, unit
from towpath.locales.roots import word_root

Asked = Literal["opening", "text", "typed", "options", "yes_no", "card", "outcome", "event"]
Kind = Literal[
    "value", "change", "yes", "no", "maybe", "unknown", "any", "private", "none", "question",
    "request", "amend", "person", "complaint", "quit", "restart", "undo", "keep", "enough", "wait",
    "puzzled", "help", "bot", "hello", "thanks", "bye", "remark",
]  # fmt: skip
ASKED: tuple[Asked, ...] = get_args(Asked)
KINDS: tuple[Kind, ...] = get_args(Kind)
MARKS = START, END, INSIDE, VERB, OBJECT = range(5)
REACHES = (1, 2, 1)
"""How far to each side a token looks, in each layer."""


class Inputs(NamedTuple):
    """Of one message, or of a batch. The first three have a row for each token."""

    vectors: Matrix
    terms: Matrix
    shapes: Matrix
    meaning: Matrix
    question: Matrix
    asked: Matrix


def terms(message: Tokens) -> list[tuple[str, str, str]]:
    """Each word, alone and with either neighbour."""
    words = ["^", *("0" if word[0].isdigit() else word for word in message.words), "$"]
    return [
        (words[at], " ".join(words[at - 1 : at + 1]), "_".join(words[at : at + 2]))
        for at in range(1, len(words) - 1)
    ]


def inputs(
    message: Tokens, asked: Asked, question: Tokens | None, vocabulary: Mapping[str, int]
) -> Inputs:
    meaning = _meaning(message)
    vectors = message.vectors
    if message.meaning is not None:
        vectors = np.hstack([vectors, unit(message.senses)])
    return Inputs(
        vectors,
        np.array([[vocabulary.get(term, 0) for term in each] for each in terms(message)]),
        np.column_stack([_looks(message), *_pieces(message), _echoes(message, question)]).astype(
            np.float32
        ),
        meaning,
        _meaning(question) if question else 0 * meaning,
        np.eye(len(ASKED), dtype=np.float32)[ASKED.index(asked)],
    )


def _meaning(sentence: Tokens) -> Matrix:
    return unit(sentence.vectors.sum(axis=0)) if sentence.meaning is None else sentence.meaning


def _looks(message: Tokens) -> Matrix:
    text, count = message.sentence.text, len(message.spans)
    return np.array(
        [
            (
                1,
                at == 0,
                at == count - 1,
                at / count,
                1 / count,
                at > 0 and text[start].isupper(),
                text[start].isalnum(),
                text[start].isascii(),
                text[start - 1 : start].isspace(),
            )
            for at, (start, _) in enumerate(message.spans)
        ],
        np.float32,
    )


def _pieces(message: Tokens) -> tuple[Matrix, Matrix]:
    """Whether a token is in one piece with the one before, and the one after, as in a Han word."""
    same = (message.vectors[1:] == message.vectors[:-1]).all(axis=1)
    return np.append(False, same), np.append(same, False)


def _echoes(message: Tokens, question: Tokens | None) -> Matrix:
    """How nearly each word repeats one of the question's."""
    if question is None:
        return np.zeros((len(message.words), 3), np.float32)
    asked = set(map(word_root, question.words))
    return np.column_stack(
        [
            [word_root(word) in asked for word in message.words],
            (message.vectors @ question.vectors.T).max(axis=1),
            (unit(message.senses) @ unit(question.senses).T).max(axis=1),
        ]
    )


def forward(
    weights: Mapping[str, Any], given: Inputs, drop: Callable[[Any], Any] = lambda each: each
) -> tuple[Any, Any]:
    """The logits of the kinds, and each token's of the marks."""
    w, present = weights, given.shapes[..., :1]
    context = given.asked @ w["asked"] + drop(given.question) @ w["question"]
    hidden = drop(given.vectors) @ w["vectors"] + given.shapes @ w["shapes"]
    hidden = hidden + drop(w["terms"][given.terms].sum(-2)) @ w["spread"] + context[..., None, :]
    hidden = hidden.clip(0) * present
    for layer, reach in enumerate(REACHES):
        own, seen = w[f"layer{layer}"], drop(hidden)
        mixed = seen @ own[0] + (seen.sum(-2) / present.sum(-2) @ own[1])[..., None, :]
        mixed[..., reach:, :] += seen[..., :-reach, :] @ own[2]
        mixed[..., :-reach, :] += seen[..., reach:, :] @ own[3]
        hidden = hidden + (mixed + w["biases"][layer]).clip(0) * present
    pools = hidden.sum(-2) / present.sum(-2), ((hidden**4).sum(-2) + 1e-6) ** 0.25
    whole = (
        sum(drop(each) @ w["pools"][at] for at, each in enumerate(pools))
        + drop(given.meaning) @ w["meaning"]
        + drop(given.meaning * given.question) @ w["agreement"]
        + given.asked @ w["asked_again"]
    )
    return drop(whole.clip(0)) @ w["kinds"] + given.asked @ w["priors"], hidden @ w["marks"]


def span_logits(marks: Any) -> Any:
    """For a value that runs from the row's token to the column's. Half of these are no spans."""
    through = marks[..., INSIDE].cumsum(-1)
    opening = marks[..., START] - through + marks[..., INSIDE]
    return opening[..., :, None] + (marks[..., END] + through)[..., None, :]
