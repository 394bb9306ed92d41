"""The languages that Towpath speaks. Each is a folder of these files:

profile.yaml   how it is written: script, spacing, stemmer, numerals and capitals
phrases.yaml   what the engine says
words.yaml     what the engine looks for in a message
grammar.yaml   how dates, times and numbers are written
tables.yaml    how a table's cells are written
notes.yaml     what a search of the notes leaves out
ghosts.yaml    how a waypoint becomes a visitor's message
visitors.yaml  what simulated visitors say
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from towpath.core.model.profile import Profile
from towpath.core.model.voice import Phrasebook, StemRule

DEFAULT = "en"
"""The language of the console, and of text whose language cannot be told."""
_FOLDERS = (each.name for each in files(__name__).iterdir() if (each / "profile.yaml").is_file())
LANGUAGES = tuple(sorted(_FOLDERS, key=lambda language: (language != DEFAULT, language)))


@cache
def read(language: str, name: str) -> Mapping[str, Any]:
    source = (files(__name__) / language / f"{name}.yaml").read_text("utf-8")
    content: Mapping[str, Any] = YAML(typ="safe", pure=True).load(source)
    return content


@cache
def profile(language: str) -> Profile:
    return Profile(language=language, **read(language, "profile"))


@cache
def phrasebook(language: str) -> Phrasebook:
    content = read(language, "phrases")
    stems = content["stems"]
    return Phrasebook(
        profile=profile(language),
        phrases=dict(_flatten(content["phrases"])),
        stem_rules=[StemRule(**rule) for rule in stems["rules"]],
        probe_rules=[StemRule(**rule) for rule in stems["probes"]],
        stem_limit=stems["limit"],
        robotic=stems["robotic"],
        announcing=stems["announcing"],
        negating=stems["negating"],
        article=stems["article"],
        ghost_limit=read(language, "ghosts")["limit"],
        pushy=read(language, "ghosts")["pushy"],
        page=content["page"],
    )


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, node in tree.items():
        if isinstance(node, Mapping):
            yield from _flatten(node, f"{prefix}{name}.")
        else:
            yield prefix + name, node if isinstance(node, list) else [node]
