"""Rules about the source that import-linter cannot express."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import towpath

SOURCE = Path(towpath.__file__).parent
TREES = {
    file.relative_to(SOURCE).as_posix(): ast.parse(file.read_bytes())
    for file in SOURCE.rglob("*.py")
    if file.relative_to(SOURCE).parts[0] != "apps"
}
IMPORT_ALL = """
import importlib, os, pkgutil, threading
before = dict(os.environ)
import towpath
for each in pkgutil.walk_packages(towpath.__path__, "towpath."):
    if not each.name.endswith("__main__"):
        importlib.import_module(each.name)
print(dict(os.environ.items() ^ before.items()), threading.active_count())
"""


def files_with(is_wanted):
    return {name for name, tree in TREES.items() if any(map(is_wanted, ast.walk(tree)))}


def test_only_the_state_writes_a_phase():
    def writes(node):
        return isinstance(node, ast.keyword) and node.arg == "phase"

    assert files_with(writes) == {"core/model/state.py"}


def test_a_phrase_id_is_only_read_to_be_said():
    def reads(node):
        return isinstance(node, ast.Attribute) and ast.unparse(node) in (
            "notice.phrase",
            "each.phrase",
        )

    assert files_with(reads) == {"core/settle.py"}


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_importing_changes_no_environment_variable_and_starts_no_thread():
    printed = subprocess.check_output([sys.executable, "-c", IMPORT_ALL], env={}, text=True)
    assert printed.strip() == "{} 1"
