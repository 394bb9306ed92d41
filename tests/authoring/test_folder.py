import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

import towpath
from tests.visitor import DESK
from towpath.authoring.folder import bundled
from towpath.authoring.schema import app_yaml, yaml_file

SLOTS = "name: Shop\ntasks:\n  book:\n    about: Book a visit\n    slots:\n"


@pytest.mark.parametrize(
    ("slot", "default"),
    [
        ("{options: [yes, no], default: no}", "no"),
        ("{type: boolean, default: no}", False),
        ("{type: time, default: 10:30}", "10:30"),
        ("{type: time, default: 9:30}", "09:30"),
        ("{type: date, default: 2027-03-08}", "2027-03-08"),
        ("{type: date, min: 2027-01-01, default: today}", "today"),
        ("{type: phone, default: +442079460958}", "+442079460958"),
        ("{default: 01234}", "01234"),
        ("{options: [3.9, 3.10], default: 3.10}", "3.10"),
        ("{type: money, default: 2.50}", 2.5),
        ("{type: integer, default: 1_000}", 1000),
        ("{options: [1, 2], default: 2}", 2),
        ("{options: {tune_up: [check-up]}, default: Check-up}", "tune_up"),
    ],
)
def test_a_value_keeps_the_meaning_that_its_author_gave_it(write_app, slot, default):
    compiled = towpath.load(write_app(f"{SLOTS}      thing: {slot}")).tasks["book"].slots["thing"]
    assert (compiled.default, type(compiled.default)) == (default, type(default))


def test_numbers_in_settings_are_numbers_however_they_are_spelt(write_app):
    app = towpath.load(write_app("name: Shop\nthreshold: 0.50\nsettings: {rates: [1.10, '1.10']}"))
    assert (app.threshold, app.settings) == (0.5, {"rates": [1.1, "1.10"]})


def test_a_slot_can_be_merged_from_another(write_app):
    yaml = SLOTS + "      a: &a {type: integer, max: &most 5.0}\n      b: {<<: *a, min: *most}"
    slot = towpath.load(write_app(yaml)).tasks["book"].slots["b"]
    assert (slot.type, slot.min, slot.max) == ("integer", 5, 5)


def test_a_file_saved_on_windows_reads_the_same(write_app):
    yaml = SLOTS + "      day: date\n"
    assert towpath.load(write_app(yaml)) == towpath.load(
        write_app("\ufeff" + yaml.replace("\n", "\r\n"))
    )


@pytest.mark.parametrize("folder", [DESK, *bundled().values()], ids=lambda folder: folder.name)
def test_the_json_schema_accepts_a_real_app_and_marks_a_misspelt_key(folder):
    validator = jsonschema.Draft202012Validator(app_yaml.AppSection.model_json_schema())
    data, _ = yaml_file.read(folder / "app.yaml")
    assert [error.message for error in validator.iter_errors(data)] == []
    assert not validator.is_valid({**data, "taks": {}})


WORDS = ["a", "b", "en", "zh", "text", "slots", "label", "pattern", "examples", "today", "now"]
TYPES = ["date", "datetime", "time", "integer", "money", "boolean", "choice", "email", "url"]
SCALARS = (
    st.sampled_from([*WORDS, *TYPES, "10:30", "2027-03-08", "(", "", None, True, 10**400])
    | st.integers(-2, 9)
    | st.floats()
    | st.dates()
    | st.text(max_size=3)
)
KEYS = st.sampled_from([*WORDS, 1, None, True])
ANYTHING = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def section(model, **fixed):
    keys = st.sampled_from(list(model.model_fields))
    loose = st.dictionaries(keys, ANYTHING, max_size=3)
    return st.builds(lambda a, b: a | b, st.fixed_dictionaries(fixed), loose)


SLOT = section(app_yaml.SlotSection, type=st.sampled_from(TYPES)) | section(app_yaml.SlotSection)
TASK = section(app_yaml.TaskSection, about=st.just("A"), slots=st.dictionaries(KEYS, SLOT))
APP = section(app_yaml.AppSection, name=st.just("A"), tasks=st.fixed_dictionaries({"a": TASK}))


@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(APP | ANYTHING)
def test_any_data_gives_an_app_or_its_mistakes(tmp_path, data):
    YAML().dump(data, tmp_path / "app.yaml")
    try:
        assert towpath.load(tmp_path).name
    except towpath.AppError as error:
        assert error.mistakes
