"""The multilingual sentence encoder, on ONNX Runtime."""

import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.transformer import Transformer, download, pieces_of, shifted
from towpath.locales.roots import word_root

DEFAULT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "sentencepiece.bpe.model", "model.safetensors")
MOST_PIECES = 126

log = logging.getLogger(__name__)


class EncoderError(Exception):
    """One that was named cannot be loaded."""


@dataclass(frozen=True)
class Encoded:
    sentence: Matrix
    """Of unit length."""
    roles: Matrix
    """A row for each piece, from a middle layer: what it does in the sentence."""
    senses: Matrix
    """The same from the last layer, which can be compared with another sentence."""
    spans: list[tuple[int, int]]
    """Where each piece stands in the text."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._transformer, self._pieces = Transformer(folder), pieces_of(folder)
        self.identity = self._transformer.identity
        # A turn reads one sentence for several tasks, and a reload reads the same examples again.
        self.encode = lru_cache(maxsize=32)(self._encode)
        self.encode_example = lru_cache(maxsize=1536)(self._encode)
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def embed_once(self, text: str) -> Matrix:
        """For a corpus, which would only crowd the caches."""
        return self._encode(text).sentence

    def is_common(self, word: str) -> bool:
        """Its vocabulary has everyday words whole, and has to spell out most names."""
        return any(len(self._pieces.encode(each)) == 1 for each in (word, word_root(word)))

    def _embed(self, text: str) -> Matrix:
        return self.encode(text).sentence

    def _encode(self, text: str) -> Encoded:
        split = self._pieces.encode(text, return_type="offset_mapping")
        tokens, last = self._transformer.run([0, *shifted(split["ids"][:MOST_PIECES]), 2])
        mean = last.mean(axis=0)
        return Encoded(
            mean / np.linalg.norm(mean), tokens[1:-1], last[1:-1], split["offsets"][:MOST_PIECES]
        )


def check_encoder(source: str) -> None:
    """Raises `EncoderError`, and keeps nothing in memory."""
    if source != DEFAULT:
        load_encoder.__wrapped__(source)


@cache
def load_encoder(source: str = DEFAULT) -> Encoder | None:
    """`source` is a folder, a model's name on Hugging Face, or "none"."""
    if source == "none":
        return None
    try:
        return Encoder(Path(source) if Path(source).is_dir() else download(source, FILES))
    except Exception as error:
        cause = str(error).partition("\n")[0][:200] or type(error).__name__
        if source != DEFAULT:
            raise EncoderError(f"Cannot load the encoder {source}: {cause}") from error
        log.warning(
            "The encoder %s is not available (%s). Matching on words alone, which understands "
            "fewer ways of saying things. To use a copy on disk, set --encoder to its folder.",
            source,
            cause,
        )
        return None
