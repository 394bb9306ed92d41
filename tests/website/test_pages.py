"""The note that a page gives, in the markup that themes and page builders write."""

from pathlib import PurePath

import httpx
import pytest

from towpath.corpus.read import formats
from towpath.corpus.read.notes import Unreadable
from towpath.website import pages
from towpath.website.fetch import Download
from towpath.website.styles import StyleSheet

MENU = "".join(f"<a href='/{each}'>{each}</a><br>" for each in ("Rooms", "Kitchen", "Contact"))


def page(body, css=""):
    content = body if isinstance(body, bytes) else body.encode()
    download = Download("http://a.example/", httpx.Headers(), content)
    return pages.WebPage(download, lambda _: {"site.css": StyleSheet.parse(css.encode())})


def lines(body, home=None, css=""):
    """As the stored note is read again."""
    stored = pages.as_file(page(body, css).note(home and page(home)))
    marks = {"heading": "# ", "header": "= "}
    return [marks.get(e.kind, "") + e.text for e in formats.read(PurePath("a.html"), stored).blocks]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>Ours.</p><div id=comments><p>I heard that it is free.</p></div>", ["Ours."]),
        ("<p class=breadcrumbs>Home » FAQ</p><div class=has-breadcrumbs>Ours.</div>", ["Ours."]),
        ("<p>Ours.</p><form><label>Name</label><input></form>", ["Ours."]),
        (
            "<div><span>£14</span><div><span class=x__fractional-part>50</span></div>a month</div>",
            ["£14.50 a month"],
        ),
        ("<p><span data-to-value=4200>0</span> patients</p>", ["4200 patients"]),
        (
            "<div aria-controls=a aria-expanded=false>Pain</div><div id=a hidden>Ring us.</div>",
            ["# Pain", "Ring us."],
        ),
        (
            "<ul role=tablist><li role=tab>Mac<li role=tab>Linux</ul>"
            "<div role=tabpanel>Use brew.</div><div role=tabpanel hidden>Use apt.</div>",
            ["# Mac", "Use brew.", "# Linux", "Use apt."],
        ),
        ("<button class=accordion>Dogs</button><div hidden>Yes.</div>", ["# Dogs", "Yes."]),
        (
            "<style>.a{display:none}</style><div class=faq><h3>Cars</h3><p class=a>Two.</div>",
            ["# Cars", "Two."],
        ),
        ("<p>Ours.</p><button>Buy</button><p hidden>Sold out.</p>", ["Ours."]),
        ("<div class=faq>Ours.</div><div class=faq hidden>A draft.</div>", ["Ours."]),
        (
            "<p class=x-hidden-mobile>Ours.<p class='x-hidden-desktop x-hidden-mobile'>Old.",
            ["Ours."],
        ),
        ("<p><span class=a>Box of 6</span><span class=b>3.20</span>", ["Box of 6 3.20"]),
        (
            "<p><span class=a>£</span><span class=b>19 in</span><span class=c>side</span>",
            ["£19 inside"],
        ),
        (
            "<table><tr><th>Room<th>Bath<th>Lift<tr><td>A<td><i class='fa fa-times'></i>"
            "<td><svg class='bi bi-check-lg'></svg><tr><td>B<td><i class=q></i><td><img src=q>"
            "<tr><td><i class=q></i>C<td>yes<td></table>",
            ["= Room | Bath | Lift", "A | ✗ | ✓", "B | … | …", "C | yes | "],
        ),
        (
            "<ul><li><i class=fa-check></i>Towels<li><i class=fa-xmark></i>Breakfast</ul>",
            ["Towels", "✗ Breakfast"],
        ),
        (
            "<p><a href=tel:555012>Ring</a> or <a data-cfemail=016041632f62>[protected]</a>.",
            ["Ring (555012) or a@b.c."],
        ),
        ("<p>Ours.</p><p hidden>An offer that has ended.</p>", ["Ours."]),
        (
            "<table><tr><td class=linenos><pre>1\n2</pre><td><pre>a:\n  {{ b }}</pre></table>",
            ["a:\n  {{ b }}"],
        ),
        (
            "<table><tr><td>Monday<td>closed<tr><td>Tuesday<td>9:00<tr><td>Friday<td>8:00</table>",
            ["Monday | closed", "Tuesday | 9:00", "Friday | 8:00"],
        ),
    ],
)
def test_what_a_reader_sees_is_kept_and_nothing_else(body, expected):
    assert lines(f"<main>{body}</main>") == expected


def test_a_page_that_is_laid_out_as_a_table_loses_only_what_every_page_has():
    def laid_out(text):
        foot = "The Mill, 3 Mill Lane. It is best seen on a wide screen, with the newest browser."
        return f"<table><tr><td>{MENU}Visitor 41<td>{text}<tr><td colspan=2>{foot}</table>"

    own = laid_out("Owner: A. Miller<br><br><b>Dogs</b><br>They are welcome.<ul><li>Bowls</ul>")
    assert lines(own, laid_out("Welcome."))[-3:] == ["# Dogs", "They are welcome.", "Bowls"]
    assert "Visitor" not in " ".join(lines(own))


def test_a_footer_that_is_only_a_div_is_a_note_of_its_own():
    footer = f"<h4>Hours</h4><p>9 to 5</p><h4>Links</h4>{MENU}"
    body = f"<p>Ours.</p><div class=builder-location-footer>{footer}</div>"
    assert lines(body) == ["Ours."]
    assert [each.text for each in page(body).footer().blocks] == ["Hours", "9 to 5"]


@pytest.mark.parametrize(
    "start", ["<font>Open. " * 500, "<p>A\x0b\x00 page.</p></body></html>"], ids=["deep", "ended"]
)
def test_broken_markup_loses_no_text(start):
    assert lines(f"{start}<p>The end.</p>")[-1] == "The end."


def test_a_page_that_is_too_deep_says_so():
    with pytest.raises(Unreadable, match="too deeply"):
        page("<div>" * 5000)


def test_a_page_that_names_no_encoding_keeps_its_currency():
    content = "<main><p>A full service is £160, and a check is £45.</p></main>".encode("cp1252")
    note = page(content).note(None)
    assert "£160" in note.blocks[0].text


@pytest.mark.parametrize(
    ("css", "markup", "is_kept"),
    [
        (".past { DISPLAY: none !important }", "<div class='offer past'>", False),
        (".offer{display:flex} .past{display:none}", "<div class='offer past'>", False),
        ("/* a{} */ @media print{a{color:red}} b,div#Past{display:none}", "<div id=Past>", False),
        (".past{display:none} div.past{vertical-align:top}", "<div class=past>", False),
        (".past{display:none} .past p{display:block}", "<div class=past>", False),
        ("span.past{display:none}", "<div class=past>", True),
        (".past{display:none} .past{display:block}", "<div class=past>", True),
        (".past{display:none}", "<div class=past style='display:block'>", True),
        ("@media (max-width:40em){.wide{display:none}}", "<div class=wide>", True),
        (
            ".wide{display:none} @media (min-width:40em){.wide{display:grid}}",
            "<div class=wide>",
            True,
        ),
        (".gallery{display:none} .ready>.gallery{display:block}", "<div class=gallery>", True),
        (".fade-in{visibility:hidden}", "<div class=fade-in>", True),
        (".tabcontent{display:none}", "<div class=tabcontent>", True),
        ("#rest{display:none}", "<a onclick='reveal(`rest`)'></a><div id=rest>", True),
        ("#b{display:none}", "<a aria-controls=b></a><div id=b>", True),
        (".loading{display:none}", "<div class=loading><h1>Spoke</h1>", True),
    ],
)
def test_a_style_sheet_hides_only_what_nothing_would_show(css, markup, is_kept):
    body = f"<title>A</title><main><p>We mend bicycles of every make.</p>{markup}<p>Half price."
    assert ("Half price." in lines(body, css=css)) == is_kept


def test_a_price_that_a_style_sheet_strikes_out_reads_as_one_that_a_tag_does():
    styled = lines("<p>Now <i class=a>£50</i> £40</p>", css=".a{text-decoration:line-through}")
    assert styled == lines("<p>Now <del>£50</del> £40</p>") != ["Now £50 £40"]
