"""The prompts. Each is a file of named parts, and its version is the hash of their text."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Prompt:
    parts: dict[str, str]

    @property
    def text(self) -> str:
        return "\n\n".join(self.parts.values())

    @property
    def version(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:8]


@cache
def prompt(name: str) -> Prompt:
    source = (files(__name__) / f"{name}.md").read_text("utf-8")
    _, *pieces = re.split(r"^## (\w+)\n", source, flags=re.MULTILINE)
    return Prompt(dict(zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True)))
