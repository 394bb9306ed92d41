"""Follows what a visitor says in an interview. It changes the log, and asks nothing."""

from dataclasses import replace
from datetime import date
from typing import assert_never

from towpath.core.model.commands import (
    Adopt,
    Answer,
    Choose,
    InterviewCommand,
    Pass,
    ReportEvent,
    Stop,
    Withdraw,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import STOP, UNKNOWN
from towpath.core.model.interview_facts import ProbeCatalog
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.core.model.plan import Plan
from towpath.core.model.spec import Event

MOST_EVENTS = 40
MOST_UNCLEAR = 5
LONGEST_QUOTE = 120


def meant_by(choice: Choose, context: TurnContext) -> InterviewCommand | None:
    """What an option of the open question says. Adopting is never a matter of understanding."""
    question = context.question
    if question is None or not question.offers(choice.option):
        return None
    if question.kind in ("choice", "verify") and question.subject:
        return Stop() if choice.option == STOP else Answer(question.subject, choice.option)
    if question.kind == "collect":
        return Pass() if choice.option == UNKNOWN else ReportEvent(choice.option)
    return Stop() if (question.kind, choice.option) == ("confirm", "cancel") else None


def why_not(
    command: InterviewCommand | Adopt, log: InterviewLog, catalog: ProbeCatalog
) -> str | None:
    match command:
        case Answer(probe) if probe not in catalog.probes:
            return f"there is no probe {probe!r}"
        case Answer(probe, option) if option not in (*catalog.probes[probe].answers, UNKNOWN, None):
            return f"{probe!r} has no answer {option!r}"
        case ReportEvent(topic) | Pass(topic) if not catalog.topics or (
            topic and topic not in catalog.topics
        ):
            return f"there is no topic {topic!r}"
        case ReportEvent(None, None):
            return "it has neither a topic nor a date"
        case Withdraw(event) | ReportEvent(replaces=str(event)) if event not in log.events:
            return f"there is no event {event!r}"
    return None


def why_unclear(report: ReportEvent | Event, catalog: ProbeCatalog, today: date) -> str | None:
    """Why this is not yet an event: the name of a phrase under `unclear_event`."""
    if report.start is None or report.end is None:
        return "undated"
    if report.start > today:
        return "future"
    if catalog.since and report.end < catalog.since:
        return "early"
    return None if report.topic else "untopical"


def follow(
    plan: Plan,
    context: TurnContext,
    command: InterviewCommand | Adopt,
    log: InterviewLog,
    catalog: ProbeCatalog,
) -> InterviewLog:
    question = context.question
    kind, subject = (question.kind, question.subject) if question else (None, None)
    step = context.interview_log.next_step if context.interview_log else 0
    match command:
        case Answer(probe, None):
            return log.adding(Entry(step=step, key=probe)).but(again=probe)
        case Answer(probe, option):
            plan.answered |= kind in ("choice", "verify") and subject == probe
            told = Entry(step=step, key=probe, answer=option)
            if kind == "verify" and subject == probe and log.adopted:
                told = told.but(checked=log.adopted, hit=option == log.expects)
                return _checked(log, told)
            return log if log.answers.get(probe) == option else log.adding(told)
        case ReportEvent():
            if kind == "collect" and not plan.answered and not command.replaces:
                command, log = _completing(command, log)
                plan.answered = True
            return _report(plan, context, command, log, catalog, step)
        case Withdraw(event):
            return log.adding(Entry(step=step, key=event))
        case Pass(topic, declined):
            return _pass(plan, context, log, topic, step, declined=declined)
        case Stop("events"):
            plan.answered |= kind == "collect"
            return log.adding(Entry(step=step, move="collected")).but(unclear=())
        case Stop(what):
            plan.answered = True
            if what == "offer" or kind == "adopt" or log.adopted:
                plan.ending = "refused" if what == "offer" else "stopped"
            return log.adding(Entry(step=step, move="stopped")).but(unclear=(), again=None)
        case Adopt(candidate):
            plan.answered = True
            return log.adding(Entry(step=step, key=candidate, move="adopted"))
        case _:
            assert_never(command)


def is_miss(told: Entry) -> bool:
    return bool(told.checked) and not told.hit and told.answer != UNKNOWN


def _checked(log: InterviewLog, told: Entry) -> InterviewLog:
    """The first miss reopens the choice. A later one is only reported."""
    reopens = is_miss(told) and not any(map(is_miss, log.checks))
    return log.adding(told.but(reopens=reopens))


def _completing(report: ReportEvent, log: InterviewLog) -> tuple[ReportEvent, InterviewLog]:
    """An answer about an unclear event supplies the half that it lacked."""
    if not log.unclear:
        return report, log
    asked, *others = log.unclear
    if report.start is None and asked.topic is None:
        report = replace(asked, topic=report.topic)
    elif report.topic in (None, asked.topic):
        joins = asked.start is None and asked.quote and report.start
        quote = f"{asked.quote}, {report.quote}" if joins else report.quote
        report = replace(report, topic=asked.topic, quote=quote, replaces=asked.replaces)
    return report, log.but(unclear=tuple(others))


def _report(
    plan: Plan,
    context: TurnContext,
    report: ReportEvent,
    log: InterviewLog,
    catalog: ProbeCatalog,
    step: int,
) -> InterviewLog:
    report, events = replace(report, quote=report.quote[:LONGEST_QUOTE]), log.events
    if why_unclear(report, catalog, context.now.date()):
        return log.but(unclear=(*log.unclear, report)[:MOST_UNCLEAR])
    assert report.topic and report.start and report.end
    end = min(report.end, context.now.date()) if report.end.year > context.now.year else report.end
    event = Event(topic=report.topic, start=report.start, end=end, quote=report.quote)
    # Told twice, an event still counts once.
    same = next((key for key, other in events.items() if _overlap(event, other)), None)
    key = report.replaces or same
    if same and not report.replaces:
        event = min(event, events[same], key=lambda each: each.end - each.start)
    if key is None and len(events) >= MOST_EVENTS:
        plan.tell("interview.enough_events")
        return log
    return log.adding(Entry(step=step, key=key or log.next_event, event=event))


def _overlap(one: Event, other: Event) -> bool:
    return one.topic == other.topic and one.start <= other.end and other.start <= one.end


def _pass(
    plan: Plan,
    context: TurnContext,
    log: InterviewLog,
    topic: str | None,
    step: int,
    *,
    declined: bool,
) -> InterviewLog:
    question = context.question
    if question and question.kind == "collect" and topic in (None, question.subject):
        plan.answered = True
        topic, log = question.subject, log.but(unclear=log.unclear[1:])
    move = Entry(step=step, key=topic or "", move="declined" if declined else "passed")
    return log.adding(move) if topic else log
