"""An app's examples as vectors. A large app keeps them on disk, with what was fitted to them."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from towpath.cache import Cache, digest
from towpath.core.model.app import App
from towpath.language.encoder.model import Encoder
from towpath.language.encoder.tokens import Tokens, centre, tokens
from towpath.locales import scope

FEW = 500
VERSION = "1"
"""Raise it with any change to what is cached: tokens, the aligner's likeness, or the ridges."""


class ExampleReader:
    def __init__(self, app: App, encoder: Encoder | None) -> None:
        self.encoder = encoder
        self.is_large = sum(len(task.examples) for task in app.tasks.values()) > FEW
        languages = " ".join(each.language for each in scope.applying())
        name = digest("examples", VERSION, languages, centre(encoder).tobytes() if encoder else b"")
        self.cache = Cache(Path(app.folder), name) if app.folder and self.is_large else None

    def tokens(self, text: str) -> Tokens:
        if not (self.is_large and self.encoder):
            return tokens(text, self.encoder, is_example=True)
        if self.cache is None:
            return tokens(text, self.encoder)

        def encode() -> bytes:
            read = tokens(text, self.encoder)
            assert read.meaning is not None
            return np.vstack([read.meaning, read.vectors, read.senses], dtype="f").tobytes()

        bare = Tokens.without_vectors(text)
        stored = self.cache.get(digest(text, *bare.words), encode)
        rows = np.frombuffer(stored, np.float32).reshape(1 + 2 * len(bare.words), -1)
        vectors, senses = np.split(rows[1:], 2)
        return replace(bare, meaning=rows[0].copy(), vectors=vectors, senses=senses)
