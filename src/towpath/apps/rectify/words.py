"""The app's YAML files beside `app.yaml`, and its words in one language."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


@cache
def read(name: str) -> Any:
    return YAML(typ="safe", pure=True).load(Path(__file__).with_name(f"{name}.yaml"))


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, path: str, /, **values: object) -> str:
        return self.wordings(path, **values)[0]

    def found_in(self, text: str, path: str) -> bool:
        """For an entry that is a pattern. It is tried in both languages, since people mix them."""
        patterns = (Words(language)(path) for language in ("en", "zh"))
        return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)

    def wordings(self, path: str, /, **values: object) -> list[str]:
        entry = read("words")
        for key in path.split("."):
            entry = entry[key]
        own = entry[self.language]
        return [each.format(**values) for each in (own if isinstance(own, list) else [own])]
