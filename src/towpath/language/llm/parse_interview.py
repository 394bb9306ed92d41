"""What an LLM is told of an interview, and how its report of a message becomes commands.

Every answer and event must quote the message. Dates and numbers are parsed again from the quotes.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from towpath.core.interview.questions import answer_label, label
from towpath.core.model.commands import (
    Answer,
    Choose,
    Command,
    InterviewCommand,
    Pass,
    ReportEvent,
    Stop,
    Withdraw,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import UNKNOWN, Probe
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.narrow.questions import SOLVED, UNSOLVED
from towpath.language.grammar import periods
from towpath.language.llm.parse_message import MOST_OPTIONS, MOST_VALUES, verbatim
from towpath.language.local.interview import control, quantities
from towpath.language.local.slots.one_slot import setting
from towpath.language.text.lexicon import fold
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import loose, roots_of

MOST_PROBES = 40

WHOLE_ACTS: dict[str, Command] = {
    "stop": Stop(),
    "no_more": Stop("events"),
    "none_of_these": Stop("offer"),
    SOLVED: Choose(SOLVED),
    UNSOLVED: Choose(UNSOLVED),
}
FITS = {"no_more": "collect", "none_of_these": "adopt", SOLVED: "outcome", UNSOLVED: "outcome"}
"""The kind of question that an act needs."""


class Answered(BaseModel):
    probe: str
    answer: str
    quote: str | None = None


class Happened(BaseModel):
    topic: str | None = None
    when: str | None = None
    quote: str | None = None
    replaces: str | None = None


class Retracted(BaseModel):
    event: str
    quote: str | None = None


class ParsedInterviewMessage(BaseModel):
    act: Literal[
        "told", "unknown", "decline", "stop", "no_more", "none_of_these", "solved", "unsolved",
        "other",
    ]  # fmt: skip
    answers: Annotated[list[Answered], Field(max_length=MOST_VALUES)] = []
    events: Annotated[list[Happened], Field(max_length=MOST_VALUES)] = []
    withdrawn: Annotated[list[Retracted], Field(max_length=MOST_VALUES)] = []


def describe(context: TurnContext, catalog: ProbeCatalog, log: InterviewLog) -> dict[str, Any]:
    question, voice, given = context.question, context.voice, log.answers
    return {
        "probes": {
            probe.id: {
                "about": label(probe),
                "answers": {
                    each: answer_label(probe, each, voice)
                    for each in list(probe.answers)[:MOST_OPTIONS]
                },
                **({"given": given[probe.id]} if probe.id in given else {}),
            }
            for probe in _relevant(context, catalog, given)
        },
        "topics": {topic.id: topic.label for topic in catalog.topics.values()},
        "events": {
            key: f"{each.topic}, {voice.period(each.start, each.end)}: {each.quote}"
            for key, each in log.events.items()
        },
        "open_question": question and {"stem": question.stem, "about": question.subject},
        "ended": context.ended is not None,
        "message": context.said,
    }


def _relevant(context: TurnContext, catalog: ProbeCatalog, given: Mapping[str, str]) -> list[Probe]:
    """The one that was asked, and then those that share most words with the message."""
    asked, said = context.question and context.question.subject, set(roots_of(fold(context.said)))

    def rank(probe: Probe) -> tuple[bool, int, bool]:
        words = " ".join([label(probe), *probe.names, *probe.answers.values()])
        return probe.id == asked, len(said & set(loose(words).roots)), probe.id in given

    # A year's probe that was never asked is answered by telling of the event.
    listed = (
        probe
        for probe in catalog.probes.values()
        if probe.year is None or probe.id == asked or probe.id in given
    )
    return sorted(listed, key=rank, reverse=True)[:MOST_PROBES]


def commands(
    parsed: ParsedInterviewMessage, context: TurnContext, catalog: ProbeCatalog, dropped: list[str]
) -> list[Command]:
    told: list[Command] = [*interview_commands(parsed, context, catalog, dropped)]
    question, probe = context.question, control.asked(context, catalog)
    if question is None or FITS.get(parsed.act, question.kind) != question.kind:
        return told
    if parsed.act == "decline":
        return [*told, *control.declining(question, probe, None)]
    if parsed.act == "unknown" and (probe or question.kind == "collect"):
        return [*told, Answer(probe.id, UNKNOWN) if probe else Pass()]
    return [*told, WHOLE_ACTS[parsed.act]] if parsed.act in WHOLE_ACTS else told


def interview_commands(
    parsed: ParsedInterviewMessage, context: TurnContext, catalog: ProbeCatalog, dropped: list[str]
) -> Iterator[InterviewCommand]:
    for each in parsed.answers:
        probe, quote = catalog.probes.get(each.probe), verbatim(each.quote, context)
        if not (probe and quote and each.answer in (*probe.answers, UNKNOWN)):
            dropped.append(f"{each.probe[:40]!r} cannot be {each.answer[:40]!r}")
            continue
        numbers = quantities.find(Sentence(quote), context.now.year) if probe.bounds else ()
        yield Answer(probe.id, next(filter(None, (n.answer(probe) for n in numbers)), each.answer))
    asked = control.asked(context, catalog)
    for event in parsed.events:
        quote, when = verbatim(event.quote, context), fold(verbatim(event.when, context) or "")
        if quote is None or event.topic not in (*catalog.topics, None):
            dropped.append(f"the message has no event {str(event.quote)[:40]!r}")
            continue
        found = periods.joined(periods.find(when, setting(context), catalog.since), when)
        start, end = found[0].days if found else (None, None)
        report = ReportEvent(event.topic, start, end, quote, event.replaces)
        if not (asked and control.is_the_answer(report, asked)):
            yield report
    yield from (Withdraw(each.event) for each in parsed.withdrawn if verbatim(each.quote, context))
