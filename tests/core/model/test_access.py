import pytest

from towpath.core.model.access import Grant, Role, Terms, Waypoint, freeze

NOTES = ("public/prices.md", "public/team.md", "private/prices.md", "private/plan.md")


def resolve(reference):
    return [path for path in NOTES if reference in (path, path.rpartition("/")[2])]


def waypoint(name, *evidence, **more):
    return Waypoint(id=name, about={"": name}, evidence=evidence, **more)


def frozen(*waypoints, terms=None, **more):
    role = Role(name="visitor", reads=("public/**",), waypoints=waypoints, **more)
    snapshot, dropped = freeze(role, terms or Terms(), resolve)
    return {each.id: each.evidence for each in snapshot.waypoints}, list(map(str, dropped))


@pytest.mark.parametrize(
    ("reads", "path", "allowed"),
    [
        (["public/**"], "public/a/b.md", True),
        (["public"], "public/a.md", True),
        (["./public/"], "public/a.md", True),
        (["public"], "publicity/a.md", False),
        (["*.md"], "private/a.md", False),
        (["*"], "private/a.md", False),
        (["**/*.md"], "a.md", True),
        (["**", "!private/**"], "Private/a.md", False),
        (["!private"], "public/a.md", True),
        (["!private"], "private/a/b.md", False),
        (["!**/secret*"], "a/secrets/b.md", False),
        (["a (1).md"], "a (1).md", True),
        ([], "a.md", False),
    ],
)
def test_a_glob_reads_no_more_than_it_says(reads, path, allowed):
    assert Role(name="r", reads=tuple(reads)).may_read(path) == allowed


def test_a_codes_waypoint_replaces_its_namesake_or_is_appended():
    terms = Terms(waypoints=(waypoint("new", "team.md"), waypoint("a", "public/team.md")))
    kept, _ = frozen(waypoint("a", "public/prices.md"), waypoint("b"), terms=terms)
    assert list(kept.items()) == [("a", NOTES[1:2]), ("b", ()), ("new", NOTES[1:2])]


@pytest.mark.parametrize("outside", ["private/plan.md", "plan.md", "private/unwritten.md"])
def test_any_evidence_outside_the_globs_drops_the_whole_waypoint(outside):
    kept, (told,) = frozen(waypoint("a", "public/team.md", outside))
    assert (kept, "does not read private/" in told) == ({}, True)


def test_a_reference_to_no_note_is_dropped_alone():
    kept, (told,) = frozen(waypoint("a", "public/team.md", "public/gone.md"))
    assert (kept, "'public/gone.md'" in told) == ({"a": ("public/team.md",)}, True)


def test_a_waypoint_for_a_task_that_the_role_lacks_is_dropped():
    assert frozen(waypoint("a", task="order"), tasks=("book",))[0] == {}


@pytest.mark.parametrize(("code", "frozen_as"), [(None, False), (True, True), (False, False)])
def test_a_code_may_override_the_evidence_switch_or_leave_it(code, frozen_as):
    role = Role(name="r", require_ghost_evidence=False)
    snapshot, _ = freeze(role, Terms(require_ghost_evidence=code), resolve)
    assert snapshot.require_ghost_evidence == frozen_as


def test_access_shrinks_with_the_role_and_never_grows():
    role = Role(name="r", reads=("public",), waypoints=(waypoint("a", "public/team.md"),))
    grant = Grant(freeze(role, Terms(), resolve)[0], role.but(reads=("**", "!**/team.md")))
    assert ([path for path in NOTES if grant.may_read(path)], grant.waypoints) == ([NOTES[0]], [])
