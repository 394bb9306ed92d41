"""Reads the locales' labelled messages. docs/labelled-messages.md has their format."""

import re
from dataclasses import dataclass
from pathlib import Path

import towpath.locales
from towpath.language.local.kinds.network import ASKED, KINDS

FILES = sorted(Path(towpath.locales.__file__).parent.glob("*/messages/*.txt"))


@dataclass(frozen=True)
class Labelled:
    language: str
    asked: str
    question: str
    kind: str
    marked: str

    @property
    def text(self):
        return re.sub(r"[\[\]<>]", "", self.marked)

    def spans(self, brackets):
        """Where the words between "[]" or "<>" stand in the text."""
        opening, closing = map(re.escape, brackets)
        return [
            tuple(len(re.sub(r"[\[\]<>]", "", self.marked[:at])) for at in match.span())
            for match in re.finditer(f"{opening}.+?{closing}", self.marked)
        ]


def messages(files=FILES):
    for file in files:
        asked = question = None
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            label, _, text = line.strip().partition(": ")
            heading = label.removeprefix("# ").split()
            if label.startswith("# ") and set(heading) <= set(ASKED) and text:
                asked, question = heading, text
            elif label in KINDS and text and asked:
                language = file.parent.parent.name
                yield from (Labelled(language, each, question, label, text) for each in asked)
            elif line.strip():
                raise ValueError(f"{file}:{number} is neither a question nor a labelled reply.")
