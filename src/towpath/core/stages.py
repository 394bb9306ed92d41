"""Given a dossier, what an interview does next: collect, distinguish, adopt, verify, or end."""

from dataclasses import replace

from towpath.core import findings, pictures, probes, recap, testimony
from towpath.core.app import Task
from towpath.core.commands import Answer, Report
from towpath.core.dossier import Dossier
from towpath.core.needs import Facts, Heard, Outlined, Surveyed, Unavailable
from towpath.core.outlines import Outline
from towpath.core.plan import Plan, Scene
from towpath.core.state import Draft, Question
from towpath.core.survey import Standing


def is_due(task: Task, draft: Draft) -> bool:
    """A task with no slots has nothing to put on a card."""
    return bool(task.interview and (draft.spec.confirmed_at or not task.slots))


def proceed(plan: Plan, scene: Scene, draft: Draft, facts: Facts) -> None:
    plan.task = plan.question = None
    plan.set(phase="interviewing")
    outline = facts.outline(Outlined(draft.spec))
    if isinstance(outline, Unavailable):
        findings.hold_on(plan, scene, draft)
        return
    dossier = draft.dossier or _begin(scene, draft, outline, facts)
    dossier = _held_to(outline, dossier, plan, scene)
    standing = facts.standing(Surveyed(draft.spec, dossier))
    if isinstance(standing, Unavailable):
        findings.hold_on(plan, scene, draft)
        return

    if dossier.adopted and not standing.adopted:
        # The app no longer has that candidate.
        dossier, plan.ending = dossier.unadopted(), None
    recap.changes(plan, scene, dossier, outline, first=draft.dossier is None)
    question = None if plan.ending else _next_question(scene, dossier, outline, standing)
    dossier = dossier.but(
        expects=standing.expects,
        moved_on=dossier.moved_on or (question is not None and question.kind != "collect"),
    )
    draft = draft.but(dossier=dossier, tally=draft.tally.but(turns=draft.tally.turns + 1))
    plan.set(draft=draft)
    plan.picture = pictures.draw(dossier, outline, standing, scene.voice)
    if question:
        plan.question = question
        if question.kind in ("choice", "verify"):
            plan.probe = outline.probes[question.subject or ""]
        recap.progress(plan, scene, dossier, outline, standing)
    else:
        findings.conclude(plan, scene, draft, outline, standing, facts)


def _begin(scene: Scene, draft: Draft, outline: Outline, facts: Facts) -> Dossier:
    """What the opening words said plainly counts. They were no answer, so nothing is queried."""
    dossier, scratch = Dossier(), Plan(scene.state)
    unasked = Scene(
        scene.app, scene.state.but(draft=None, ended=None), None, scene.now, scene.voice
    )
    for command in facts.heard(Heard(draft.spec)):
        if isinstance(command, Answer) or (
            isinstance(command, Report)
            and not testimony.objection(command, outline, scene.now.date())
            and not (outline.since and command.start and command.start <= outline.since)
        ):
            dossier = testimony.follow(scratch, unasked, command, dossier, outline)
    return dossier


def _held_to(outline: Outline, dossier: Dossier, plan: Plan, scene: Scene) -> Dossier:
    """The app or the spec may have changed since something was told."""
    outdated = {
        key
        for key, told in dossier.told.items()
        if (told.answer and testimony.fault(Answer(key, told.answer), dossier, outline))
        or (told.event and told.event.topic not in outline.topics)
        or (told.event and testimony.objection(told.event, outline, scene.now.date()))
    }
    log = tuple(told for told in dossier.log if told.move or told.key not in outdated)
    unclear = tuple(
        report
        for report in dossier.unclear
        if not testimony.fault(report, dossier, outline)
        and testimony.objection(report, outline, scene.now.date())
    )
    held = dossier.but(log=log, unclear=unclear)
    if held.told != dossier.told:
        plan.tell("interview.outdated")
        held = held.unadopted()
    asked_anew = held.again in outline.probes and held.again not in held.answers
    return held if asked_anew else held.but(again=None)


def _next_question(
    scene: Scene, dossier: Dossier, outline: Outline, standing: Standing
) -> Question | None:
    voice = scene.voice
    if dossier.unclear:
        return probes.clarify(dossier.unclear[0], outline, voice)
    if dossier.again:
        return probes.ask(outline.probes[dossier.again], voice)
    if dossier.adopted:
        return probes.ask(standing.probe, voice, check=True) if standing.probe else None
    if topic := _open_topic(dossier, outline):
        told = any(each.topic == topic for each in dossier.events.values())
        return probes.collect(outline.topics[topic], voice, again=told)
    if standing.probe:
        # The later wordings may begin with "and".
        return probes.ask(standing.probe, voice if dossier.log else replace(voice, variant=0))
    return probes.adopt(standing, voice) if dossier.reaches(outline.needed) else None


def _open_topic(dossier: Dossier, outline: Outline) -> str | None:
    over = dossier.moved_on or dossier.moves("collected", "stopped")
    if over or (any(outline.aim) and dossier.reaches(outline.aim)):
        return None
    closed, told = dossier.moves("passed", "declined"), {e.topic for e in dossier.events.values()}
    left = [topic for topic in outline.topics if topic not in closed]
    fresh = [topic for topic in left if topic not in told]
    return next(iter(fresh if fresh or dossier.reaches(outline.needed) else left), None)
