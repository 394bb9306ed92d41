"""`towpath init --site` and `towpath sync`, against a site on loopback."""

import gzip
import json

import pytest

import towpath
from tests.corpus.read.test_pdf import document
from tests.site import Website
from towpath.corpus.read import folder
from towpath.website import fetch

LINKS = (
    "/parking",
    "/prices/?utm_source=menu#top",
    "/secret/plans",
    "/draft",
    "/terms.pdf",
    "/old",
)
FOOTER = "<footer><a href='/parking'>Parking</a><p>Phone 01632 960123</p><p>© 2027</p></footer>"


def page(title, body, head="", links=LINKS):
    menu = "".join(f"<a href='{each}'>Menu entry</a>" for each in links)
    return (
        f"<html lang='en-GB'><head><title>{title} | Spoke Cycles</title>{head}</head>"
        f"<body><nav>{menu}</nav><main><h1>{title}</h1>{body}</main>{FOOTER}</body></html>"
    )


def urlset(tag, *addresses):
    entries = "".join(f"<e><loc>{each}</loc></e>" for each in addresses)
    return f"<{tag} xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>{entries}</{tag}>"


@pytest.fixture(autouse=True)
def slept(monkeypatch):
    monkeypatch.setattr(fetch, "sleep", (waits := []).append)
    return waits


@pytest.fixture
def site():
    with Website() as own, Website() as other:
        own.other = other
        head = "<meta name='theme-color' content='#0F766E'>"
        head += "<meta name='description' content='Bike repairs. Since 1990.'>"
        own.pages |= {
            "/robots.txt": f"User-agent: *\nDisallow: /secret/\nSitemap: {own.url}/maps.xml",
            "/maps.xml": urlset("sitemapindex", f"{own.url}/a.xml.gz", f"{other.url}/b.xml"),
            "/a.xml.gz": gzip.compress(urlset("urlset", f"{own.url}/unlinked", other.url).encode()),
            "/": page(
                "Welcome", f"<p>We mend bicycles.</p><a href='{other.url}/a'>Friends</a>", head
            ),
            "/parking": page("Parking", "<p>You can park a car behind the bakery.</p>"),
            "/prices/": page("Prices", "<table><tr><th>Job<th>Price<tr><td>Tune-up<td>£40</table>"),
            "/unlinked": page("Lockers", "<p>Lockers are by the door.</p>"),
            "/secret/plans": page("Plans", "<p>Hush.</p>"),
            "/draft": page(
                "Draft", "<p>Hush.</p>", "<meta name='ROBOTS' content='NOINDEX, follow'>"
            ),
            "/terms.pdf": (
                200,
                {"Content-Type": "application/pdf"},
                document(["Deposits are kept."]),
            ),
            "/old": (302, {"Location": f"{other.url}/moved"}, ""),
        }
        yield own


def notes(tmp_path):
    return folder.read(tmp_path / "app/notes").notes


def text(note):
    return [each.text for each in note.blocks]


def test_a_site_becomes_an_app_that_answers_with_a_link_to_the_page(run, site, tmp_path):
    made = run("init", "app", "--site", site.url)
    assert made.status == 0
    assert f"robots.txt disallows it: {site.url}/secret/plans" in made.out
    app = towpath.load(tmp_path / "app")
    assert ([*app.name.values()], [*app.about.values()]) == (["Spoke Cycles"], ["Bike repairs."])
    assert (app.languages, app.region) == (("en",), "GB")
    assert (app.widget.origins, app.widget.color) == ((site.url,), "#0f766e")
    found = notes(tmp_path)
    assert [*found] == [
        "footer.html",
        "index.html",
        "parking.html",
        "prices.html",
        "terms.pdf",
        "unlinked.html",
    ]
    assert text(found["prices.html"]) == ["Job | Price", "Tune-up | £40"]
    assert text(found["footer.html"]) == ["Phone 01632 960123"]
    assert found["terms.pdf"].url == f"{site.url}/terms.pdf"
    assert "/secret/plans" not in site.paths and site.other.requests == []
    assert len(site.paths) == len({*site.paths})
    assert run("check", "app").status == 0
    answer = run("chat", "app", typed="Where can I park a car?\n").out
    assert "behind the bakery" in answer and f"{site.url}/parking" in answer


def test_sync_fetches_what_changed_and_removes_what_is_gone(run, site, tmp_path):
    run("init", "app", "--site", site.url)
    (tmp_path / "app/notes/mine.md").write_text("My own note.")
    (tmp_path / "app/notes/hours.html").write_text("<p>My own hours.</p>")
    site.pages["/parking"] = page("Parking", "<p>Park in the yard.</p>", links=["/hours"])
    site.pages["/hours"] = page("Hours", "<p>Nine to five.</p>")
    site.pages["/draft"] = page("Draft", "<p>It is ready now.</p>")
    site.pages["/prices/"] = (500, {}, "")
    site.pages["/terms.pdf"] = (200, {"X-Robots-Tag": "noindex"}, document(["Other terms."]))
    del site.pages["/unlinked"]
    out = run("sync", "app").out
    assert "Changed: 1 (parking.html)" in out and "Removed: 2 (terms.pdf, unlinked.html)" in out
    assert "Added: 2 (draft.html, hours-" in out and "Not fetched this time" in out
    found = notes(tmp_path)
    assert (text(found["hours.html"]), found["hours.html"].url) == (["My own hours."], None)
    assert {"mine.md", "prices.html"} < {*found}
    site.requests.clear()
    assert "Added: 0.\nChanged: 0.\nRemoved: 0." in run("sync", "app").out
    assert ("/parking", 304) in site.requests


@pytest.mark.parametrize(
    ("left", "otherwise", "told"),
    [
        ((), (503, {}, ""), "answers 503"),
        ((), (404, {}, ""), "answers 404"),
        ((), page("Back soon", "<p>We are doing some work on the site.</p>"), "seems to be down"),
        (("/",), (404, {}, ""), "--force"),
    ],
)
def test_a_site_that_is_down_removes_nothing(run, site, tmp_path, left, otherwise, told):
    run("init", "app", "--site", site.url)
    before = notes(tmp_path)
    site.pages, site.otherwise = {each: site.pages[each] for each in left}, otherwise
    failed = run("sync", "app")
    assert (failed.status, told in failed.err, notes(tmp_path)) == (1, True, before)
    if left:
        run("sync", "app", "--force")
        assert [*notes(tmp_path)] == ["footer.html", "index.html"]


@pytest.mark.parametrize("is_a_redirect", [True, False])
def test_a_small_site_under_maintenance_removes_nothing(run, tmp_path, is_a_redirect):
    pages = {
        f"/{n}": page(f"Part {n}", "<p>Words.</p>", links=["/a", "/b"]) for n in ("", "a", "b")
    }
    with Website(pages) as site:
        run("init", "app", "--site", site.url)
        before = notes(tmp_path)
        for path in (*pages, "/down"):
            site.pages[path] = page("Back soon", f"<p>Your request was {path}.</p>", links=[])
            if is_a_redirect and path != "/down":
                site.pages[path] = (302, {"Location": "/down"}, "")
        assert "seems to be down" in run("sync", "app").err
    assert notes(tmp_path) == before


def test_a_page_that_shows_an_error_with_200_replaces_no_note(run, site, tmp_path):
    assert run("init", "mine", "--site", site.url).status == 0
    whole, kept = dict(site.pages), (tmp_path / "mine/notes/parking.html").read_bytes()
    for broken in (
        {"/parking": "<b>Fatal error</b>: no connection in db.php on line 12"},
        dict.fromkeys(("/parking", "/prices/"), page("Back soon", "<p>We are updating.</p>")),
        {
            "/parking": (302, {"Location": "/in"}, ""),
            "/in": page("In", "Sign in.<input type=password>"),
        },
    ):
        site.pages = whole | broken
        synced = run("sync", "mine")
        assert (synced.status, "now looks like an error" in synced.err) == (1, True)
        assert (tmp_path / "mine/notes/parking.html").read_bytes() == kept
    site.pages = whole | {"/parking": page("Cars", "<p>There is no parking now.</p>")}
    assert "Changed: 1" in run("sync", "mine").out


def test_broken_pages_stop_no_sync_and_one_that_returns_is_found(run, tmp_path):
    broken = [f"/broken{n}" for n in range(12)]
    pages = {each: (500, {}, "") for each in broken}
    for path, links in {"/": ["/a", *broken], "/a": ["/b"], "/b": []}.items():
        pages[path] = page(f"Part {path}", "<p>Words.</p>", links=links)
    with Website(pages) as site:
        run("init", "app", "--site", site.url)
        del site.pages["/b"]
        site.pages["/a"] = [(200, {}, ""), pages["/a"]]
        assert "Removed: 1 (b.html)" in run("sync", "app").out
        site.pages["/b"] = pages["/b"]
        assert "Added: 1 (b.html)" in run("sync", "app").out


def test_a_robots_file_is_followed_to_another_host_and_a_long_rest_ends_the_crawl(run, site):
    site.other.pages["/robots.txt"] = "User-agent: *\nDisallow: /secret"
    site.pages["/robots.txt"] = (301, {"Location": f"{site.other.url}/robots.txt"}, "")
    site.pages["/terms.pdf"] = (429, {"Retry-After": "600"}, "")
    assert "10 minutes' rest" in run("init", "app", "--site", site.url).err
    assert site.paths[-1] == "/terms.pdf" and "/secret/plans" not in site.paths


def test_a_robots_file_that_fails_is_named_as_the_cause(run, site):
    site.pages["/robots.txt"] = (500, {}, "")
    assert "robots.txt cannot be read" in run("init", "app", "--site", site.url).err
    assert site.paths == ["/robots.txt"]


def test_a_note_follows_the_style_sheets_of_its_page(run, site, tmp_path):
    sheets = ("/site.css", "/broken.css", f"{site.other.url}/fonts.css")
    head = "".join(f"<link rel=stylesheet href='{each}'>" for each in sheets)
    for path in ("/parking", "/unlinked"):
        site.pages[path] = page(path, "<p>It costs £2.</p><p class=may>It is free.</p>", head)
    site.pages |= {"/site.css": ".may{display:none}", "/broken.css": (500, {}, "")}
    run("init", "app", "--site", site.url)
    assert text(notes(tmp_path)["parking.html"]) == ["It costs £2."]
    assert (site.paths.count("/site.css"), site.other.paths) == (1, [])
    assert "Changed: 0" in run("sync", "app").out and ("/parking", 304) in site.requests

    site.pages["/site.css"] = (503, {}, "")
    assert "site.css: it answers 503" in run("sync", "app").err
    assert text(notes(tmp_path)["parking.html"]) == ["It costs £2."]

    site.pages["/site.css"] = ".may{color:red}"
    assert "Changed: 2" in run("sync", "app").out
    assert text(notes(tmp_path)["parking.html"]) == ["It costs £2.", "It is free."]


def test_the_first_page_under_two_addresses_is_one_note(run, site, tmp_path):
    body = "<title>Spoke</title><h1>Spoke</h1><p>We mend bicycles of every make.</p>"
    site.pages |= dict.fromkeys(["/", "/index.html"], f"{body}<a href='/index.html'>Home</a>")
    run("init", "app", "--site", site.url)
    assert "/index.html" in site.paths
    assert [each for each in notes(tmp_path) if "index" in each] == ["index.html"]


def test_a_site_that_needs_javascript_is_named_as_such(run, tmp_path):
    shell = (
        "<noscript>Please enable JavaScript.</noscript><div id=root>Loading…</div><script></script>"
    )
    with Website({"/": shell}) as site:
        failed = run("init", "app", "--site", site.url)
    assert (failed.status, "needs JavaScript" in failed.err) == (1, True)
    assert not (tmp_path / "app").exists()


def test_it_waits_as_it_is_asked_to(run, site, slept):
    site.pages["/robots.txt"] = "User-agent: towpath\nCrawl-delay: 3"
    site.pages["/parking"] = [(429, {"Retry-After": "20"}, ""), site.pages["/parking"]]
    assert run("init", "app", "--site", site.url).status == 0
    assert [round(each) for each in slept[1:]].count(23) == 1
    assert min(slept[1:]) > 2


def test_it_stays_below_its_address_and_stops_at_the_limit(run, site, tmp_path):
    for n in range(9):
        site.pages[f"/help/{n or ''}"] = page(
            f"Part {n}", "<p>Words.</p>", links=[*LINKS, f"/help/{n + 1}"]
        )
    assert (
        "stopped at the limit of 4"
        in run("init", "app", "--site", f"{site.url}/help/", "--pages=4").out
    )
    assert [*notes(tmp_path)] == [
        "footer.html",
        "help.html",
        "terms.pdf",
        "help/1.html",
        "help/2.html",
    ]
    app = tmp_path / "app/app.yaml"
    app.write_text(app.read_text().replace("pages: 4", "skip: [/help/1, '*.pdf']"))
    assert "Removed: 2 (help/1.html, terms.pdf)" in run("sync", "app").out
    assert "help/8.html" in notes(tmp_path)


def test_a_page_with_no_landmarks_keeps_its_text_and_loses_its_menus(run, tmp_path):
    menu = "".join(f"<li><a href='/{n}'>Rubrik Nummer {n}</a>" for n in range(12))
    words = "Wir reparieren Fahrräder aller Art, und zwar meistens noch am selben Tag. " * 4
    body = (
        f"<title>Radhaus</title><style>:root{{--primary:#b91c1c}}</style>"
        f"<div class=a><ul>{menu}</ul></div>"
        f"<div class=b><h2>Werkstatt</h2><p>{words}</p><h2>Preise</h2><ul><li>Schlauch 9 €</ul>"
        "<button aria-controls=c aria-expanded=false>Gibt es Leihräder?</button>"
        "<div id=c hidden><p>Ja, für die ganze Dauer der Reparatur gibt es eines.</p></div></div>"
        f"<div class=d><ul>{menu}</ul></div>"
    )
    home = (
        200,
        {"Content-Type": "text/html"},
        f"<html lang=en><meta charset=cp1252>{body}".encode("cp1252"),
    )
    with Website({"/": home}) as site:
        run("init", "app", "--site", site.url)
    app, (note,) = towpath.load(tmp_path / "app"), notes(tmp_path).values()
    assert (app.languages, app.widget.color) == (("de",), "#b91c1c")
    assert [each[:9] for each in text(note)] == [
        "Werkstatt",
        "Wir repar",
        "Preise",
        "Schlauch ",
        "Gibt es L",
        "Ja, für d",
    ]


def test_no_address_or_record_reaches_outside_the_folder(run, site, tmp_path):
    odd = ("/%2e%2e/%2e%2e/x", "/.hidden/a", "/A?b=c:d", "/a?b=c%20d", "/" + "n" * 400)
    site.pages["/"] = page("a: [b", "<p>We mend bicycles.</p>", links=odd)
    site.pages |= {each: page(f"Odd {n}", "<p>Words.</p>") for n, each in enumerate(odd)}
    run("init", "app", "--site", site.url)
    assert len([each for each in notes(tmp_path).values() if each.title.startswith("Odd")]) == 5
    record = json.loads((file := tmp_path / "app/notes/.site.json").read_text())
    record["notes"]["../app.yaml"] = {"url": f"{site.url}/gone", "digest": ""}
    file.write_text(json.dumps(record))
    assert run("sync", "app").status == run("check", "app").status == 0


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["init", "a", "--site", "ftp://a.example"], "is not a site"),
        (["init", "a", "--site", "a.example", "--from", "shop"], "not both"),
        (["sync", "workshop"], "has no website"),
    ],
)
def test_a_mistaken_command_says_why(run, arguments, told):
    assert told in run(*arguments).err
