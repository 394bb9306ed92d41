"""The languages that Towpath speaks. Each is a folder, which docs/languages.md describes.

A file is read in layers: what all languages share, the bundled folder, and the app's own.
"""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from towpath.core.model.app import App
from towpath.core.model.profile import OwnLocale, Profile
from towpath.core.model.text import fold
from towpath.core.model.voice import Phrasebook, StemRule, Voice
from towpath.locales import layers, spelling

SHARED = "shared"
FILES = ("profile", "phrases", "words", "grammar", "lines", "notes", "ghosts", "tables", "visitors")
LISTS = ("words", "lines", "notes")
"""These hold what the engine listens for. A list that a language leaves out is empty."""

Content = Mapping[str, Any]


@cache
def written(folder: str, name: str) -> Content:
    """One bundled file as it stands. Empty if there is none."""
    file = files(__name__) / folder / f"{name}.yaml"
    return YAML(typ="safe", pure=True).load(file.read_text("utf-8")) if file.is_file() else {}


UNNAMED: tuple[str, ...] = tuple(written(SHARED, "languages")["unnamed"])
"""The languages of an app that names none."""
DEFAULT = UNNAMED[0]
"""The language of the console, and of text whose language cannot be told."""
_FOLDERS = (each.name for each in files(__name__).iterdir() if (each / "profile.yaml").is_file())
LANGUAGES = tuple(sorted(_FOLDERS, key=lambda language: (language != DEFAULT, language)))


class Locale:
    """One language, as one app has it. Use `of` or `named`, which read each file once."""

    def __init__(self, language: str, own: OwnLocale | None) -> None:
        self.language, self._own = language, own.files if own else {}
        self._read: dict[str, Content] = {}

    def given(self, name: str) -> Content:
        """What has been written for this very language."""
        return layers.merged(written(self.language, name), self._own.get(name, {}))

    def read(self, name: str) -> Content:
        if name not in self._read:
            content = layers.merged(self._lowest(name), written(SHARED, name), self.given(name))
            if name in (*LISTS, "grammar"):
                content = spelling.in_patterns(content, self.profile)
            self._read[name] = content
        return self._read[name]

    def _lowest(self, name: str) -> Content:
        if self.language == DEFAULT or name in ("profile", "grammar", "ghosts"):
            return {}
        if name not in LISTS:
            return {} if self.language in LANGUAGES else written(DEFAULT, name)
        empty = layers.emptied(written(DEFAULT, name))
        if name == "words" and self.language not in LANGUAGES:
            return layers.merged(empty, layers.words_of_buttons(self.phrasebook))
        return empty

    @cached_property
    def profile(self) -> Profile:
        return Profile(language=self.language, **self.read("profile"))

    @cached_property
    def phrasebook(self) -> Phrasebook:
        content, ghosts = self.read("phrases"), self.read("ghosts")
        stems = content["stems"]
        return Phrasebook(
            profile=self.profile,
            phrases=dict(_flatten(content["phrases"])),
            stem_rules=[StemRule(**rule) for rule in stems["rules"]],
            probe_rules=[StemRule(**rule) for rule in stems["probes"]],
            stem_limit=stems["limit"],
            robotic=stems["robotic"],
            announcing=stems["announcing"],
            negating=stems["negating"],
            article=stems["article"],
            ghost_limit=ghosts["limit"],
            pushy=ghosts["pushy"],
            page=content["page"],
        )

    @property
    def voice(self) -> Voice:
        return Voice(self.phrasebook, self.language)

    def spellings(self, table: Mapping[str, Any]) -> dict[str, Any]:
        """A table of words, under each way in which a folded message may hold them."""
        ways = ((spelling.of_word(fold(str(word)), self.profile), e) for word, e in table.items())
        return {word: value for words, value in ways for word in words}


def named(language: str = DEFAULT, own: OwnLocale | None = None) -> Locale:
    return _locale(language, own)


def of(app: App, language: str | None = None) -> Locale:
    """With no language, the app's first."""
    language = language or app.languages[0]
    return _locale(language, app.own_locales.get(language))


_locale = lru_cache(maxsize=256)(Locale)


def _flatten(tree: Content, prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, node in tree.items():
        if isinstance(node, Mapping):
            yield from _flatten(node, f"{prefix}{name}.")
        else:
            yield prefix + name, node if isinstance(node, list) else [node]
