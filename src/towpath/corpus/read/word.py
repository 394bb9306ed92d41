"""A Word document, as it would be printed: with tracked changes made, and no comments."""

import io
import re
import zipfile
from collections import Counter

from towpath.corpus.read import html
from towpath.corpus.read.notes import HOLE, Note, Unreadable

LARGEST_UNPACKED = 20_000_000
"""Of the XML in an Office file, in bytes."""
DEEPEST_STYLE = 10
STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
"""
PROPERTIES = re.compile(rb"<w:pPr>(?:(?!</?w:pPr>).)*+</w:pPr>", re.DOTALL)
MARK = "\ufdd0"
"""Around the name of a paragraph's list. No text has this character."""
RUN = re.compile(rb"<w:r[ >](?:(?!<w:r[ >]|</w:r>).)*+</w:r>", re.DOTALL)
SWITCHED_ON = rb'(?: w:val="(?:1|true|on)")? ?/>'
HIDDEN, STRUCK = (re.compile(b"<w:" + name + SWITCHED_ON) for name in (b"vanish", b"d?strike"))
STYLE = re.compile(rb'<w:style [^<>]*?w:styleId="([^"]++)"((?:(?!</?w:style[ >]).)*+)', re.DOTALL)


def opened(content: bytes) -> zipfile.ZipFile:
    """Word's and Excel's files are archives, and a small one can hold a great deal."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except zipfile.BadZipFile:
        raise Unreadable("it is damaged or has a password. Save a copy with none") from None
    parts = (each for each in archive.infolist() if "/media/" not in each.filename)
    if sum(each.file_size for each in parts) > LARGEST_UNPACKED:
        raise Unreadable(f"it unpacks to over {LARGEST_UNPACKED // 10**6} MB. Split it")
    return archive


def read(content: bytes) -> Note:
    import mammoth

    archive, shown = opened(content), io.BytesIO()
    styles = archive.read("word/styles.xml") if "word/styles.xml" in archive.namelist() else b""
    hiding, striking = (_styles_with(each, styles) for each in (HIDDEN, STRUCK))
    withheld = set()

    def unless_hidden(run: re.Match[bytes]) -> bytes:
        own = {*re.findall(rb'Style w:val="([^"]+)', run[0])}
        if HIDDEN.search(run[0]) or hiding & own:
            withheld.add("hidden text")
            return b""
        return b"" if STRUCK.search(run[0]) or striking & own else run[0]

    with zipfile.ZipFile(shown, "w") as copy:
        for name in (each for each in archive.namelist() if "/media/" not in each):
            part = RUN.sub(unless_hidden, _plainer(archive.read(name)))
            copy.writestr(name, PROPERTIES.sub(_marked, part) if "document" in name else part)
    hidden = "".join(f"p.{name.decode()} => p.hidden:fresh\n" for name in hiding | striking)
    page = mammoth.convert_to_html(shown, style_map=hidden + STYLES, convert_image=lambda _: [])
    note = html.read(f"<article>{_numbered(page.value)}")
    return note.but(withheld=(*note.withheld, *withheld))


def _marked(properties: re.Match[bytes]) -> bytes:
    """The converter forgets which list a paragraph is in, and Word counts on across others."""
    names = re.findall(rb'(?:numId w:val="(\d+)|pStyle w:val="(ListNumber))"', properties[0])
    if not names or re.search(rb'ilvl w:val="[1-9]', properties[0]):
        return properties[0]
    name = b"".join(names[-1]).decode()
    return properties[0] + f"<w:r><w:t>{MARK}{name}{MARK}</w:t></w:r>".encode()


def _numbered(page: str) -> str:
    counts: Counter[str] = Counter()

    def step(marked: re.Match[str]) -> str:
        counts[marked["list"]] += 1
        return f'<li value="{counts[marked["list"]]}">' if marked["item"] else ""

    return re.sub(rf"(?P<item><li>)?{MARK}(?P<list>\w+){MARK}", step, page)


def _styles_with(mark: re.Pattern[bytes], styles: bytes) -> set[bytes]:
    """Those that have it, and those that are based on them."""
    every = STYLE.findall(styles)
    found = {name for name, style in every if mark.search(style)}
    bases = {name: re.findall(rb'basedOn w:val="([^"]+)', style) for name, style in every}
    for _ in range(DEEPEST_STYLE):
        found |= {name for name, own in bases.items() if found.intersection(own)}
    return found


def _plainer(part: bytes) -> bytes:
    """What the converter would drop without a trace, so that figures ran together or moved."""
    part = re.sub(rb"</?w:fldSimple\b[^<>]*+>", b"", part)
    part = re.sub(rb'<w:(?:br w:type="(?:page|column)"|cr|ptab\b[^<>]*?) ?/>', b"<w:tab/>", part)
    hole = f"<w:r><w:t>{HOLE}</w:t></w:r>".encode()
    part = re.sub(rb"<m:oMath[ >](?:(?!</?m:oMath[ >]).)*+</m:oMath>", hole, part, flags=re.DOTALL)
    return re.sub(
        rb'<w:gridBefore w:val="(\d\d?)" ?/>(?:(?!</w:trPr>).){0,2000}+</w:trPr>',
        lambda row: row[0] + b"<w:tc><w:p/></w:tc>" * int(row[1]),
        part,
    )
