"""Serves the TTS Handbook on loopback as a site, and compares its app with one from the Markdown.

    python -m benchmarks.website DATA

The site is served twice: with <main> and <nav>, and with nothing but <div>. The questions are
model-written and model-labelled, and an answer is right if it cites a labelled page first.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt

import towpath
from tests.site import Website
from towpath.corpus.read import front_matter, strip_templates
from towpath.proving.eval import questions
from towpath.runtime.engine import services_of

QUESTIONS = Path(__file__).with_name("handbook_questions.jsonl")
PAGE = """<!doctype html><html lang="en"><title>{title} | TTS Handbook</title>
<meta name="theme-color" content="#005ea2">
<{header}><a href="/">TTS Handbook</a> <a href="/search">Search</a></{header}>
<div><{nav}><ul>{menu}</ul></{nav}><{main}><h1>{title}</h1>{body}</{main}></div>
<{footer}><p>Questions? Ask in the team's chat.</p><a href="/">Back to the top</a></{footer}>"""


def pages_of(corpus, *, has_landmarks):
    """By address: the page, and the file that it is made from."""
    read = {}
    for file in sorted(corpus.rglob("*.md")):
        note, body, values = front_matter.split(file.read_text("utf-8"))
        html = MarkdownIt().enable("table").render(strip_templates.plain(body, values)[0])
        path = file.relative_to(corpus).as_posix()
        read[f"/{path.removesuffix('.md')}/"] = escape(note.title or file.stem), html, path
    read["/"] = "Welcome", "<p>This handbook is for everyone who works here.</p>", None
    tags = {e: e if has_landmarks else "div" for e in ("header", "nav", "main", "footer")}
    for address, (title, body, path) in read.items():
        near = (e for e in read if e.split("/")[1] == address.split("/")[1] or address == "/")
        menu = "".join(f'<li><a href="{each}">{read[each][0]}</a></li>' for each in near)
        yield address, PAGE.format(title=title, menu=menu, body=body, **tags), path


async def measure(name, app, scratch, note_of):
    labelled = [json.loads(line) for line in QUESTIONS.read_text("utf-8").splitlines()]
    lines = (json.dumps(e | {"notes": [*map(note_of, e["notes"])]}) for e in labelled)
    (file := scratch / "questions.jsonl").write_text("\n".join(lines), "utf-8")
    async with towpath.Engine(app) as engine:
        loaded = services_of(engine).loaded_app
        loaded.wait_for_models()
        asked = questions.read(file, loaded.index.references)
        rates = questions.scores([await questions.tried(engine, each) for each in asked]).rates
        notes = loaded.index.note_set.notes.values()
    length = sum(len(block.text) for note in notes for block in note.blocks)
    figures = (f"{what} {each.rate:.1%} of {each.of}" for what, each in rates.items() if each.of)
    print(f"{name}: {len(notes)} notes, {length:,} characters; {'; '.join(figures)}", flush=True)


def from_the_site(corpus, folder, *, has_landmarks):
    """The app, and the note that each Markdown file became."""
    pages = [*pages_of(corpus, has_landmarks=has_landmarks)]
    with Website({address: page for address, page, _ in pages}) as site:
        entries = "".join(f"<url><loc>{site.url}{each}</loc></url>" for each in site.pages)
        site.pages["/sitemap.xml"] = f"<urlset>{entries}</urlset>"
        command = [sys.executable, "-m", "towpath", "init", folder, "--site", site.url]
        subprocess.run(command, check=True, capture_output=True)
    notes = json.loads((folder / "notes/.site.json").read_bytes())["notes"]
    by_url = {each["url"]: path for path, each in notes.items()}
    return towpath.load(folder), {path: by_url.get(site.url + at) for at, _, path in pages}.get


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    corpus = (parser.parse_args().data / "site-tts-handbook/corpus").resolve()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        app = towpath.define("TTS Handbook", corpus=str(corpus), languages=["en"])
        asyncio.run(measure("the Markdown", app, scratch, str))
        for kind, has_landmarks in (("landmarks", True), ("divs", False)):
            app, note_of = from_the_site(corpus, scratch / kind, has_landmarks=has_landmarks)
            asyncio.run(measure(f"the site, in {kind}", app, scratch, note_of))
