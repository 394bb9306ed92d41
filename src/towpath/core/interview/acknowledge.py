"""What an interview's message says before its question. It is derived from the log's change."""

from collections.abc import Iterator

from towpath.core.interview import picture, record
from towpath.core.model.commands import ReportEvent
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_api import UNKNOWN
from towpath.core.model.interview_facts import CandidateRanking, ProbeCatalog
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.core.model.notices import Notice, acknowledgement, fact
from towpath.core.model.plan import Plan
from towpath.core.model.stem_checks import several_words
from towpath.core.model.text import fold
from towpath.core.model.voice import Voice

MOST_ECHOED = 5
WORTH_NAMING = 0.15


def changes(
    plan: Plan, context: TurnContext, after: InterviewLog, catalog: ProbeCatalog, *, first: bool
) -> None:
    before = context.interview_log if context.interview_log and not first else InterviewLog()
    notices = list(_changes(plan, context, before, after, catalog))
    if first and catalog.opening:
        plan.show("markdown", catalog.opening)
    elif first:
        plan.acknowledge("interview.started")
    if not plan.took_back:
        place = len(plan.notices) if first else 0
        plan.notices[place:place] = notices


def progress(
    plan: Plan,
    context: TurnContext,
    log: InterviewLog,
    catalog: ProbeCatalog,
    ranking: CandidateRanking,
) -> None:
    assert plan.question
    voice, leader, leads = context.voice, ranking.leaders[0], ranking.is_clear
    words = {"candidate": leader.label, "support": voice.share(leader.support)}
    earlier = context.interview_log
    if log.unclear:
        _object(plan, context, log.unclear[0], catalog)
    elif plan.question.kind == "adopt" and len(ranking.leaders) == 1:
        plan.tell("interview.alone", candidate=leader.label)
    elif plan.question.kind == "adopt" and leads:
        plan.acknowledge("interview.best", **words)
    elif plan.question.kind == "adopt":
        plan.acknowledge("interview.close")
    elif plan.question.kind == "verify":
        if ranking.adopted and not (earlier and earlier.adopted):
            plan.tell("interview.checking", candidate=ranking.adopted.label)
    elif log.told == (earlier.told if earlier else {}) or log.again:
        pass
    elif plan.question.kind == "collect" and len(log.events) >= catalog.aim[0]:
        plan.acknowledge("interview.varied")
    elif plan.question.kind == "collect":
        plan.acknowledge(
            "interview.collecting", count=str(len(log.events)), aim=str(catalog.aim[0])
        )
    elif leads and len(ranking.leaders) > 1 and leader.support >= WORTH_NAMING:
        plan.acknowledge("interview.leads", **words)
    else:
        plan.acknowledge("interview.open")
    if not plan.notices:
        plan.acknowledge("interview.going_on")


def _object(plan: Plan, context: TurnContext, report: ReportEvent, catalog: ProbeCatalog) -> None:
    voice, words = context.voice, {"quote": report.quote}
    cause = record.why_unclear(report, catalog, context.now.date())
    if cause == "early" and catalog.since:
        words["since"] = voice.period(catalog.since, catalog.since)
        words["origin"] = catalog.origin or voice.say("unclear_event.origin")
    plan.tell(f"unclear_event.{cause if report.quote else 'wanted'}", **words)


def _changes(
    plan: Plan,
    context: TurnContext,
    before: InterviewLog,
    after: InterviewLog,
    catalog: ProbeCatalog,
) -> Iterator[Notice]:
    voice, old, new = context.voice, before.told, after.told
    asked = context.question.subject if context.question else None
    heard, revised = [], []
    for key, told in new.items():
        if told == old.get(key):
            continue
        if key in old:
            revised.append(told)
        elif key == asked and told.answer:
            yield _answered(context, told, catalog)
        else:
            heard.append(told)
    for phrase, listed in (("heard", heard), ("revised", revised)):
        if listed:
            yield acknowledgement(f"interview.{phrase}", told=_echo(listed, catalog, voice))
    if old.keys() - new.keys():
        yield fact("interview.withdrawn")
    if after.moves("declined") != before.moves("declined"):
        yield fact("interview.declined")
    elif after.moves("passed") != before.moves("passed"):
        yield acknowledgement("interview.passed")
    is_reopened = any(each.reopens for each in after.entries[-1:])
    if before.adopted and not after.adopted and old != new and not is_reopened:
        yield fact("interview.unadopted")
    if after.moves("stopped") - before.moves("stopped") and plan.ending != "refused":
        yield acknowledgement("interview.stopped")


def _answered(context: TurnContext, told: Entry, catalog: ProbeCatalog) -> Notice:
    if told.answer == UNKNOWN:
        return acknowledgement("interview.unknown")
    if told.checked:
        return fact("interview.hit" if told.hit else "interview.miss")
    shown = context.voice.in_a_sentence(picture.line(told, catalog, context.voice).shown)
    if context.said and fold(context.said).strip(" .!。") != fold(shown):
        # A typed answer marks no option, so the body shows how it was read.
        return acknowledgement("interview.taken_as", answer=shown)
    return acknowledgement("interview.answered")


def _echo(listed: list[Entry], catalog: ProbeCatalog, voice: Voice) -> str:
    parts = []
    for told in listed[:MOST_ECHOED]:
        line = picture.line(told, catalog, voice)
        shown = voice.in_a_sentence(line.shown) if told.answer else line.shown
        labelled = voice.say("interview.line", label=voice.in_a_sentence(line.label), shown=shown)
        probe = catalog.probes.get(told.key)
        # "It keeps dropping" speaks for itself, and "yellow" does not.
        is_a_phrase = probe and not (probe.is_polar or probe.bounds) and several_words(shown)
        parts.append(shown if is_a_phrase and told.answer != UNKNOWN else labelled)
    if len(listed) > MOST_ECHOED:
        parts.append(voice.say("and_more", count=str(len(listed) - MOST_ECHOED)))
    return voice.say("list_separator").join(parts)
