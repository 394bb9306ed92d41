"""What an LLM is told of an interview, and how its report of a message becomes commands.

Every answer and event must quote the message. Dates and numbers are parsed again from the quotes.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from towpath.core.commands import Answer, Choose, Command, Pass, Report, Stop, Testimony, Withdraw
from towpath.core.dossier import Dossier
from towpath.core.interview import UNKNOWN, Probe
from towpath.core.outlines import Outline
from towpath.core.plan import Scene
from towpath.core.probes import SOLVED, UNSOLVED, answer_label, label
from towpath.language.grammar import periods
from towpath.language.interview import moves, quantities
from towpath.language.interview.phrases import loose, roots_of
from towpath.language.lexicon import fold
from towpath.language.mentions import Sentence
from towpath.language.reports import MOST_OPTIONS, MOST_VALUES, verbatim
from towpath.language.values import setting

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


class Account(BaseModel):
    act: Literal[
        "told", "unknown", "decline", "stop", "no_more", "none_of_these", "solved", "unsolved",
        "other",
    ]  # fmt: skip
    answers: Annotated[list[Answered], Field(max_length=MOST_VALUES)] = []
    events: Annotated[list[Happened], Field(max_length=MOST_VALUES)] = []
    withdrawn: Annotated[list[Retracted], Field(max_length=MOST_VALUES)] = []


def describe(scene: Scene, outline: Outline, dossier: Dossier) -> dict[str, Any]:
    question, voice, given = scene.question, scene.voice, dossier.answers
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
            for probe in _relevant(scene, outline, given)
        },
        "topics": {topic.id: topic.label for topic in outline.topics.values()},
        "events": {
            key: f"{each.topic}, {voice.period(each.start, each.end)}: {each.quote}"
            for key, each in dossier.events.items()
        },
        "open_question": question and {"stem": question.stem, "about": question.subject},
        "ended": scene.ended is not None,
        "message": scene.said,
    }


def _relevant(scene: Scene, outline: Outline, given: Mapping[str, str]) -> list[Probe]:
    """The one that was asked, and then those that share most words with the message."""
    asked, said = scene.question and scene.question.subject, set(roots_of(fold(scene.said)))

    def rank(probe: Probe) -> tuple[bool, int, bool]:
        words = " ".join([label(probe), *probe.names, *probe.answers.values()])
        return probe.id == asked, len(said & set(loose(words).roots)), probe.id in given

    # A year's probe that was never asked is answered by telling of the event.
    listed = (
        probe
        for probe in outline.probes.values()
        if probe.year is None or probe.id == asked or probe.id in given
    )
    return sorted(listed, key=rank, reverse=True)[:MOST_PROBES]


def commands(account: Account, scene: Scene, outline: Outline, dropped: list[str]) -> list[Command]:
    told: list[Command] = [*testimony(account, scene, outline, dropped)]
    question, probe = scene.question, moves.asked(scene, outline)
    if question is None or FITS.get(account.act, question.kind) != question.kind:
        return told
    if account.act == "decline":
        return [*told, *moves.declining(question, probe, None)]
    if account.act == "unknown" and (probe or question.kind == "collect"):
        return [*told, Answer(probe.id, UNKNOWN) if probe else Pass()]
    return [*told, WHOLE_ACTS[account.act]] if account.act in WHOLE_ACTS else told


def testimony(
    account: Account, scene: Scene, outline: Outline, dropped: list[str]
) -> Iterator[Testimony]:
    for each in account.answers:
        probe, quote = outline.probes.get(each.probe), verbatim(each.quote, scene)
        if not (probe and quote and each.answer in (*probe.answers, UNKNOWN)):
            dropped.append(f"{each.probe[:40]!r} cannot be {each.answer[:40]!r}")
            continue
        numbers = quantities.find(Sentence(quote), scene.now.year) if probe.bounds else ()
        yield Answer(probe.id, next(filter(None, (n.answer(probe) for n in numbers)), each.answer))
    asked = moves.asked(scene, outline)
    for event in account.events:
        quote, when = verbatim(event.quote, scene), fold(verbatim(event.when, scene) or "")
        if quote is None or event.topic not in (*outline.topics, None):
            dropped.append(f"the message has no event {str(event.quote)[:40]!r}")
            continue
        found = periods.joined(periods.find(when, setting(scene), outline.since), when)
        start, end = found[0].days if found else (None, None)
        report = Report(event.topic, start, end, quote, event.replaces)
        if not (asked and moves.is_the_answer(report, asked)):
            yield report
    yield from (Withdraw(each.event) for each in account.withdrawn if verbatim(each.quote, scene))
