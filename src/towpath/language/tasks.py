"""Which task a message asks for, and how sure that is.

Kernel ridge regression over the app's own examples scores each task. Those scores shrink with
fewer examples, so they are no confidence yet. A small softmax turns them into probabilities, with
"none of these" as one more outcome. Its weights are fitted once, over many apps and sizes, by
benchmarks/calibrate.py.
"""

import json
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from towpath import locales
from towpath.core.app import App, Task
from towpath.core.text import has_han, spell_out
from towpath.language.encoder import Encoder
from towpath.language.lexicon import content, fold
from towpath.language.options import stem
from towpath.language.terms import TermIndex
from towpath.language.weights import Matrix

RIDGE = 0.1
SURE = 0.9
"""The confidence that it takes to override a rule, or to doubt a plausible answer."""
RESEMBLES = 0.55
"""A background sentence this close to an example may be something that the app does serve."""
MOST_DESCRIBED = 12


@dataclass(frozen=True)
class Ranking:
    likeliest: list[tuple[str, float]]
    """Tasks and declined kinds with their probabilities, best first."""
    none: float

    @property
    def best(self) -> str:
        """Empty if there is nothing to rank."""
        return self.likeliest[0][0] if self.likeliest else ""

    @property
    def summary(self) -> dict[str, float]:
        return {name: round(probability, 2) for name, probability in self.likeliest[:3]}

    @property
    def confidence(self) -> float:
        return self.likeliest[0][1] if self.likeliest else 0.0


class TaskModel:
    def __init__(self, app: App, encoder: Encoder | None, mask: Callable[[str], str]) -> None:
        """`mask` hides a sentence's option values, so that "about BTC" teaches "about ETH" too."""
        self._encoder, self._mask = encoder, mask
        evidence = {name: list(dict.fromkeys(_evidence(task))) for name, task in app.tasks.items()}
        evidence |= {name: list(kind.examples) for name, kind in app.unsupported.items()}
        evidence = {name: list(map(mask, texts)) for name, texts in evidence.items()}
        self.names = list(evidence)
        own = [text for texts in evidence.values() for text in texts]
        background = [
            mask(text)
            for each in locales.LANGUAGES
            for text in locales.read(each, "words")["background"]
        ]
        self._index([*own, *background])
        groups = [
            *evidence.values(),
            [text for text in background if self._foreign(text, len(own))],
        ]
        texts = [text for group in groups for text in group]
        self._index(texts)
        self._vocabularies = [_stems(" ".join(group)) for group in evidence.values()]

        labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        self._members = [labels == number for number in range(len(groups))]
        gram = np.stack([_kernel(self._similarity(text)) for text in texts])
        gram[np.diag_indices(len(texts))] += RIDGE
        self._dual = np.linalg.solve(gram, np.stack(self._members, axis=1).astype(np.float32))
        fitted = json.loads((files(__package__) / "calibration.json").read_bytes())
        self._weights = np.array(fitted["encoder" if encoder else "words"])

    def rank(self, text: str, withheld: Collection[str] = ()) -> Ranking:
        kept = [number for number, name in enumerate(self.names) if name not in withheld]
        names, logits = (
            [self.names[n] for n in kept],
            self.features(text)[[*kept, -1]] @ self._weights,
        )
        odds = np.exp(logits - logits.max())
        *tasks, none = map(float, odds / odds.sum())
        return Ranking(sorted(zip(names, tasks, strict=True), key=lambda x: -x[1]), none)

    def knows(self, name: str, text: str) -> bool:
        """Whether the task's own description and examples have every word of the text."""
        return _stems(self._mask(text)) <= self._vocabularies[self.names.index(name)]

    def features(self, text: str) -> Matrix:
        """A row for each name, and a last one for "none of these"."""
        masked = self._mask(text)
        meaning, wording = self._cosines(masked)
        scores = _kernel((meaning + wording) / 2) @ self._dual
        han = float(has_han(text))
        rows = []
        words = _stems(masked)
        for score, members, known in zip(scores, self._members, self._vocabularies, strict=False):
            scarcity = 1 / math.sqrt(members.sum())
            signs = [score, meaning[members].max(), meaning[members].mean(), wording[members].max()]
            signs += [len(words & known) / (len(words) or 1), min(len(words - known), 3) / 3]
            rows.append([*signs, *(sign * scarcity for sign in signs), scarcity, 0, 0, 0, 0, 0])
        nearest = meaning[self._members[-1]].max(initial=0)
        rows.append([0] * 13 + [1, scores[-1], nearest, math.log(len(self._members)), han])
        return np.array(rows, np.float32)

    def _index(self, texts: Sequence[str]) -> None:
        self._terms = TermIndex([fold(text) for text in texts])
        if self._encoder:
            self._vectors = np.stack([self._encoder.embed(text) for text in texts])

    def _cosines(self, text: str) -> tuple[Matrix, Matrix]:
        wording = self._terms.cosines(fold(text))
        return self._vectors @ self._encoder.embed(text) if self._encoder else wording, wording

    def _similarity(self, text: str) -> Matrix:
        meaning, wording = self._cosines(text)
        return (meaning + wording) / 2

    def _foreign(self, text: str, own: int) -> bool:
        meaning, wording = self._cosines(text)
        return bool(max(meaning[:own].max(initial=0), wording[:own].max(initial=0)) < RESEMBLES)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in content(fold(text)) if not word.isdigit()}


def _kernel(similarity: Matrix) -> Matrix:
    return np.asarray(np.exp(similarity - 1) - math.exp(-1), np.float32)


def _evidence(task: Task) -> Iterator[str]:
    """With few examples or none, what the author wrote about the task has to stand in for them."""
    yield from (example.text for example in task.examples)
    yield from (*task.about.values(), *task.label.values(), spell_out(task.name).lower())
    for language, about in task.about.items() if task.slots else ():
        labels = [
            label.get(language) or label.get("", "")
            for slot in task.slots.values()
            for label in (slot.label, *(option.label for option in slot.options[:MOST_DESCRIBED]))
        ]
        yield f"{about}: {', '.join(filter(None, labels))}"
