"""No figure is misread, and what may be hidden is withheld and reported."""

from datetime import date

import pytest

from tests.corpus.note_sets import kinds, note, texts
from towpath.corpus.search import passages


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("£49<sup>99</sup> for 10<sup>3</sup> l", "£49⁹⁹ for 10³ l"),
        ('£49<span class="price-cents">99</span> on the 1<sup>st</sup>', "£49⁹⁹ on the 1st"),
        ('<span style="text-decoration: line-through">£50</span> £40', "£40"),
        ("<s>£50</s> £40", "£40"),
        ('<style>.a, p .b {text-decoration: line-through}</style><i class="b">£50</i> £40', "£40"),
        ('<span class="d-none d-md-inline">£40</span>', "£40"),
        ("<style>@media print {.a {display: none}}</style><p class=a>£40", "£40"),
        ("<li><input type=checkbox> Motors", "☐ Motors"),
    ],
)
def test_a_figure_is_read_as_the_page_shows_it(markup, text):
    assert texts(markup, "a.html") == [text]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.html", '<p>Oak.<p class="d-none">Secret.'),
        ("a.html", "<style>#x{display:none}</style><p>Oak.<p id=x>Secret."),
        ("a.html", "<p>Oak.<!-- Secret."),
        ("a.md", "Oak.\n\n{% if site.internal %}\nSecret.\n{% else %}\nSecret.\n{% endif %}"),
        ("a.md", "{% if a %}{% unless b %}Secret{% endunless %}Secret{% endif %}\n\nOak."),
        ("a.md", "Oak. It is {% if a %}not {% endif %}free."),
        ("a.md", "Oak.\n\n{{ if .Params.a }}\nSecret.\n{{ end }}"),
        ("a.md", "Oak. It takes {{ site.days }} days."),
        ("a.md", "Oak.\n\n%% Secret.\n\nSecret."),
        ("a.md", "Oak.\n\n<!-- Secret."),
        ("a.rst", "Oak.\n\n.. only:: internal\n\n   Secret.\n"),
        ("a.rst", "Oak.\n\n.. include:: other.rst\n"),
        ("a.rst", "Oak. It costs |fee| a day."),
    ],
)
def test_what_may_be_hidden_or_has_a_hole_is_withheld_and_reported(name, source):
    assert (texts(source, name), bool(note(source, name).withheld)) == (["Oak."], True)


def test_a_closed_comment_at_the_end_is_no_loss():
    assert not any(note(f"Oak. {each}").withheld for each in ("<!-- a -->", "%% a %%", "{# a #}"))


def test_a_template_is_filled_from_the_note_s_own_front_matter():
    source = "---\nfee: 12.50\n---\nDelivery costs {{ page.fee }} pounds."
    assert (texts(source), note(source).withheld) == (["Delivery costs 12.50 pounds."], ())


def test_a_doubled_per_cent_sign_is_no_comment():
    assert texts("We refund 100 %% of it.\n\nOr 50%%.") == ["We refund 100 %% of it.", "Or 50%%."]


@pytest.mark.parametrize("key", ["visibility: private", "hidden: true", "confidential: yes"])
def test_a_note_that_says_it_is_private_is_left_out(key):
    assert note(f"---\n{key}\n---\nOak.").draft


def test_a_cell_that_spans_stands_in_each_of_its_places():
    table = """<table><tr><th rowspan=2>Bike<th colspan=2>Price<tr><th>Day<th>Week
    <tr><td rowspan=2>Tandem<td>£40<td>£180<tr><td colspan=2>Ask</table>"""
    assert kinds(table, "a.html") == [
        ("header", "Bike | Price Day | Price Week"),
        *(("row", "Tandem | £40 | £180"), ("row", "Tandem | Ask | Ask")),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("Delivery costs £12.", each) for each in ("cp1252", "utf-16", "utf-16-le", "utf-8-sig")),
        ("It’s €4 – “cheap”.", "cp1252"),
        *(("我们周一到周五营业。", each) for each in ("gbk", "utf-16")),
        ("營業時間是每天九點，歡迎光臨。", "big5"),
    ],
)
def test_text_in_a_usual_encoding_is_read(text, encoding):
    assert texts(text.encode(encoding), "a.txt") == [text]


@pytest.mark.parametrize(
    ("name", "source", "day"),
    [
        ("a.md", "---\ndate: 2025-01-01\nupdated: 2026-03-04\n---\nOak.", date(2026, 3, 4)),
        ("2026-03-04-rates.md", "Oak.", date(2026, 3, 4)),
        ("a.md", "Updated 4 March 2026\n\nOak.", date(2026, 3, 4)),
        ("a.md", "# 2026年3月4日起的价格\nOak.", date(2026, 3, 4)),
        ("a.md", "# Rates for 2026\nOak.", date(2026, 1, 1)),
        ("a.md", "It costs 2026 pounds.", None),
    ],
)
def test_a_note_has_the_date_that_it_bears(name, source, day):
    assert note(source, name).date == day


@pytest.mark.parametrize(
    ("name", "source", "found"),
    [
        ("a.md", "Day|Open\n-|-\n**Sun**|**No**\nMon|9", ["Day | Open", "Sun | No", "Mon | 9"]),
        (
            "a.html",
            "<table><tr><th>Town<th>Open<th>Bar<tr><td>York<td><table><tr><td>Mon<td>9</table>"
            '<td><img alt="Yes"></table>',
            ["Town | Open | Bar", "York | Mon 9 | Yes"],
        ),
        ("a.md", "It is free.[^1]\n\n[^1]: For members.", ["It is free. (For members.)"]),
        ("a.md", "~~was £50\na night~~ £40", ["£40"]),
        ("a.txt", "Ashby\t3\t4\nBury\t\t2", ["Ashby · 3 · 4", "Bury · – · 2"]),
        ("a.html", '<p class="strike-notice">No trains.', ["No trains."]),
    ],
)
def test_words_stay_with_what_they_belong_to(name, source, found):
    assert texts(source, name) == found


def test_a_heading_with_nothing_under_it_is_text():
    card = note("<h2>Basic</h2><h3>£5 a month</h3><h3>Includes</h3><p>One user", "a.html")
    assert [(each.headings, each.text) for each in passages.cut("a.html", card)] == [
        (("Basic",), "£5 a month"),
        (("Basic", "Includes"), "One user"),
    ]


@pytest.mark.parametrize(
    ("lead", "mark"), [("We take none. Ask us.", "- "), ("We take none:", "\n")]
)
def test_the_end_of_a_long_list_keeps_all_that_leads_into_it(lead, mark):
    source = f"{lead}\n" + "".join(f"{mark}Parcels of the kind {n}\n" for n in range(60))
    *earlier, last = passages.cut("a.md", note(source))
    assert earlier and last.text.startswith(lead)
