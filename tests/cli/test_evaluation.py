import json

import pytest

import towpath
from towpath.proving.eval import cases

APP = """
name: Shop
tasks:
  order:
    about: Order a cake
    examples: [I want to order a cake, Can I order a cake?, Order me a cake,
      One cake please, Bake me a cake]
    slots:
      day: date
      cakes: {type: integer, default: 1}
    action: bake
  refund:
    about: Ask for a refund
    examples: [I want a refund]
"""
BAKE = "def bake(spec, ctx):\n    raise SystemExit('an action ran')"
CASES = [
    {"text": "I want to order a cake for Friday", "task": "order", "slots": {"day": "Friday"}},
    {"text": "Order me a cake", "task": "order", "slots": {"day": "2027-03-12"}},
    {"text": "I want to order 3 cakes", "task": "order", "slots": {}},
    {"text": "I want a refund", "task": "order", "slots": {}},
    {"text": "Can I order a cake?", "task": None},
    {"text": "who is the president", "task": None},
]
SHEET = """My cases;;

TEXT;Task;Day
I want to order a cake for Friday;Order;Friday
Order me a cake;order;2027-03-12
I want to order 3 cakes;order;
;;
I want a refund;order;
Can I order a cake?;;
who is the president;out of scope;
"""


@pytest.fixture
def evaluate(run, write_app, tmp_path):
    def on(name, text, *options):
        (tmp_path / name).write_text(text, "utf-8")
        return run("eval", write_app(APP, BAKE), name, "--now=2027-03-08T10:00", *options)

    return on


def scores(ran, model="local"):
    return json.loads(ran.out)["models"][model]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", "\n".join(map(json.dumps, CASES))),
        ("a.yaml", json.dumps(CASES)),
        ("a.CSV", SHEET),
    ],
)
def test_each_figure_of_six_cases_in_any_format(evaluate, name, text):
    found = scores(evaluate(name, text, "--json"))
    counted = {name: (each["count"], each["of"]) for name, each in found["rates"].items()}
    assert counted["right_card"] == (1, 4) and counted["right_task"] == (3, 4)
    assert counted["wrong_task"] == (1, 4) and counted["out_of_scope_taken"] == (1, 2)
    assert found["slots"] == {"labelled": 2, "precision": 0.5, "recall": 0.5, "f1": 0.5}
    assert [tuple(each.values()) for each in found["confused"]] == [
        ("order", "refund", 1),
        (None, "order", 1),
    ]
    bands = [each["right"] for each in found["calibration"]]
    assert (sum(each["count"] for each in bands), sum(each["of"] for each in bands)) == (3, 5)
    assert [each["text"] for each in found["failures"]] == [each["text"] for each in CASES[1:5]]


def test_the_report_names_each_failing_line_and_keeps_its_text_as_text(evaluate):
    out = evaluate("a.csv", SHEET + "[bold]I want a refund\x1b[2J;order;\n").out
    assert "a.csv:5: Order me a cake\n    missed day: 2027-03-12" in out
    assert "[bold]I want a refund [2J" in out


def test_with_no_cases_it_cross_validates_and_names_the_thin_task(run, write_app):
    found = scores(run("eval", write_app(APP, BAKE), "--json"))
    assert found["rates"]["right_task"]["of"] == 6
    assert {name: each["needs_more"] for name, each in found["tasks"].items()} == {
        "order": False,
        "refund": True,
    }


def test_an_example_is_not_tried_on_an_app_that_has_it(run, write_app):
    odd = APP.replace("[I want a refund]", "[Who won the football?]")
    assert "tasks.refund: Who won the football?" in run("eval", write_app(odd, BAKE)).out


@pytest.mark.parametrize(
    ("text", "meant", "verdict"),
    [
        ("make it 3 cakes", {"slots": {"cakes": 3}}, "right"),
        ("make it 3 cakes", {"slots": {"cakes": 4}}, "wrong"),
        ("make it 3 cakes", {}, "wrong"),
        ("hmm", {"slots": {"cakes": 3}}, "miss"),
        ("hmm", {}, "right"),
        ("yes", {"then": "confirmed"}, "right"),
        ("yes", {}, "wrong"),
        ("hmm", {"then": "confirmed"}, "miss"),
        ("never mind", {"task": None}, "right"),
        ("never mind", {}, "wrong"),
    ],
)
def test_a_case_in_mid_conversation_is_judged_by_what_it_changed(evaluate, text, meant, verdict):
    case = {"before": [CASES[0]["text"]], "text": text, "task": "order"} | meant
    rates = scores(evaluate("a.jsonl", json.dumps(case), "--json"))["rates"]
    assert [each for each in ("right", "miss", "wrong") if rates[each]["count"]] == [verdict]


def test_requests_are_recorded_with_no_model_and_responses_replayed(evaluate, tmp_path):
    case = json.dumps({"text": "something sweet, if you would", "task": "order"})
    assert scores(evaluate("a.jsonl", case, "--json", "--record=r.jsonl"), "replay")["fallbacks"]
    recorded = json.loads((tmp_path / "r.jsonl").read_text())
    assert (recorded["input"]["message"], recorded["response"]) == (json.loads(case)["text"], None)
    assert "already there" in evaluate("a.jsonl", case, "--record=r.jsonl").err

    recorded["response"] = {"act": "request", "requests": [{"task": "order", "confidence": 1}]}
    (tmp_path / "r.jsonl").write_text(json.dumps(recorded))
    found = scores(evaluate("a.jsonl", case, "--json", "--replay=r.jsonl"), "replay")
    assert (found["fallbacks"], found["rates"]["right"]["count"]) == (0, 1)


def test_an_llm_is_compared_with_the_local_model(evaluate, llm):
    ran = evaluate("a.jsonl", json.dumps(CASES[0]), "--json", f"--model-url={llm.url}")
    assert scores(ran)["fallbacks"] == 0 and scores(ran, "llm")["fallbacks"] == 1


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.jsonl", '{"text": "a", "task": null}\n{"text', "a.jsonl:2: Each line should be"),
        ("a.jsonl", '{"text": "a"}', "a.jsonl:1: task: This is missing"),
        ("a.jsonl", "[" * 100_000, "a.jsonl:1"),
        ("a.csv", "text,task\nhi,ordr", "a.csv:2: task: There is no 'ordr'. Did you mean 'order'?"),
        ("a.csv", "text,task,dya\nhi,order,Friday", "Did you mean 'day'?"),
        ("a.csv", "text,task\nwell, a cake,order", "Quote a message"),
        ("a.csv", "message,intent\nhi,order", "`text` and `task`"),
        ("a.csv", "text,task", "no cases"),
        ("a.xlsx", "", ".csv"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause_and_line(evaluate, name, text, cause):
    ran = evaluate(name, text)
    assert ran.status == 1 and cause in ran.err


@pytest.mark.parametrize("days", [("3/12/2027", "3/16/2027"), ("12/03/27", "16.03.2027")])
def test_dates_that_a_spreadsheet_has_saved_again_mean_the_same(evaluate, days):
    sheet = "text,task,day\nOrder me a cake for Friday,order,{}\nA cake for 16 March,order,{}"
    clean = evaluate("a.csv", sheet.format("2027-03-12", "2027-03-16"))
    assert evaluate("a.csv", sheet.format(*days)) == clean
    assert "day first or month first" in str(evaluate("a.csv", sheet.format(days[0], days[0])))


def test_serial_dates_and_decimal_commas_are_read_as_their_values(tmp_path, write_app):
    app = "name: X\ntasks: {order: {about: Order, slots: {day: date, n: integer, price: number}}}"
    (file := tmp_path / "a.csv").write_text("text;task;day;n;price\nA;order;46459;1.200;1 100,25")
    (case,) = cases.read(file, towpath.load(write_app(app)))
    assert case.slots == {"day": ("2027-03-13",), "n": ("1200.0",), "price": ("1100.25",)}
