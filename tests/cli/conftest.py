import io
import logging
import os
import sys
from dataclasses import dataclass

import pytest

from towpath.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in a folder of its own and with no encoder."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("TOWPATH_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TOWPATH_ENCODER", "none")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)

    def command(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["towpath", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        code = ended.value.code
        return Ran(1, out, err + code) if isinstance(code, str) else Ran(code or 0, out, err)

    return command
