"""Where commands meet an interview: which of them belong to it, and what starts or resumes one."""

from collections.abc import Sequence
from dataclasses import replace

from towpath.core import drafts, findings, probes, routing, testimony
from towpath.core.commands import (
    Adopt,
    Choose,
    Command,
    Signal,
    Start,
    Testimony,
    Undo,
    Unsupported,
)
from towpath.core.needs import Facts, Heard, Outlined, Unavailable
from towpath.core.plan import Plan, Scene
from towpath.core.results import Outcome
from towpath.core.state import Draft

DESCRIBED = 0.9
"""The confidence in a task whose probes the opening words answer."""
RIVALLING = 0.5
LINGERS = 4


def within_earshot(scene: Scene) -> Draft | None:
    """The interview that is live, or that ended a few turns ago."""
    draft = scene.state.draft if scene.state.phase == "interviewing" else scene.ended
    task = scene.app.tasks.get(draft.spec.task) if draft else None
    current = draft and task and task.interview and task.fingerprint == draft.fingerprint
    return draft if current else None


def resume(plan: Plan, scene: Scene, commands: Sequence[Command | Signal]) -> None:
    draft = scene.ended and within_earshot(scene)
    revises = any(isinstance(command, Testimony | Undo) for command in commands)
    if draft and draft.dossier and revises and not draft.dossier.acted:
        spec, dossier = draft.spec.but(finding=None), draft.dossier.but(since_end=0)
        plan.set(phase="interviewing", draft=draft.but(spec=spec, dossier=dossier))


def linger(plan: Plan, scene: Scene) -> None:
    """People say "hold on" and "thanks" before they report back, so an ended interview stays."""
    ended, state = plan.state.ended, plan.state
    if not (ended and ended.dossier):
        return
    if state.draft or state.candidates or ended.dossier.since_end >= LINGERS:
        plan.set(ended=None)
        return
    plan.set(ended=ended.but(dossier=ended.dossier.but(since_end=ended.dossier.since_end + 1)))
    if scene.question and scene.question.kind == "outcome" and not plan.answered:
        plan.question = probes.outcome(scene.voice)


def recognise(scene: Scene, command: Command | Signal, facts: Facts) -> Command | Signal:
    """People open with their symptoms, which no example of the task need have mentioned."""
    unsure = isinstance(command, Start) and command.confidence < scene.app.threshold
    if scene.state.phase not in ("idle", "completed", "rejected") or not scene.said:
        return command
    if not (unsure or command == Unsupported()):
        return command
    told = {
        name: len(facts.heard(Heard(drafts.begin(task, scene.said, 0).spec, by_rule=True)))
        for name, task in scene.app.tasks.items()
        if task.interview and not task.slots
    }
    best = [name for name, count in told.items() if count and count == max(told.values())]
    if isinstance(command, Start) and command.task in best:
        return replace(command, confidence=DESCRIBED)
    if not best or (isinstance(command, Start) and command.confidence >= RIVALLING):
        return command
    return Start(best[0], DESCRIBED / len(best), scene.said, rivals=tuple(best[1:]))


def follow(plan: Plan, scene: Scene, command: Testimony | Adopt, facts: Facts) -> str | None:
    """Returns why the command was not followed, if it was not."""
    draft = plan.state.draft
    if not (draft and draft.dossier and plan.state.phase == "interviewing"):
        return "no interview is open"
    outline = facts.outline(Outlined(draft.spec))
    if isinstance(outline, Unavailable):
        return "the interview failed"
    if fault := testimony.fault(command, draft.dossier, outline):
        return fault
    if plan.state.proposed:
        routing.wait(plan, scene, plan.state.proposed)
    dossier = testimony.follow(plan, scene, command, draft.dossier, outline)
    plan.set(draft=draft.but(dossier=dossier))
    return None


def meant(scene: Scene, command: Command | Signal) -> Command | Signal:
    if isinstance(command, Choose) and scene.state.phase == "interviewing":
        return testimony.meant_by(command, scene) or command
    return command


def follow_up(plan: Plan, scene: Scene, option: str, facts: Facts) -> None:
    """The answer to "did that help?"."""
    ended = scene.ended
    assert ended
    if option == probes.UNSOLVED:
        findings.fall_back(plan, scene, ended.spec, facts)
        return
    plan.tell("interview.solved")
    plan.outcome = Outcome(text=scene.voice.say("interview.solved"))
    plan.set(phase="completed", draft=ended)
    routing.move_on(plan, scene)
