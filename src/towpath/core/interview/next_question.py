"""What an interview does next, given its log: collect, distinguish, adopt, verify, or end."""

from dataclasses import replace

from towpath.core.interview import acknowledge, finish, picture, questions, record
from towpath.core.model.app import Task
from towpath.core.model.commands import Answer, ReportEvent
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import CandidateRanking, ProbeCatalog
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.needs import Facts, LoadCatalog, RankCandidates, ReadOpening, Unavailable
from towpath.core.model.plan import Plan
from towpath.core.model.question import Question
from towpath.core.model.state import Draft


def is_due(task: Task, draft: Draft) -> bool:
    """A task with no slots has nothing to put on a card."""
    return bool(task.interview and (draft.spec.confirmed_at or not task.slots))


def proceed(plan: Plan, context: TurnContext, draft: Draft, facts: Facts) -> None:
    plan.task = plan.question = None
    if plan.state.phase != "interviewing":
        plan.advance("interview_begun")
    catalog = facts.get(LoadCatalog(draft.spec))
    if isinstance(catalog, Unavailable):
        finish.ask_again(plan, context, draft)
        return
    log = draft.interview_log or _begin(context, draft, catalog, facts)
    log = _held_to(catalog, log, plan, context)
    ranking = facts.get(RankCandidates(draft.spec, log))
    if isinstance(ranking, Unavailable):
        finish.ask_again(plan, context, draft)
        return

    if log.adopted and not ranking.adopted:
        # The app no longer has that candidate.
        log, plan.ending = log.unadopted(), None
    acknowledge.changes(plan, context, log, catalog, first=draft.interview_log is None)
    question = None if plan.ending else _next_question(context, log, catalog, ranking)
    log = log.but(
        expects=ranking.expects,
        moved_on=log.moved_on or (question is not None and question.kind != "collect"),
    )
    draft = draft.but(interview_log=log, tally=draft.tally.but(turns=draft.tally.turns + 1))
    plan.set(draft=draft)
    plan.picture = picture.draw(log, catalog, ranking, context.voice)
    if question:
        plan.question = question
        if question.kind in ("choice", "verify"):
            plan.probe = catalog.probes[question.subject or ""]
        acknowledge.progress(plan, context, log, catalog, ranking)
    else:
        finish.conclude(plan, context, draft, catalog, ranking, facts)


def _begin(context: TurnContext, draft: Draft, catalog: ProbeCatalog, facts: Facts) -> InterviewLog:
    """What the opening words said plainly counts. They were no answer, so nothing is queried."""
    log, scratch = InterviewLog(), Plan(context.state)
    unasked = TurnContext(
        context.app, context.state.but(draft=None, ended=None), None, context.now, context.voice
    )
    for command in facts.get(ReadOpening(draft.spec)):
        if isinstance(command, Answer) or (
            isinstance(command, ReportEvent)
            and not record.why_unclear(command, catalog, context.now.date())
            and not (catalog.since and command.start and command.start <= catalog.since)
        ):
            log = record.follow(scratch, unasked, command, log, catalog)
    return log


def _held_to(
    catalog: ProbeCatalog, log: InterviewLog, plan: Plan, context: TurnContext
) -> InterviewLog:
    """The app or the spec may have changed since something was told."""
    outdated = {
        key
        for key, told in log.told.items()
        if (told.answer and record.why_not(Answer(key, told.answer), log, catalog))
        or (told.event and told.event.topic not in catalog.topics)
        or (told.event and record.why_unclear(told.event, catalog, context.now.date()))
    }
    entries = tuple(told for told in log.entries if told.move or told.key not in outdated)
    unclear = tuple(
        report
        for report in log.unclear
        if not record.why_not(report, log, catalog)
        and record.why_unclear(report, catalog, context.now.date())
    )
    held = log.but(entries=entries, unclear=unclear)
    if held.told != log.told:
        plan.tell("interview.outdated")
        plan.took_back = True
        held = held.unadopted()
    asked_anew = held.again in catalog.probes and held.again not in held.answers
    return held if asked_anew else held.but(again=None)


def _next_question(
    context: TurnContext, log: InterviewLog, catalog: ProbeCatalog, ranking: CandidateRanking
) -> Question | None:
    voice = context.voice
    if log.unclear:
        return questions.clarify(log.unclear[0], catalog, voice)
    if log.again:
        return questions.ask(catalog.probes[log.again], voice)
    if log.adopted:
        return questions.ask(ranking.probe, voice, check=True) if ranking.probe else None
    if topic := _open_topic(log, catalog):
        told = any(each.topic == topic for each in log.events.values())
        return questions.collect(catalog.topics[topic], voice, again=told)
    if ranking.probe:
        # The later wordings may begin with "and".
        return questions.ask(ranking.probe, voice if log.entries else replace(voice, variant=0))
    return questions.adopt(ranking, voice) if log.reaches(catalog.needed) else None


def _open_topic(log: InterviewLog, catalog: ProbeCatalog) -> str | None:
    over = log.moved_on or log.moves("collected", "stopped")
    if over or (any(catalog.aim) and log.reaches(catalog.aim)):
        return None
    closed, told = log.moves("passed", "declined"), {e.topic for e in log.events.values()}
    left = [topic for topic in catalog.topics if topic not in closed]
    fresh = [topic for topic in left if topic not in told]
    return next(iter(fresh if fresh or log.reaches(catalog.needed) else left), None)
