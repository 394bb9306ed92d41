"""What was worked out from notes or examples, by the hash of what it came from."""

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
    hashed = hashlib.sha256()
    for number, part in enumerate(parts):
        hashed.update(b"\0" * bool(number))
        hashed.update(part.encode() if isinstance(part, str) else part)
    return hashed.hexdigest()[:32]


class Cache:
    def __init__(self, source: Path, name: str) -> None:
        root = os.environ.get("TOWPATH_NOTES_CACHE") or user_cache_path("towpath") / "notes"
        self._folder = Path(root, digest(bytes(source), name))
        self._used: set[str] = set()

    def has(self, key: str) -> bool:
        return self._read(key) is not None

    def stored(self, key: str) -> bytes | None:
        self._used.add(key)
        return self._read(key)

    def get(self, key: str, make: Callable[[], bytes]) -> bytes:
        if (stored := self.stored(key)) is None:
            self.put(key, stored := make())
        return stored

    def put(self, key: str, content: bytes) -> None:
        try:
            # It holds private notes' text.
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            with (partial := self._folder / f".{uuid4().hex}").open("wb") as file:
                file.writelines([_seal(key, content), content])
            partial.replace(self._folder / key)
        except OSError as error:
            log.debug("Nothing is cached: %s", error)

    def prune(self, *kept: str) -> None:
        """Forgets whatever has not been asked for."""
        with suppress(OSError):
            for file in self._folder.glob("[!.]*"):
                if file.name not in self._used and file.name not in kept:
                    file.unlink(missing_ok=True)

    def _read(self, key: str) -> bytes | None:
        with suppress(OSError), (self._folder / key).open("rb") as file:
            if file.readline() == _seal(key, stored := file.read()):
                return stored
        return None


def _seal(key: str, content: bytes) -> bytes:
    """An entry's first line. Damaged vectors would otherwise pass for good ones."""
    return f"{digest(key, content)}\n".encode()
