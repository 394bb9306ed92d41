"""Notes for tests, in memory or in a folder."""

from pathlib import PurePath

from towpath.corpus.read import formats


def encoded(content):
    return content if isinstance(content, bytes) else content.encode()


def note(content, name="note.md"):
    return formats.read(PurePath(name), encoded(content))


def texts(content, name="note.md"):
    return [block.text for block in note(content, name).blocks]


def kinds(content, name="note.md"):
    return [(block.kind, block.text) for block in note(content, name).blocks]


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encoded(content))
    return folder
