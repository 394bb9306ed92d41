"""What a passage is called: in an app's files, and where it is offered to a visitor."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from towpath import cache
from towpath.core.model.text import fold
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.read.headings import MARKED
from towpath.corpus.search.lines import PassageLine, size
from towpath.corpus.search.passages import Passage, cut

LONGEST_OPENING, LONGEST_LABEL = 40, 90


def of(note_set: NoteSet) -> list[tuple[str, Passage]]:
    """Every passage of the notes, with its name."""
    passages = [each for path, note in note_set.notes.items() for each in cut(path, note)]
    return list(zip(_names(passages), passages, strict=True))


def _names(passages: Sequence[Passage]) -> Iterator[str]:
    """`note.md#Heading`, after those above it if the note has that heading twice.

    Later passages under the same heading add their first words.
    """
    seen: Counter[str] = Counter()
    uses = Counter((path, own[-1:]) for path, own in {(e.path, e.headings) for e in passages})
    for each in passages:
        is_shared = uses[each.path, each.headings[-1:]] > 1
        name = "#".join([each.path, *(each.headings if is_shared else each.headings[-1:])])
        seen[name] += 1
        if seen[name] > 1:
            name += f"#{_clipped(each.lines[0].text, LONGEST_OPENING)}"
            seen[name] += 1
        yield name + f" ({seen[name]})" * (seen[name] > 1)


def digest(passage: Passage) -> str:
    return cache.digest(passage.note.title, *passage.headings, passage.text)[:12]


def key(question: str) -> str:
    """The same for two questions that differ only in case, spacing or punctuation."""
    return re.sub(r"[^\w#+]", "", fold(without_its_mark(question)))


def without_its_mark(question: str) -> str:
    return re.sub(rf"^(?:{MARKED}|\d+[.、)]) *", "", question)


def labels(offered: Sequence[tuple[Passage, PassageLine, bool]]) -> list[str]:
    """Each passage comes with the line that fits best, and whether it opens its section."""
    captions = [_clipped(without_its_mark(e.caption), LONGEST_LABEL) for e, _, _ in offered]
    found = []
    for caption, (passage, line, opens) in zip(captions, offered, strict=True):
        rivals = [each for each, _, _ in offered if each.caption == passage.caption]
        if len({each.note.title for each in rivals}) == len(rivals) > 1:
            found.append(_clipped(f"{passage.note.title}: {caption}", LONGEST_LABEL))
        elif not (opens or passage.is_an_answer) or captions.count(caption) > 1:
            opening = next(filter(None, line.block.cells), line.text)
            found.append(f"{_clipped(caption, 60)} – {_clipped(opening, LONGEST_OPENING)}")
        else:
            found.append(caption)
    return [
        f"{label} ({passage.path})" if found.count(label) > 1 else label
        for label, (passage, _, _) in zip(found, offered, strict=True)
    ]


def _clipped(text: str, longest: int) -> str:
    text = " ".join(text.split())
    if size(text) <= longest:
        return text
    kept = text[: int(longest * len(text) / size(text))]
    return (kept.rpartition(" ")[0] if " " in kept[-15:] else kept).rstrip(",;:，、；：") + "…"
