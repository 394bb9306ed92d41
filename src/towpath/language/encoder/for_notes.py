"""The models that only an app with notes needs. Each is loaded once in a process."""

import logging
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

from towpath.core.model.profile import Profile
from towpath.language.encoder import transformer
from towpath.language.encoder.reranker import Reranker
from towpath.language.encoder.retriever import Retriever

CONFIG = "config.json"
Find: TypeAlias = Callable[[str, list[str]], Path | None]

log = logging.getLogger(__name__)
_loading = threading.Lock()


@dataclass(frozen=True)
class NoteModels:
    reranker: Reranker
    retriever: Retriever | None


def is_wanted(profile: Profile) -> bool:
    return bool(profile.reranker) and _source() != "none"


def is_on_disk(profile: Profile) -> bool:
    names = filter(None, (profile.reranker, profile.retriever))
    return bool(_source()) or all(_folder(name, transformer.downloaded) for name in names)


def load(profile: Profile) -> NoteModels | None:
    """It downloads what is not on disk."""
    assert profile.reranker
    with _loading:
        return _load(profile.reranker, profile.retriever, _source())


@cache
def _load(reranker: str, retriever: str | None, source: str) -> NoteModels | None:
    def folder(name: str) -> Path:
        found = (
            Path(source, name.rpartition("/")[2]) if source else _folder(name, transformer.download)
        )
        assert found
        return found

    try:
        second = Retriever(folder(retriever)) if retriever else None
        return NoteModels(Reranker(folder(reranker)), second)
    except Exception as error:
        log.warning(
            "The models for notes (%s) are not available (%s). More questions get a choice of "
            "sections, and fewer an answer at once. For copies on disk, set TOWPATH_NOTE_MODELS.",
            ", ".join(filter(None, (reranker, retriever))),
            str(error).partition("\n")[0][:200] or type(error).__name__,
        )
        return None


def _source() -> str:
    return os.environ.get("TOWPATH_NOTE_MODELS", "")


def _folder(name: str, find: Find) -> Path | None:
    if (folder := find(name, [CONFIG])) is None:
        return None
    vocabulary = transformer.PIECES if transformer.is_roberta(folder) else transformer.WORD_PIECES
    return find(name, [CONFIG, vocabulary, "model.safetensors"])
