"""A small BERT-like model from a model hub or a folder, run on ONNX Runtime."""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from sentencepiece import SentencePieceProcessor

from towpath.core.model.matrix import Matrix
from towpath.language.encoder.graph import BY_DISTANCE, Tensors, write_graph

GRAPH_VERSION = 2
PIECES, WORD_PIECES = "sentencepiece.bpe.model", "tokenizer.json"
REVISIONS = {
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""The weights that ship with Towpath were fitted to these."""
HUB_SECONDS = 10

log = logging.getLogger(__name__)
_vocabularies: WeakValueDictionary[bytes, SentencePieceProcessor] = WeakValueDictionary()


class Transformer:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        self.tensors = Tensors.open(folder / "model.safetensors")
        self.is_roberta = is_roberta(folder)
        is_mpnet = BY_DISTANCE in self.tensors.header
        positions = self.tensors["embeddings.position_embeddings.weight"]
        self._positions = positions[2 * (self.is_roberta or is_mpnet) :]
        self._by_distance = self.tensors[BY_DISTANCE].T if is_mpnet else None
        self._segments = (
            0 * positions[:1]
            if is_mpnet
            else self.tensors["embeddings.token_type_embeddings.weight"]
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(graph := _graph(folder), options)
        self.identity = graph.stem

    def run(self, ids: list[int], segments: list[int] | None = None) -> tuple[Matrix, Matrix]:
        """A row for each piece: from a middle layer, and from the last."""
        words = self.tensors.rows("embeddings.word_embeddings.weight", ids)
        places = self._positions[: len(ids)] + self._segments[segments or 0]
        inputs = {"embedded": words + places}
        if self._by_distance is not None:
            inputs["by_distance"] = self._by_distance.take(_distances(len(ids)), axis=1)
        middle, last = self._session.run(None, inputs)
        return middle, last


def _distances(length: int) -> NDArray[np.intp]:
    """For each pair of pieces, one of 16 classes in each direction. From 8 on they grow wider."""
    ahead = np.arange(length) - np.arange(length)[:, None]
    apart = np.abs(ahead)
    wide = 8 + (2 * np.log2(np.maximum(apart, 8) / 8)).astype(np.intp)
    return np.asarray(16 * (ahead > 0) + np.where(apart < 8, apart, np.minimum(wide, 15)))


class WordPieces:
    """The vocabulary of BERT's own family."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / WORD_PIECES)).compile()
        self.start, self.end = self._tokenizer.encode("", padding=None).ids

    def ids(self, text: str) -> list[int]:
        options: dict[str, Any] = {"padding": None, "truncation": None}
        encoded = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, **options
        )
        return list(encoded.ids)


def is_roberta(folder: Path) -> bool:
    return "roberta" in json.loads((folder / "config.json").read_bytes())["model_type"]


def pieces_of(folder: Path) -> SentencePieceProcessor:
    """Models of one family have the same vocabulary, which is too large to hold twice."""
    key = hashlib.sha256((folder / PIECES).read_bytes()).digest()
    if (pieces := _vocabularies.get(key)) is None:
        pieces = _vocabularies[key] = SentencePieceProcessor(model_file=str(folder / PIECES))
    return pieces


def shifted(pieces: Iterable[int]) -> list[int]:
    """The model's vocabulary is sentencepiece's, shifted by one to make room for padding."""
    return [piece + 1 if piece else 3 for piece in pieces]


def downloaded(name: str, files: Sequence[str]) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    paths = [try_to_load_from_cache(name, file, revision=REVISIONS.get(name)) for file in files]
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def download(name: str, files: Sequence[str]) -> Path:
    from huggingface_hub import get_session, hf_hub_download, hf_hub_url

    if folder := downloaded(name, files):
        return folder
    log.info("Downloading the model %s. This happens once.", name)
    revision = REVISIONS.get(name)
    # The library tries a silent hub again for minutes. Any answer at all will do here.
    get_session().head(hf_hub_url(name, files[0], revision=revision), timeout=HUB_SECONDS)
    paths = [hf_hub_download(name, file, revision=revision) for file in files]
    return Path(paths[0]).parent


def _graph(folder: Path) -> Path:
    weights = (folder / "model.safetensors").resolve()
    identity = (GRAPH_VERSION, str(weights), weights.stat().st_size, weights.stat().st_mtime)
    name = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    path = user_cache_path("towpath", ensure_exists=True) / f"encoder-{name}.onnx"
    if not path.exists():
        partial = path.with_suffix(f".{uuid4().hex}")
        with partial.open("wb") as file:
            write_graph(folder, file)
        partial.replace(path)
    return path
