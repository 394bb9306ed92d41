import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import towpath
from towpath.authoring.edit import roles
from towpath.authoring.edit.transaction import AppEdit

HEAD = (
    "# Ours\nname: Shop   # spaced\ncorpus: notes\nroles:\n  guest:  # anyone\n    public: true\n"
)
LAYOUTS = {
    "block": "    waypoints:\n      # first\n      - id: a  # keep\n        about: A\n\n"
    "      - id: b\n        about: |\n          B\n# last\n",
    "unindented": "    waypoints:\n    - id: a  # keep\n      about: A\n"
    "    - id: b\n      about: B",
    "flow": "    waypoints: [{id: a, about: A}, {id: b, about: 'B'}]  # keep\n",
    "by id": "    waypoints:\n      a:  # keep\n        about: A\n      b: {about: B}\n",
}


def edit_of(text):
    return AppEdit("app.yaml", text, text)


def waypoints(edit):
    return roles.roles_in(edit)["guest"].waypoints


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@settings(max_examples=25)
@given(
    said=st.lists(
        st.text(st.characters(categories=("L", "N", "P", "S", "Zs")), min_size=1)
        .map(str.strip)
        .filter(bool),
        min_size=1,
        max_size=3,
    )
)
def test_any_text_is_written_as_text_and_comments_stay(layout, said):
    edit = edit_of(HEAD + layout)
    roles.change_waypoint(edit, "guest", 0, {"say": said})
    roles.add_waypoint(edit, "guest", {"id": "c", "about": "C", "say": said})
    roles.remove_waypoint(edit, "guest", 1)
    assert [(each.id, list(each.say)) for each in waypoints(edit)] == [("a", said), ("c", said)]
    assert edit.text.startswith(HEAD) and "# keep" in edit.text


def test_a_file_from_windows_keeps_its_line_ends(tmp_path):
    (file := tmp_path / "app.yaml").write_text(HEAD + LAYOUTS["block"], newline="\r\n")
    before, edit = file.read_bytes(), AppEdit.of(tmp_path)
    roles.change_waypoint(edit, "guest", 0, {"about": "Z"})
    edit.save()
    assert file.read_bytes() == before.replace(b"about: A", b"about: Z")


def test_a_part_that_another_role_shares_is_refused():
    edit = edit_of(
        HEAD + "    waypoints: &all\n      - {id: a, about: A}\n  staff:\n    waypoints: *all\n"
    )
    with pytest.raises(towpath.AppError, match="anchor"):
        roles.change_waypoint(edit, "guest", 0, {"about": "Z"})
    assert edit.text == edit.original


def test_the_first_role_of_an_app_leaves_the_public_as_it_was():
    edit = edit_of("corpus: notes\n")
    roles.add_role(edit, "staff")
    assert [(each.public, list(each.reads)) for each in roles.roles_in(edit).values()] == [
        (True, ["**"]),
        (False, []),
    ]


def test_comments_outlive_their_values_and_lines_stay_by_language():
    edit = edit_of(
        HEAD + "    waypoints:\n      - id: a\n        weight: 2  # heavy\n"
        "        about: |  # long\n          A\n        say: {en: [Hi], zh: [你好]}\n"
    )
    roles.change_waypoint(edit, "guest", 0, {"weight": "", "about": "Z", "say": ["Ho", "你好"]})
    assert edit.text.endswith(
        "        # heavy\n        # long\n        about: Z\n        say: {en: [Ho], zh: [你好]}\n"
    )
