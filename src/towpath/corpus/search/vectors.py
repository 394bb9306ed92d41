"""A vector for every sentence. They are the slow part of indexing, so each note's are cached."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

import numpy as np
from rich.console import Console
from rich.progress import Progress

from towpath.cache import Cache, digest
from towpath.core.model.matrix import Matrix

MOST_THREADS = 4
WORTH_A_BAR = 100


class Embedder(Protocol):
    identity: str

    @property
    def embed(self) -> Callable[[str], Matrix]: ...

    def embed_once(self, text: str) -> Matrix: ...


def of_notes(folder: Path, texts: Mapping[str, Sequence[str]], encoder: Embedder) -> Matrix:
    """The rows of each note's texts, one note after another."""
    cache = Cache(folder, encoder.identity)
    keys = {path: digest(*own) for path, own in texts.items()}
    changed = [path for path in texts if not cache.has(keys[path])]
    total = sum(len(texts[path]) for path in changed)
    console = Console(stderr=True)
    if total >= WORTH_A_BAR:
        rest = " The rest are cached." * (len(changed) < len(texts))
        console.print(f"Indexing {len(changed):,} of {len(texts):,} notes.{rest}")
    with (
        ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS), "towpath-index") as threads,
        Progress(console=console, disable=total < WORTH_A_BAR) as progress,
    ):
        bar = progress.add_task("Indexing", total=total)

        def embed(text: str) -> Matrix:
            progress.advance(bar)
            return encoder.embed_once(text)

        def rows(path: str) -> Matrix:
            def make() -> bytes:
                return np.array(list(threads.map(embed, texts[path])), np.float16).tobytes()

            stored = np.frombuffer(cache.get(keys[path], make), np.float16)
            return stored.reshape(len(texts[path]), -1).astype(np.float32)

        vectors = np.concatenate([rows(path) for path in texts])
    cache.prune()
    return vectors
