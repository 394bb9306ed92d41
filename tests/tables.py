"""A table interview from the text of its files."""

from types import SimpleNamespace

import pytest

import towpath

APP = "name: Desk\ntasks:\n  find:\n    about: Find the fault\n    interview:\n      table: t.csv\n"


def write(folder, table, wording=None, **keys):
    (folder / "app.yaml").write_text(APP + "".join(f"      {k}: {v}\n" for k, v in keys.items()))
    (folder / "t.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
    if wording is not None:
        (folder / "t.yaml").write_text(wording, "utf-8")
    return folder


def interview(folder, table, wording=None, language="en", **keys):
    task = towpath.load(write(folder, table, wording, **keys)).tasks["find"]
    return task.interview(None, SimpleNamespace(language=language))


def refusals(folder, table, wording=None, **keys):
    with pytest.raises(towpath.AppError) as raised:
        towpath.load(write(folder, table, wording, **keys))
    return [str(each).removeprefix(str(folder))[1:] for each in raised.value.mistakes]


def column(cells, name="size", separator=","):
    """A table of one question, with a candidate for each cell."""
    rows = [f'item {number}{separator}"{cell}"' for number, cell in enumerate(cells)]
    return "\n".join([f"item{separator}{name}", *rows])
