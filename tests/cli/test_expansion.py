import json

import pytest

import towpath
from tests.corpus.note_sets import write

APP = "name: Shop\ncorpus: notes\ntasks:\n  book: {about: Book a repair, examples: [Fix my bike]}"
NOTES = {
    "notes/a.md": "# Pets\n\nQuadrupeds are welcome.",
    "notes/b.md": "# Hours\n\nWe open at 9.",
}
WRITTEN = {"texts": ["can my poodle come?", "- tricky: #yaml", "x" * 999]}


@pytest.fixture
def app(write_app):
    return write(write_app(APP), NOTES)


@pytest.fixture
def expand(run, app, llm):
    def command(*replies):
        llm.script[:], llm.requests[:] = replies, []
        return run("expand", app, "--model=m", f"--model-url={llm.url}")

    return command


def test_only_what_changed_is_written_again_and_the_owner_s_edits_stay(run, expand, app, llm):
    assert "3 written, 0 unchanged" in expand(*[WRITTEN] * 3).out
    file = app / "expanded.yaml"
    file.write_text(file.read_text().replace("poodle", "beagle"))
    write(app, {"notes/b.md": "# Hours\n\nWe open at 10."})
    assert "Run `towpath expand` again" in run("check", app).out
    assert "1 written, 2 unchanged" in expand({"texts": ["when do you open?"]}).out
    assert llm.data(0)["text"] == "We open at 10."
    loaded = towpath.load(app)
    assert loaded.wordings.sections["a.md"].texts == ["can my beagle come?", "- tricky: #yaml"]
    assert len(loaded.expanded.tasks["book"].examples) == 3


def test_what_was_written_is_kept_when_the_model_fails_and_is_served_with_no_key(run, expand, app):
    write(app, {"app.yaml": "name: Shop\ncorpus: notes"})
    (app / "notes/b.md").rename(app / "b.txt")
    expand(WRITTEN)
    (app / "b.txt").rename(app / "notes/b.md")
    ran = expand(500)
    assert ran.status == 1 and "1 are still to do" in ran.err and "b.md" in ran.err
    assert "Quadrupeds" in run("chat", app, typed="Can my poodle come?\n").out
    write(app, {"notes/a.md": "# Pets\n\nThis page has moved."})
    assert "has moved" not in run("chat", app, typed="Can my poodle come?\n").out


def test_the_entries_of_a_note_that_cannot_be_read_are_kept(expand, app):
    expand(*[WRITTEN] * 3)
    before = f"# Mine\n{(app / 'expanded.yaml').read_text()}"
    write(app, {"expanded.yaml": before, "notes/a.md": "---\ntitle: [\n---\nOak."})
    assert "a.md: This note is skipped" in expand().err
    assert (app / "expanded.yaml").read_text() == before


def test_a_bundled_app_is_refused_before_any_call(run, llm):
    ran = run("expand", "concierge", "--model=m", f"--model-url={llm.url}")
    assert ("towpath init" in ran.err, llm.requests) == (True, [])


def test_a_mistake_in_the_file_names_its_line(run, app):
    write(app, {"expanded.yaml": "sections:\n  a.md:\n    source: x\n    text: [a]"})
    assert "expanded.yaml:4" in run("check", app).err


@pytest.mark.parametrize(
    ("name", "cases"),
    [
        (
            "q.csv",
            "My questions;;;\nQuestion;Note;Answer;Kind\nAre quadrupeds welcome?;a;WELCOME;\n"
            "Are quadrupeds welcome?;b.md;;\nwho won the cup?;;;Off topic\n",
        ),
        (
            "q.jsonl",
            '{"question": "Are quadrupeds welcome?", "notes": ["a.md"], "answers": ["welcome"]}\n'
            '{"question": "Are quadrupeds welcome?", "note": "b.md", "entry": "any"}\n'
            '{"question": "who won the cup?", "notes": [], "kind": "off-topic"}\n',
        ),
    ],
)
def test_eval_scores_questions_against_the_notes(run, app, tmp_path, name, cases):
    write(tmp_path, {name: cases})
    rates = json.loads(run("eval", app, name, "--json").out)["models"]["local"]["rates"]
    assert [(each["count"], each["of"]) for each in rates.values()] == [
        (1, 2),
        (1, 2),
        (1, 3),
        (0, 1),
    ]
    assert "answered wrongly, from a.md" in run("eval", app, name).out


def test_eval_names_a_label_that_is_no_note(run, app, tmp_path):
    write(tmp_path, {"q.yaml": "- {question: When, notes: c.md}"})
    assert "q.yaml:1: notes: There is no note 'c.md'" in run("eval", app, "q.yaml").err
