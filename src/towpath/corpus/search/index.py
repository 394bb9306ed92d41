"""A corpus's passages, with their terms and vectors, and which of them a grant may read."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import PurePosixPath

import numpy as np

from towpath import locales
from towpath.core.model.access import Grant, path_of
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search import passages, vectors
from towpath.corpus.search.bm25 import Mask, Postings, told
from towpath.corpus.search.passages import Passage, size
from towpath.corpus.search.references import References
from towpath.corpus.search.vectors import Embedder
from towpath.locales import scope

MOST_GRANTS = 64


class Index:
    def __init__(self, note_set: NoteSet, encoder: Embedder | None) -> None:
        self.note_set, self.encoder, self.references = note_set, encoder, References(note_set)
        self.passages = [
            passage for path, note in note_set.notes.items() for passage in passages.cut(path, note)
        ]
        self.postings = Postings(told("\n".join([*_names(e), e.text])) for e in self.passages)
        self.titles = Postings(map(_title_terms, self.passages))
        self.scripts = np.array([each.script for each in self.passages], str)
        self.leads = np.array([each.first == 0 for each in self.passages], np.float32)
        self.owners = np.cumsum(self.leads, dtype=np.intp) - 1
        """Each passage's note, as a number."""
        self.substance = np.array([min(size(e.text) / 200, 1) for e in self.passages], np.float32)
        self._masks: dict[object, Mask] = {}
        self._numbers: dict[str, list[int]] = defaultdict(list)

        # Each passage has a row for its caption, and then one for each sentence.
        self.starts = np.array(
            [*accumulate((1 + len(e.sentences) for e in self.passages), initial=0)]
        )
        rows: dict[str, list[str]] = defaultdict(list)
        for number, each in enumerate(self.passages):
            self._numbers[each.path].append(number)
            rows[each.path] += [each.caption, *(sentence.text for sentence in each.sentences)]
        self.vectors = self.chatter = None
        if encoder and rows:
            self.vectors = vectors.of_notes(note_set.folder, rows, encoder)
            # A word or two alone is close to any question that has them, and answers none.
            sizes = np.array([size(text) for own in rows.values() for text in own], np.float32)
            sizes[self.starts[:-1]] = np.inf
            self.vectors *= np.minimum(0.75 + sizes / 200, 1)[:, None]
            self.chatter = np.stack([encoder.embed(text) for text in _chatter()])

    def numbers(self, place: str) -> list[int]:
        """Of a note's passages."""
        return self._numbers.get(place) or self._numbers.get(path_of(place), [])

    def readable(self, grant: Grant) -> Mask:
        key = (grant.snapshot.reads, grant.today.reads, grant.forbidden)
        if (mask := self._masks.get(key)) is None:
            paths = set(filter(grant.may_read, self.note_set.notes))
            allowed = (
                each.path in paths
                and not (grant.forbidden and grant.forbids("\n".join([*_names(each), each.text])))
                for each in self.passages
            )
            mask = np.fromiter(allowed, bool, len(self.passages))
            self._masks = {**(self._masks if len(self._masks) < MOST_GRANTS else {}), key: mask}
        return mask


def _chatter() -> Iterator[str]:
    for language in scope.languages():
        yield from locales.read(language, "words")["background"]
        yield from locales.read(language, "notes")["chatter"]


def _names(passage: Passage) -> list[str]:
    return [passage.note.title, *passage.headings, *(() if passage.first else passage.note.names)]


def _title_terms(passage: Passage) -> list[str]:
    note = passage.note
    return [*{*told("\n".join([note.title, *note.names, PurePosixPath(passage.path).stem]))}]
