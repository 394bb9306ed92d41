"""The multilingual sentence encoder, on ONNX Runtime."""

import hashlib
import logging
import os
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from uuid import uuid4

import numpy as np
from platformdirs import user_cache_path
from sentencepiece import SentencePieceProcessor

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.graph import Tensors, build_graph

DEFAULT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "sentencepiece.bpe.model", "model.safetensors")
MOST_PIECES = 126
GRAPH_VERSION = 1

log = logging.getLogger(__name__)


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
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        self._tensors = Tensors.open(folder / "model.safetensors")
        self._pieces = SentencePieceProcessor(model_file=str(folder / "sentencepiece.bpe.model"))
        self._positions = (
            self._tensors["embeddings.position_embeddings.weight"]
            + self._tensors["embeddings.token_type_embeddings.weight"][0]
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(graph := _graph(folder), options)
        self.identity = graph.stem
        # A turn reads one sentence for several tasks, and a reload reads the same examples again.
        self.encode = lru_cache(maxsize=32)(self._encode)
        self.encode_example = lru_cache(maxsize=4096)(self._encode)
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def embed_once(self, text: str) -> Matrix:
        """For a corpus, which would only crowd the caches."""
        return self._encode(text).sentence

    def _embed(self, text: str) -> Matrix:
        return self.encode(text).sentence

    def _encode(self, text: str) -> Encoded:
        split = self._pieces.encode(text, return_type="offset_mapping")
        # The model's vocabulary is sentencepiece's, shifted by one to make room for padding.
        ids = [0, *(piece + 1 if piece else 3 for piece in split["ids"][:MOST_PIECES]), 2]
        words = self._tensors.rows("embeddings.word_embeddings.weight", ids)
        tokens, last = self._session.run(None, {"embedded": words + self._positions[: len(ids)]})
        mean = last.mean(axis=0)
        return Encoded(
            mean / np.linalg.norm(mean), tokens[1:-1], last[1:-1], split["offsets"][:MOST_PIECES]
        )


@cache
def load_encoder(source: str = DEFAULT) -> Encoder | None:
    """`source` is a folder, a model's name on Hugging Face, or "none"."""
    if source == "none":
        return None
    try:
        return Encoder(Path(source) if Path(source).is_dir() else _download(source))
    except Exception as error:
        log.warning(
            "The encoder %s is not available (%s). Matching on words alone, which understands "
            "fewer ways of saying things. To use a copy on disk, set --encoder to its folder.",
            source,
            str(error).partition("\n")[0][:200] or type(error).__name__,
        )
        return None


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    paths = [try_to_load_from_cache(name, file) for file in FILES]
    if not all(isinstance(path, str) for path in paths):
        log.info("Downloading the encoder %s. This happens once.", name)
        paths = [hf_hub_download(name, file) for file in FILES]
    return Path(str(paths[0])).parent


def _graph(folder: Path) -> Path:
    weights = (folder / "model.safetensors").resolve()
    identity = (GRAPH_VERSION, str(weights), weights.stat().st_size, weights.stat().st_mtime)
    name = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    path = user_cache_path("towpath", ensure_exists=True) / f"encoder-{name}.onnx"
    if not path.exists():
        partial = path.with_suffix(f".{uuid4().hex}")
        partial.write_bytes(build_graph(folder))
        partial.replace(path)
    return path
