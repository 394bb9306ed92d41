"""reStructuredText, with Sphinx's roles as their words. It includes no other file."""

import io
import re

from towpath.corpus.read import html
from towpath.corpus.read.notes import HOLE, Note

SPHINX_ROLE = re.compile(r":(?!su[pb]\w*:)[\w:-]{1,40}:`~?([^`<]*+)(?:<([^`>]*+)>)?`")
SPHINX_BOX = re.compile(r"^( *\.\. )(?:seealso|versionadded|versionchanged)::", re.MULTILINE)
UNKNOWN = re.compile(r'Unknown directive type "([\w:-]+)"|"(include|raw)" directive disabled')
SPHINX_OPTION = re.compile(r"^ +:(?:caption|linenos|emphasize-lines):.*\n", re.MULTILINE)
MISTAKE = re.compile(r":(\d+): \((?:ERROR|SEVERE)/\d\) (?!Unknown|Undefined)")
UNRESOLVED = re.compile(r'<a href="#system-message-\d+"><span class="problematic"[^<>]*+>([^<]*+)')


def read(source: str) -> Note:
    from docutils.core import publish_parts

    source = SPHINX_ROLE.sub(lambda role: role[1].strip() or role[2] or "", source)
    source = SPHINX_OPTION.sub("", source)
    complaints = io.StringIO()
    settings = {
        "file_insertion_enabled": False,
        "raw_enabled": False,
        "_disable_config": True,
        "halt_level": 5,
        "warning_stream": complaints,
        "doctitle_xform": False,
        "docinfo_xform": False,
        "initial_header_level": 1,
        "syntax_highlight": "none",
    }
    parts = publish_parts(
        SPHINX_BOX.sub(r"\1note::", source), writer="html5", settings_overrides=settings
    )
    page = UNRESOLVED.sub(lambda e: HOLE if e[1].startswith("|") else e[1], str(parts["body"]))
    for machinery in ('<aside class="system-message"', '<section class="system-messages"'):
        page = page.replace(machinery, f'{machinery} role="dialog"')
    note = html.read(f"<article>{page}")
    unknown = {"".join(each) for each in UNKNOWN.findall(complaints.getvalue())} - {"toctree"}
    withheld = [f"the directive {name}" for name in sorted(unknown)]
    lines = MISTAKE.findall(complaints.getvalue())[:10]
    return note.but(withheld=(*withheld, *(f"a part with a mistake, near line {e}" for e in lines)))
