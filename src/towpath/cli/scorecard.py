"""The report of `towpath eval`, with a column for each model."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from towpath.proving.eval.questions import AnswerScores, Tried
from towpath.proving.eval.scores import ENOUGH_EXAMPLES, FailedCase, Rate, Scores

MOST_ROWS, MOST_FAILURES = 10, 30
CAPTIONS = {
    "right": "Right",
    "miss": "Miss: it asked, or changed nothing",
    "wrong": "Wrong: it did what was not meant",
    "right_card": "Right card: the task at once, and every value",
    "right_task": "Right task at once",
    "question": "Asked which task",
    "right_or_offered": "Right at once, or offered",
    "wrong_task": "Wrong card: for another task",
    "declined": "Turned down, or answered from the notes",
    "out_of_scope_taken": "Out of scope, taken for a task",
    "out_of_scope_asked": "Out of scope, asked which task",
}
ANSWER_CAPTIONS = {
    "right_at_once": "Right at once, of those that the notes answer",
    "right_within_one_click": "Right at once, or after one click",
    "wrong": "Wrong, of all questions",
    "off_topic_offered": "Off topic, and offered sections",
}

_console = Console(highlight=False, markup=False, emoji=False)


def show(found: Mapping[str, Scores], *, cross_validated: bool) -> None:
    every = list(found.values())
    if cross_validated:
        _console.print("Each example was tried on the app without it. Real visitors vary more.\n")
    rows = [
        [caption, *(_rate(each.rates[name]) for each in every)]
        for name, caption in CAPTIONS.items()
        if every[0].rates[name].of
    ]
    if every[0].slots.labelled:
        rows += [
            [f"Slot {caption}", *(_figure(getattr(each.slots, caption.lower())) for each in every)]
            for caption in ("precision", "recall", "F1")
        ]
    if any(each.calibration for each in every):
        rows.append(["Calibration error", *(_figure(each.calibration_error) for each in every)])
    if any(each.fallbacks for each in every):
        rows.append(["Served by the local model instead", *(str(e.fallbacks) for e in every)])
    _table("Understanding", ["", *found], rows)
    for name, each in found.items():
        _details(each, f" ({name})" if len(found) > 1 else "")


def show_answers(found: Mapping[str, AnswerScores]) -> None:
    every = list(found.values())
    rows = [
        [caption, *(_rate(each.rates[name]) for each in every)]
        for name, caption in ANSWER_CAPTIONS.items()
        if every[0].rates[name].of
    ]
    _table("Answers from the notes", ["", *found], rows)
    for name, each in found.items():
        ranked = sorted(each.failures, key=lambda e: (e.outcome != "wrong", e.outcome == "offered"))
        lines = [(e.place, e.question, _what_came_of(e)) for e in ranked]
        _failures(lines, f" ({name})" if len(found) > 1 else "")


def _what_came_of(tried: Tried) -> str:
    return {
        "wrong": f"answered wrongly, from {tried.cited}",
        "offered": "answered only after a click",
        "other offer": "offered sections that do not answer it",
    }.get(tried.outcome, "not answered")


def _details(found: Scores, model: str) -> None:
    bands = [
        [f"{band.low:.1f} to {band.high:.1f}", _figure(band.confidence), _rate(band.right)]
        for band in found.calibration
    ]
    _table(f"Calibration{model}", ["confidence", "mean", "right"], bands)
    weakest = sorted(found.by_slot.items(), key=lambda each: each[1].f1 or 0)
    slots = [
        [name, str(each.labelled), _figure(each.precision), _figure(each.recall)]
        for name, each in weakest[:MOST_ROWS]
        if each.f1 != 1
    ]
    _table(f"Weakest slots{model}", ["slot", "labelled", "precision", "recall"], slots)
    pairs = [
        [each.meant or "out of scope", each.taken_for, str(each.count)] for each in found.confused
    ]
    _table(f"Confused{model}", ["meant", "taken for", "times"], pairs[:MOST_ROWS])
    needy = [
        [
            name,
            str(each.examples) + " (too few)" * (each.examples < ENOUGH_EXAMPLES),
            _rate(each.right),
        ]
        for name, each in sorted(found.tasks.items(), key=lambda each: each[1].right.rate or 0)
        if each.needs_more
    ]
    _table(f"Tasks that need more examples{model}", ["task", "examples", "right at once"], needy)
    failures = sorted(found.failures, key=lambda each: each.verdict != "wrong")
    _failures([(each.place, each.text, _cause(each)) for each in failures], model)


def _failures(failures: Sequence[tuple[str, str, str]], model: str) -> None:
    if failures:
        _console.print(f"Failing lines{model}\n", style="bold")
    for place, text, cause in failures[:MOST_FAILURES]:
        _console.print(Text.assemble((f"{place}: ", "dim"), _line(text)), soft_wrap=True)
        _console.print(f"    {_line(cause)}", style="red", soft_wrap=True)
    if (more := len(failures) - MOST_FAILURES) > 0:
        _console.print(f"\nThere are {more:,} more, and --json lists them all.")


def _cause(failure: FailedCase) -> str:
    if not failure.is_opening:
        return f"{failure.verdict}: {'; '.join(failure.differences)}"
    meant = failure.task or "out of scope"
    if failure.outcome == "wrong":
        return f"{meant}, taken for {failure.likeliest}"
    if failure.outcome in ("asked", "declined"):
        return (
            f"{meant}, but {'wrong tasks were offered' if failure.likeliest else 'no task began'}"
        )
    causes = [f"{meant}, only after a question"] if failure.outcome == "offered" else []
    causes += [f"missed {name}: {value}" for name, value in failure.missed]
    causes += [f"wrongly read {name}: {value}" for name, value in failure.extra]
    return "; ".join(causes or failure.differences)


def _table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*header, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(Text, row))
    if table.row_count:
        _console.print(title, style="bold")
        _console.print(table)


def _line(text: str) -> str:
    """A visitor's control characters must not reach the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def _rate(rate: Rate) -> str:
    return "–" if rate.rate is None else f"{rate.rate:6.1%}  {rate.count:,} of {rate.of:,}"


def _figure(figure: float | None) -> str:
    return "–" if figure is None else f"{figure:6.2f}"
