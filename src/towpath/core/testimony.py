"""Follows what a visitor says in an interview. It changes the dossier, and asks nothing."""

from dataclasses import replace
from datetime import date
from typing import assert_never

from towpath.core.commands import (
    Adopt,
    Answer,
    Choose,
    Pass,
    Report,
    Stop,
    Testimony,
    Withdraw,
)
from towpath.core.dossier import Dossier, Told
from towpath.core.interview import STOP, UNKNOWN
from towpath.core.outlines import Outline
from towpath.core.plan import Plan, Scene
from towpath.core.spec import Event

MOST_EVENTS = 40
MOST_UNCLEAR = 5
LONGEST_QUOTE = 120


def meant_by(choice: Choose, scene: Scene) -> Testimony | None:
    """What an option of the open question says. Adopting is never a matter of understanding."""
    question = scene.question
    if question is None or not question.offers(choice.option):
        return None
    if question.kind in ("choice", "verify") and question.subject:
        return Stop() if choice.option == STOP else Answer(question.subject, choice.option)
    if question.kind == "collect":
        return Pass() if choice.option == UNKNOWN else Report(choice.option)
    return Stop() if (question.kind, choice.option) == ("confirm", "cancel") else None


def fault(command: Testimony | Adopt, dossier: Dossier, outline: Outline) -> str | None:
    match command:
        case Answer(probe) if probe not in outline.probes:
            return f"there is no probe {probe!r}"
        case Answer(probe, option) if option not in (*outline.probes[probe].answers, UNKNOWN, None):
            return f"{probe!r} has no answer {option!r}"
        case Report(topic) | Pass(topic) if not outline.topics or (
            topic and topic not in outline.topics
        ):
            return f"there is no topic {topic!r}"
        case Report(None, None):
            return "it has neither a topic nor a date"
        case Withdraw(event) | Report(replaces=str(event)) if event not in dossier.events:
            return f"there is no event {event!r}"
    return None


def objection(report: Report | Event, outline: Outline, today: date) -> str | None:
    """Why this is not yet an event: the name of a phrase under `unclear_event`."""
    if report.start is None or report.end is None:
        return "undated"
    if report.start > today:
        return "future"
    if outline.since and report.end < outline.since:
        return "early"
    return None if report.topic else "untopical"


def follow(
    plan: Plan, scene: Scene, command: Testimony | Adopt, dossier: Dossier, outline: Outline
) -> Dossier:
    question = scene.question
    kind, subject = (question.kind, question.subject) if question else (None, None)
    step = scene.dossier.next_step if scene.dossier else 0
    match command:
        case Answer(probe, None):
            return dossier.adding(Told(step=step, key=probe)).but(again=probe)
        case Answer(probe, option):
            plan.answered |= kind in ("choice", "verify") and subject == probe
            told = Told(step=step, key=probe, answer=option)
            if kind == "verify" and subject == probe and dossier.adopted:
                told = told.but(checked=dossier.adopted, hit=option == dossier.expects)
                return _checked(dossier, told)
            return dossier if dossier.answers.get(probe) == option else dossier.adding(told)
        case Report():
            if kind == "collect" and not plan.answered and not command.replaces:
                command, dossier = _completing(command, dossier)
                plan.answered = True
            return _report(plan, scene, command, dossier, outline, step)
        case Withdraw(event):
            return dossier.adding(Told(step=step, key=event))
        case Pass(topic, declined):
            return _pass(plan, scene, dossier, topic, step, declined=declined)
        case Stop("events"):
            plan.answered |= kind == "collect"
            return dossier.adding(Told(step=step, move="collected")).but(unclear=())
        case Stop(what):
            plan.answered = True
            if what == "offer" or kind == "adopt" or dossier.adopted:
                plan.ending = "refused" if what == "offer" else "stopped"
            return dossier.adding(Told(step=step, move="stopped")).but(unclear=(), again=None)
        case Adopt(candidate):
            plan.answered = True
            return dossier.adding(Told(step=step, key=candidate, move="adopted"))
        case _:
            assert_never(command)


def is_miss(told: Told) -> bool:
    return bool(told.checked) and not told.hit and told.answer != UNKNOWN


def _checked(dossier: Dossier, told: Told) -> Dossier:
    """The first miss reopens the choice. A later one is only reported."""
    reopens = is_miss(told) and not any(map(is_miss, dossier.checks))
    return dossier.adding(told.but(reopens=reopens))


def _completing(report: Report, dossier: Dossier) -> tuple[Report, Dossier]:
    """An answer about an unclear event supplies the half that it lacked."""
    if not dossier.unclear:
        return report, dossier
    asked, *others = dossier.unclear
    if report.start is None and asked.topic is None:
        report = replace(asked, topic=report.topic)
    elif report.topic in (None, asked.topic):
        joins = asked.start is None and asked.quote and report.start
        quote = f"{asked.quote}, {report.quote}" if joins else report.quote
        report = replace(report, topic=asked.topic, quote=quote, replaces=asked.replaces)
    return report, dossier.but(unclear=tuple(others))


def _report(
    plan: Plan, scene: Scene, report: Report, dossier: Dossier, outline: Outline, step: int
) -> Dossier:
    report, events = replace(report, quote=report.quote[:LONGEST_QUOTE]), dossier.events
    if objection(report, outline, scene.now.date()):
        return dossier.but(unclear=(*dossier.unclear, report)[:MOST_UNCLEAR])
    assert report.topic and report.start and report.end
    end = min(report.end, scene.now.date()) if report.end.year > scene.now.year else report.end
    event = Event(topic=report.topic, start=report.start, end=end, quote=report.quote)
    # Told twice, an event still counts once.
    same = next((key for key, other in events.items() if _overlap(event, other)), None)
    key = report.replaces or same
    if same and not report.replaces:
        event = min(event, events[same], key=lambda each: each.end - each.start)
    if key is None and len(events) >= MOST_EVENTS:
        plan.tell("interview.enough_events")
        return dossier
    return dossier.adding(Told(step=step, key=key or dossier.next_event, event=event))


def _overlap(one: Event, other: Event) -> bool:
    return one.topic == other.topic and one.start <= other.end and other.start <= one.end


def _pass(
    plan: Plan, scene: Scene, dossier: Dossier, topic: str | None, step: int, *, declined: bool
) -> Dossier:
    question = scene.question
    if question and question.kind == "collect" and topic in (None, question.subject):
        plan.answered = True
        topic, dossier = question.subject, dossier.but(unclear=dossier.unclear[1:])
    move = Told(step=step, key=topic or "", move="declined" if declined else "passed")
    return dossier.adding(move) if topic else dossier
