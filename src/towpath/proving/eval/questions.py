"""Labelled questions for an app's notes, and how the app answers them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from towpath.authoring.schema import validate
from towpath.authoring.schema.fields import Line, Lines
from towpath.authoring.schema.mistakes import Report, suggest
from towpath.core.model.access import covers
from towpath.core.model.spec import Record
from towpath.core.model.text import fold
from towpath.core.turn import Input
from towpath.core.view import Message
from towpath.corpus.search.references import References
from towpath.proving.eval import case_files
from towpath.proving.eval.scores import Rate, rate
from towpath.runtime.engine import Engine
from towpath.runtime.turn.input_checks import LONGEST_TEXT

Outcome: TypeAlias = Literal["right", "offered", "other offer", "wrong", "unanswered"]
"""`offered` is an offer that has the answer."""
ALIASES = {"note": "notes", "answer": "answers"}


class QuestionSection(validate.Section):
    question: Line
    notes: Lines = []
    answers: Lines = []
    kind: Line = ""


@dataclass(frozen=True)
class LabelledQuestion:
    question: str
    notes: Sequence[str]
    """Any of them answers it. Empty if none does."""
    answers: Sequence[str]
    """A right reply has one of these."""
    is_off_topic: bool
    place: str

    def is_answered(self, note: str, headings: Sequence[str], text: str) -> bool:
        has_it = not self.answers or any(_has(text, each) for each in self.answers)
        return has_it and any(covers(place, note, headings) for place in self.notes)


class Tried(Record):
    place: str
    question: str
    is_answerable: bool
    is_off_topic: bool
    outcome: Outcome
    cited: str | None


class AnswerScores(Record):
    rates: dict[str, Rate]
    failures: list[Tried]


def read(file: Path, references: References) -> list[LabelledQuestion]:
    """Raises `AppError`."""
    records = case_files.records(file, ("question",))
    return case_files.checked(file, records, lambda w, line: _asked(w, references, file, line))


def _asked(written: Any, references: References, file: Path, line: int | None) -> LabelledQuestion:
    report = Report(str(file), lambda _: line)
    says_which = True
    if isinstance(written, dict):
        named = {ALIASES.get(own := case_files.key(str(k)), own): v for k, v in written.items()}
        says_which = "notes" in named or "kind" in named
        written = {k: v for k, v in named.items() if v and k in QuestionSection.model_fields}
    section = validate.validate(QuestionSection, written, report)
    report.close()
    if len(section.question) > LONGEST_TEXT:
        report.add(("question",), f"A message has at most {LONGEST_TEXT:,} characters.")
    for name in (each for each in section.notes if not references.resolve(each)):
        report.add(("notes",), f"There is no note '{name}'. {suggest(name, references.paths)}")
    if not says_which and (section.answers or file.suffix.lower() in case_files.SHEETS):
        report.add(("notes",), "Give `note`: the note that has the answer, or empty for none.")
    report.close()
    places = [place for name in section.notes for place in references.resolve(name)]
    is_off_topic = not places and case_files.key(section.kind) == "offtopic"
    return LabelledQuestion(
        section.question, places, section.answers, is_off_topic, f"{file.name}:{line}"
    )


async def tried(engine: Engine, asked: LabelledQuestion, **opening: Any) -> Tried:
    """Offered sections, it tries each as a visitor would who knew which to click."""

    async def reply() -> tuple[str, Message]:
        conversation = (await engine.open(**opening)).id
        return conversation, (await engine.send(conversation, asked.question)).messages[-1]

    conversation, message = await reply()
    outcome: Outcome = "unanswered"
    if message.citations:
        outcome = "right" if _is_right(asked, message) else "wrong"
    elif message.question and message.question.kind == "note":
        outcome = "other offer"
        for number, option in enumerate(message.question.options[:-1] if asked.notes else ()):
            conversation, again = await reply() if number else (conversation, message)
            if again.question and again.question.offers(option.id):
                click = Input(question=again.question.id, option=option.id)
                if _is_right(asked, (await engine.send(conversation, click)).messages[-1]):
                    outcome = "offered"
                    break
    return Tried(
        place=asked.place,
        question=asked.question,
        is_answerable=bool(asked.notes),
        is_off_topic=asked.is_off_topic,
        outcome=outcome,
        cited=message.citations[0].note if message.citations else None,
    )


def scores(every: Sequence[Tried]) -> AnswerScores:
    answerable = [each.outcome for each in every if each.is_answerable]
    off_topic = [each.outcome for each in every if each.is_off_topic]
    return AnswerScores(
        rates={
            "right_at_once": rate(each == "right" for each in answerable),
            "right_within_one_click": rate(each in ("right", "offered") for each in answerable),
            "wrong": rate(each.outcome == "wrong" for each in every),
            "off_topic_offered": rate(each == "other offer" for each in off_topic),
        },
        failures=list(_failures(every)),
    )


def _failures(every: Sequence[Tried]) -> Iterator[Tried]:
    for each in every:
        is_missed = each.is_answerable and each.outcome != "right"
        is_stray = each.is_off_topic and each.outcome == "other offer"
        if each.outcome == "wrong" or is_missed or is_stray:
            yield each


def _is_right(asked: LabelledQuestion, message: Message) -> bool:
    """An LLM's words may differ from the label's, so the quote that it cites counts too."""
    return any(
        asked.is_answered(each.note, each.headings, f"{message.text}\n{each.quote}")
        for each in message.citations[:1]
    )


def _has(text: str, answer: str) -> bool:
    """ "£5" is not in "£50"."""
    own = _key(answer)
    start, end = (
        edge * each.isdigit() for edge, each in ((r"(?<!\d)", own[:1]), (r"(?!\d)", own[-1:]))
    )
    return re.search(start + re.escape(own) + end, _key(text)) is not None


def _key(text: str) -> str:
    return re.sub(r"\s+", " ", fold(text))
