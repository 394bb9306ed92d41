import asyncio
import shutil
from dataclasses import replace

import pytest

import towpath
from tests.visitor import SITE


@pytest.fixture
def issue(run, migrated_file):
    shutil.copy(migrated_file, "a.db")

    def issued(*options, app=SITE, role="dealer"):
        ran = run("codes", "issue", app, f"--role={role}", "--db=a.db", *options)
        assert ran.status == 0, ran.err
        return ran.out.splitlines()[-1]

    return issued


def with_engine(work, app=SITE):
    async def run():
        loaded = app if isinstance(app, towpath.App) else towpath.load(app)
        async with towpath.Engine(loaded, db="a.db", encoder="none") as engine:
            return await work(engine)

    return asyncio.run(run())


async def cited(engine, code, question="Which suppliers do the rims come from?"):
    view = await engine.send((await engine.open(code=code)).id, question)
    return [each.note for each in view.messages[-1].citations]


async def refusal(attempt):
    with pytest.raises(towpath.Denied) as denied:
        await attempt
    return str(denied.value)


def test_a_code_gives_its_role_however_it_is_typed_and_is_stored_hashed(issue, tmp_path):
    code = issue()
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o')} "
    assert with_engine(lambda engine: cited(engine, typed)) == ["private/suppliers.md"]
    stored = b"".join(each.read_bytes() for each in tmp_path.glob("a.db*"))
    assert code[5:].encode() not in stored
    assert code.replace("-", "").encode() not in stored


def test_each_kind_of_bad_code_has_its_own_message(issue, run):
    expired, revoked, used = issue("--expires=2001-01-01"), issue(), issue("--quota=1")
    assert run("codes", "revoke", SITE, revoked, "--db=a.db").status == 0

    async def messages(engine):
        await engine.open(code=used)
        return [await refusal(engine.open(code=each)) for each in ("nope", expired, revoked, used)]

    causes = ["not known", "expired", "revoked", "used up"]
    assert all(map(str.__contains__, with_engine(messages), causes))
    listed = run("codes", "list", SITE, "--db=a.db").out
    assert all(each in listed for each in (*causes[1:], "1 of 1", used[:4]))
    assert used not in listed


def test_visitors_who_come_at_once_share_no_last_use(issue):
    code = issue("--quota=3")

    async def admitted(engine):
        opening = (engine.open(code=code) for _ in range(10))
        opened = await asyncio.gather(*opening, return_exceptions=True)
        return sum(isinstance(each, towpath.View) for each in opened)

    assert with_engine(admitted) == 3


def test_revoking_ends_an_open_conversation_at_once(issue, run):
    code = issue()

    async def after(engine):
        opened = await engine.open(code=code)
        run("codes", "revoke", SITE, code[:4], "--db=a.db")
        attempts = (engine.send(opened.id, "hi"), engine.view(opened.id))
        return [await refusal(each) for each in attempts]

    assert with_engine(after) == ["This code has been revoked."] * 2


def test_later_edits_narrow_a_code_and_never_widen_it(issue):
    public, dealer, app = issue(role="visitor"), issue(), towpath.load(SITE)
    roles = {name: role.but(reads=("**",)) for name, role in app.roles.items()}
    roles["dealer"] = roles["dealer"].but(reads=("public",))

    async def notes(engine):
        return [await cited(engine, each) for each in (public, dealer, None)]

    frozen, narrowed, fresh = with_engine(notes, replace(app, roles=roles))
    assert "private/suppliers.md" not in (*frozen, *narrowed)
    assert fresh == ["private/suppliers.md"]


@pytest.mark.usefixtures("run")
def test_an_app_with_no_public_role_needs_a_code():
    app = towpath.load(SITE)
    closed = replace(app, roles={"dealer": app.roles["dealer"]})
    assert "need an access code" in with_engine(lambda engine: refusal(engine.open()), closed)


def test_a_codes_starter_is_the_first_ghost(issue):
    code = issue("--starter=What margin do I get?", "--starter=Who supplies you?")
    opened = with_engine(lambda engine: engine.open(code=code))
    assert (opened.ghost.text, len(opened.starters)) == ("What margin do I get?", 2)


def test_the_owner_is_told_what_freezing_dropped(run, issue, tmp_path):
    (tmp_path / "jo.yaml").write_text(
        "waypoints:\n"
        "  - {id: prices, about: Knows the margins, evidence: private/suppliers.md}\n"
        "  - {id: hours, about: Knows our hours, evidence: [hours, gone]}\n"
    )
    told = run("codes", "issue", SITE, "--role=visitor", "--overrides=jo.yaml", "--db=a.db").out
    assert "prices: The waypoint is dropped: the role 'visitor' does not read private/" in told
    assert "hours: The evidence 'gone' is dropped" in told
    assert "Waypoints: wheels, warranty, visit, hours." in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("issue --role=deeler", "Did you mean 'dealer'?"),
        ("issue --role=dealer --expires=soon", "like 14d"),
        ("issue --role=dealer --overrides=none.yaml", "none.yaml"),
        ("revoke ZZZZ", "no such code"),
    ],
)
def test_a_bad_option_names_its_cause(run, issue, arguments, cause):
    command, *options = arguments.split()
    ran = run("codes", command, SITE, *options, "--db=a.db")
    assert (ran.status, cause in ran.err) == (1, True)


def test_the_terminal_shows_the_source_and_enter_takes_the_ghost(run, issue, tmp_path):
    app = shutil.copytree(SITE, tmp_path / "site")
    typed = "Which suppliers do the rims come from?\n\n"
    chatted = run("chat", app, "--db=a.db", f"--code={issue(app=app)}", typed=typed)
    assert "(private/suppliers.md)" in chatted.out
    assert "(private/quokka-margins.md)" in chatted.out


def test_check_refuses_a_glob_that_withholds_nothing(run, write_app):
    roles = "roles:\n  all: {public: true, reads: ['**', '!privat/**']}"
    ran = run("check", write_app(f"name: Shop\ncorpus: {SITE / 'notes'}\n{roles}"))
    assert "'!privat/**' withholds no note" in ran.out + ran.err


def test_a_mistyped_database_is_not_made(run, tmp_path):
    ran = run("codes", "issue", SITE, "--role=dealer", "--db=typo.db")
    assert (ran.status, "no database" in ran.err) == (1, True)
    assert not (tmp_path / "typo.db").exists()
