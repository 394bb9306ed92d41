"""What was worked out from a corpus, by the hash of what it came from."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

log = logging.getLogger(__name__)


def digest(*parts: str | bytes) -> str:
    joined = b"\0".join(each.encode() if isinstance(each, str) else each for each in parts)
    return hashlib.sha256(joined).hexdigest()[:32]


class Cache:
    def __init__(self, corpus: Path, name: str) -> None:
        root = os.environ.get("TOWPATH_NOTES_CACHE") or user_cache_path("towpath") / "notes"
        self._folder = Path(root, digest(bytes(corpus), name))
        self._used: set[str] = set()

    def has(self, key: str) -> bool:
        return self._stored(key) is not None

    def get(self, key: str, make: Callable[[], bytes]) -> bytes:
        self._used.add(key)
        if (stored := self._stored(key)) is not None:
            return stored
        made = make()
        try:
            # It holds private notes' text.
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            (partial := self._folder / f".{uuid4().hex}").write_bytes(_seal(key, made) + made)
            partial.replace(self._folder / key)
        except OSError as error:
            log.debug("The index is not cached: %s", error)
        return made

    def prune(self) -> None:
        """Forgets the notes that have changed or gone."""
        with suppress(OSError):
            for file in self._folder.glob("[!.]*"):
                if file.name not in self._used:
                    file.unlink(missing_ok=True)

    def _stored(self, key: str) -> bytes | None:
        with suppress(OSError):
            seal, end, stored = (self._folder / key).read_bytes().partition(b"\n")
            if seal + end == _seal(key, stored):
                return stored
        return None


def _seal(key: str, content: bytes) -> bytes:
    """An entry's first line. Damaged vectors would otherwise pass for good ones."""
    return f"{digest(key, content)}\n".encode()
