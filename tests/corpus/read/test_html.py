import pytest

from tests.corpus.note_sets import kinds, note, texts
from towpath.corpus.read.notes import Unreadable


def test_a_saved_page_is_its_content_alone():
    page = """<!doctype html><head><title>Rates | Boatyard</title><style>p{}</style></head>
    <body class="sidebar"><a href="#c">Skip</a><div>Sale!</div><nav><ul><li>Home
    <main><header><h1>Rates<a class="headerlink">¶</a></h1></header><p>Oak &amp; ash.</main>
    <div>Subscribe</div>"""
    assert (note(page, "a.HTML").title, texts(page, "a.HTML")) == ("Rates", ["Oak & ash."])


@pytest.mark.parametrize(
    "furniture",
    [
        *("<header>Boatyard</header>", "<footer>©</footer>", "<aside>Related</aside>"),
        *('<div id="cookie-banner"><div>Cookies</div>OK?</div>', '<div role="dialog">Join</div>'),
        *('<ul class="breadcrumb"><li>Home</ul>', '<p style="display: none">Old', "<p hidden>Old"),
        *(
            "<div><nav>Home</div>",
            "<svg><title>Icon</title></svg>",
            "<![odd]>",
            "<button>OK</button>",
        ),
    ],
)
def test_furniture_is_left_out_of_a_page_that_marks_no_main_part(furniture):
    assert texts(f"{furniture}<p>Oak.</p>", "a.html") == ["Oak."]


def test_a_section_about_cookies_and_an_accordion_s_heading_are_content():
    page = '<div id="cookies"><h2><button>Cookies</button></h2><p>We bake them.</div>'
    assert kinds(page, "a.html") == [("heading", "Cookies"), ("paragraph", "We bake them.")]


def test_tags_need_not_be_closed():
    page = "<title>A<h2>Woods<p>Two:<ul><li>Oak<li>Ash</ul>"
    page += "<table><tr><td><p>a<td>b<tr><td>c</table>R&D"
    assert kinds(page, "a.htm") == [
        *(("heading", "Woods"), ("paragraph", "Two:"), ("item", "Oak"), ("item", "Ash")),
        *(("row", "a | b"), ("row", "c | "), ("paragraph", "R&D")),
    ]


@pytest.mark.parametrize("rest", ["<!-- secret", "<script>secret", "{% comment %}secret"])
def test_what_is_hidden_and_never_closed_stays_hidden(rest):
    assert texts(f"<p>Oak.{rest}", "a.html") == ["Oak."]


def test_a_page_that_only_a_script_fills_is_reported():
    with pytest.raises(Unreadable, match="no text"):
        note('<div id="root"></div><script>draw()</script>', "a.html")
