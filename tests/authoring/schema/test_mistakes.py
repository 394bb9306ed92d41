from pathlib import Path

import pytest

import towpath

WAYPOINTS = "name: A\nroles:\n  r:\n    waypoints:\n    - {id: a, about: A}\n"
TASK = "name: Shop\ntasks:\n  book:\n    about: Book a visit\n"
SLOTS = TASK + "    slots:\n"
BOMB = "name: Shop\nsettings:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


def mistakes_in(folder):
    with pytest.raises(towpath.AppError) as raised:
        towpath.load(folder)
    return raised.value.mistakes


@pytest.mark.parametrize(
    ("yaml", "line", "advice"),
    [
        ("", 1, "Add `name: …`"),
        ("- name: Shop", 1, "not a list"),
        ("nmae: Shop", 1, "Did you mean 'name'?"),
        ("name: {shop}", 1, "put it in quotes"),
        ("name: !Shop", 1, "Quote text that starts with a symbol"),
        ("name: A\nname: B", 2, 'duplicate key "name"'),
        ("name: A\nName: B", 2, "Did you mean 'name'?"),
        ("name: A\n---\nname: B", 2, "Remove the `---`"),
        ("name: A\ntasks:\n\tbook:", 3, "Indent with spaces"),
        ("name: A\nabout: 'open\ntasks:", 2, "Close the bracket or quote"),
        ("name: A\nabout: Note: this", 2, "quote text with a colon"),
        ("name: A\n7: x", 2, "no such key"),
        ("name: A\nnull: x", 2, "no such key"),
        ("name: A\n? [a, b]\n: x", 2, "no such key"),
        ("name: A\ntasks: [book]", 2, "`key: value` pairs"),
        ("name: A\nthreshold: high", 2, "a number"),
        ("name: A\ntimezone: london", 2, "Did you mean 'Europe/London'?"),
        ("name: A\nregion: UK", 2, "GB"),
        ("name: A\nlanguages:\n- en\n- xx", 4, "Choose from: en, de, es"),
        ("name: A\nlanguages:\n- english: us", 3, "should be text"),
        ("name: A\nforbidden:\n- a\n- pattern: x*", 4, "would match anywhere"),
        ("name: A\nunsupported:\n  cars: {reply: No}", 3, "Add `examples`"),
        ("name: A\ncorpus: notes", 2, "corpus: There is no folder"),
        ("name: A\nroles:\n  a: {public: true}\n  b: {public: yes}", 4, "Only one role"),
        ("name: A\nroles:\n  a: {tasks: [book]}", 3, "There is no task 'book'"),
        (WAYPOINTS + "    - {id: a, about: B}", 6, "'a' is listed twice"),
        (WAYPOINTS + "    - {id: b, about: B, task: go}", 6, "There is no task 'go'"),
        (WAYPOINTS + "    - {id: b, about: B, evidense: x}", 6, "Did you mean 'evidence'?"),
        (WAYPOINTS + "    - {id: b, about: B, say: " + "so " * 50 + "}", 6, "at most 120"),
        (TASK + "    interview: noises.csv", 5, "interview: There is no file"),
        (TASK + "    action: {webhook: x}", 5, "is not a URL"),
        (TASK + "    action: reserve", 5, "Add `def reserve(spec, ctx):`"),
        (TASK + "    examples:\n    - Urgent: a flat tyre", 6, "put it in quotes"),
        (TASK + "    examples:\n    - a\n    -\n    - {text: b, slots: {x: b}}", 8, "no such slot"),
        (TASK + "    examples:\n      en: [a, b]\n      zh:\n      - txt: c", 8, "'text'?"),
        (TASK + "    examples: {it: [ciao]}", 5, "not a language"),
        ("%YAML 1.3\n---\nname: A", None, "cannot be read"),
        pytest.param(BOMB, None, "aliases expand too far", id="aliases"),
        pytest.param("name: " + "[" * 400 + "]" * 400, None, "nested too deeply", id="depth"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_and_advice(write_app, yaml, line, advice):
    (mistake,) = mistakes_in(write_app(yaml))
    assert (Path(mistake.file).name, mistake.line) == ("app.yaml", line)
    assert advice in mistake.message


@pytest.mark.parametrize(
    ("slot", "advice"),
    [
        ("dtae", "Did you mean 'date'?"),
        ("[a, b]", "not a list"),
        ("{typ: date, min: today}", "Did you mean 'type'?"),
        ("{type:date}", "space after the colon"),
        ("{ask: Which one, red or blue?}", "comma in quotes"),
        ("{type: choice}", "needs `options`"),
        ("{options: []}", "List them"),
        ("{options: 'a, b'}", "[a, b]"),
        ("{options: [a, a]}", "listed twice"),
        ("{options: [a, null]}", "one piece of text"),
        ("{options: [repair], default: repiar}", "Did you mean 'repair'?"),
        ("{default: [a, b]}", "many: true"),
        ("{default: a, tier: required}", "Remove `tier` or `default`"),
        ("{type: integer, default: 1.5}", "not a valid integer"),
        ("{type: integer, max: 5, default: 9}", "rule out its default"),
        ("{type: integer, min: 5, max: 1, default: 3}", "Swap them"),
        ("{type: integer, min: [1, 2]}", "one number"),
        ("{type: date, min: 2027-02-30}", "like 2027-03-08"),
        ("{type: date, min: 2027-01-01, default: 2020-01-01}", "rule out its default"),
        ("{type: date, min: tomorrow, default: today}", "rule out its default"),
        ("{type: datetime, default: 2027-03-08}", "needs its time"),
        ("{type: money, currency: dollars}", "ISO 4217"),
        ("{min: 1}", "Set the `type`"),
        ("{pattern: '('}", "not a regular expression"),
        ("{pattern: 'a{99999999999999}'}", "not a regular expression"),
        ("{when: {colour: red}}", "no such slot"),
        ("{when: {size: huge}}", "Choose from: small, large"),
        ("{when: {thing: a}}", "thing → thing"),
    ],
)
def test_a_mistake_in_a_slot_is_reported_once_with_advice(write_app, slot, advice):
    yaml = f"{SLOTS}      size: {{options: [small, large]}}\n      thing: {slot}\n"
    (mistake,) = mistakes_in(write_app(yaml))
    assert mistake.line == 7
    assert advice in mistake.message


def test_what_refers_to_a_broken_slot_is_not_reported_as_well(write_app):
    yaml = SLOTS + (
        "      service: [repair, wash]\n"
        "      fault: {when: {service: repair}}\n"
        "    examples: [{text: Fix it, slots: {service: repair}}]\n"
    )
    assert [each.line for each in mistakes_in(write_app(yaml))] == [6]


def test_every_mistake_is_reported_in_one_run(write_app):
    yaml = SLOTS + (
        "      day: dtae\n"
        "      a: {when: {b: x}}\n"
        "      b: {when: {a: x}}\n"
        "    action: reserv\n"
        "    check: alone\n"
        "greting: Hello\n"
    )
    found = mistakes_in(write_app(yaml, "def reserve(spec, ctx): ...\ndef alone(spec): ..."))
    advice = {6: "'date'?", 7: "a → b → a", 9: "'reserve'?", 10: "(spec, ctx)", 11: "'greeting'?"}
    assert [each.line for each in found] == list(advice)
    assert all(advice[each.line] in each.message for each in found)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def reserve(:", "SyntaxError"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("import no_such_package", "install it"),
        ("import rates", "from . import rates"),
    ],
)
def test_handlers_that_fail_to_import_are_one_mistake_on_their_own_line(write_app, code, cause):
    folder = write_app(TASK + "    action: reserve", f"import os\n{code}\n")
    (folder / "rates.py").touch()
    (mistake,) = mistakes_in(folder)
    assert (Path(mistake.file).name, mistake.line) == ("handlers.py", 2)
    assert cause in mistake.message


def test_a_file_in_another_encoding_is_to_be_saved_as_utf8(tmp_path):
    (tmp_path / "app.yaml").write_text("name: 行情助手", "gbk")
    assert "Save it as UTF-8" in mistakes_in(tmp_path)[0].message


def test_a_misspelt_bundled_app_gets_a_suggestion():
    assert "Did you mean 'finance'?" in mistakes_in("finanse")[0].message
