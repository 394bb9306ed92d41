"""A corpus's passages, with their terms and vectors, and which of them a grant may read."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import PurePosixPath

import numpy as np

from towpath.core.model.access import Grant, path_of
from towpath.core.model.wordings import NO_WORDINGS, Wordings
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search import sections, vectors
from towpath.corpus.search.bm25 import Mask, Postings, terms
from towpath.corpus.search.passages import Passage
from towpath.corpus.search.rankers import Manner, PairReader, Rankers
from towpath.corpus.search.references import References
from towpath.corpus.search.vectors import Embedder
from towpath.locales import scope

MOST_GRANTS = 64


class Index:
    def __init__(
        self,
        note_set: NoteSet,
        encoder: Embedder | None,
        manner: Manner,
        wordings: Wordings = NO_WORDINGS,
    ) -> None:
        self.note_set, self.encoder, self.references = note_set, encoder, References(note_set)
        self.manner = manner
        self.rankers: dict[str, Rankers] = {}
        """By language, once they have arrived."""
        named = sections.of(note_set)
        self.names, self.passages = [name for name, _ in named], [each for _, each in named]
        self.named = {name: number for number, name in enumerate(self.names)}
        self.questions = [wordings.of(name, sections.digest(each)) for name, each in named]
        """What visitors are known or likely to ask of each passage."""
        self.wordings = [
            [*own, *(() if each.first else each.note.names)]
            for each, own in zip(self.passages, self.questions, strict=True)
        ]
        """With a note's keywords, which stand for its first passage."""
        self.languages = np.array([each.language for each in self.passages], str)
        self.leads = np.array([each.first == 0 for each in self.passages], np.float32)
        self.owners = np.cumsum(self.leads, dtype=np.intp) - 1
        """Each passage's note, as a number."""
        places = [(each.path, each.headings) for each in self.passages]
        self.opens = np.array([a != b for a, b in pairwise([None, *places])], bool)
        """Whether each is the first under its heading."""
        self.opens_an_answer = self.opens & np.array([e.is_an_answer for e in self.passages], bool)
        parts = enumerate(pairwise([None, *self.passages]))
        firsts = [n for n, (a, b) in parts if self.opens[n] or not (a and b and b.continues(a))]
        self.families = np.array([*firsts, len(self.passages)])
        """Where each run of passages starts that is one answer, or one table."""
        self._index_questions(wordings)
        self._masks: dict[object, Mask] = {}
        self._numbers: dict[str, list[int]] = defaultdict(list)
        for number, each in enumerate(self.passages):
            self._numbers[each.path].append(number)

        # Each passage has a row for all of it, its caption, each wording and each line.
        rows = [
            [f"{each.caption}\n{each.text}", each.caption, *own, *(e.text for e in each.lines)]
            for each, own in zip(self.passages, self.wordings, strict=True)
        ]
        self.starts = np.array([*accumulate(map(len, rows), initial=0)])
        self.line_starts = self.starts[1:] - [len(each.lines) for each in self.passages]
        self._index_terms(rows)
        self.small_talk = list(_chatter())
        self.vectors = self.chatter = None
        if encoder and rows:
            by_note = {
                path: [text for number in numbers for text in rows[number]]
                for path, numbers in self._numbers.items()
            }
            self.vectors = vectors.of_notes(note_set.folder, by_note, encoder)
            self.chatter = np.stack([encoder.embed(text) for text in self.small_talk])

    def add_rankers(self, language: str, reranker: PairReader, retriever: Embedder | None) -> None:
        found = None
        if retriever:
            own = np.flatnonzero(self.languages == language)
            texts: dict[str, list[str]] = defaultdict(list)
            for each in (self.passages[number] for number in own):
                texts[each.path].append(f"{each.caption}\n{each.text}")
            rows = vectors.of_notes(self.note_set.folder, texts, retriever)
            found = np.zeros((len(self.passages), rows.shape[1]), np.float32)
            found[own] = rows
        self.rankers[language] = Rankers(reranker, retriever, found)

    def asked_as(self, question: str) -> list[list[int]]:
        """The passages that the owner kept it for, those that it heads, and those of an LLM's."""
        return [each.get(sections.key(question), []) for each in self._asked]

    def _index_questions(self, wordings: Wordings) -> None:
        self._asked: list[dict[str, list[int]]] = [{}, {}, {}]
        for number, (name, each) in enumerate(zip(self.names, self.passages, strict=True)):
            heading = [each.caption] if self.opens_an_answer[number] else []
            tiers = (wordings.kept.get(name, ()), heading, self.questions[number])
            for asked, questions in zip(self._asked, tiers, strict=True):
                for key in {*map(sections.key, questions)} - {""}:
                    asked.setdefault(key, []).append(number)

    def _index_terms(self, rows: list[list[str]]) -> None:
        wholes: list[list[str]] = []
        parts: list[list[str]] = []
        titles: list[list[str]] = []
        for passage, (_, *rest), own in zip(self.passages, rows, self.questions, strict=True):
            with scope.switched_to(passage.locale):
                names = terms("\n".join(_names(passage)))
                wholes.append([*names, *terms(passage.text), *{*terms("\n".join(own))}])
                parts += [[], *([*{*names, *terms(text)}] for text in rest)]
                titles.append(_title_terms(passage))
        self.postings, self.row_postings = Postings(wholes), Postings(parts)
        self.titles = Postings(titles)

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
    for locale in dict.fromkeys([*scope.applying(), *scope.current().served]):
        yield from locale.read("words")["background"]
        yield from locale.read("notes")["chatter"]


def _names(passage: Passage) -> list[str]:
    return [passage.note.title, *passage.headings, *(() if passage.first else passage.note.names)]


def _title_terms(passage: Passage) -> list[str]:
    note = passage.note
    return [*{*terms("\n".join([note.title, *note.names, PurePosixPath(passage.path).stem]))}]
