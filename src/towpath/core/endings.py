"""How a request ends: confirmed and delivered, cancelled, or turned down."""

from typing import assert_never

from towpath.core import drafts, probes, reloads, routing
from towpath.core.commands import Belated, Deferred, Delivery, Failed, Reopened, Succeeded
from towpath.core.narrowing import reopen
from towpath.core.plan import AUTHORED, Plan, Rejection, Scene
from towpath.core.results import Outcome
from towpath.core.state import Draft
from towpath.core.text import capitalise

MOST_LISTED = 8


def confirm(plan: Plan, scene: Scene, draft: Draft) -> None:
    spec, tally = draft.spec.but(confirmed_at=scene.now), draft.tally
    plan.question, plan.answered = None, True
    if scene.app.tasks[spec.task].interview:
        # The job is made when the interview ends, so that it holds the finding.
        plan.set(phase="interviewing", draft=draft.but(spec=spec, steps=()))
        return
    plan.confirmed = draft = draft.but(spec=spec, steps=(), tally=tally.but(turns=tally.turns + 1))
    plan.set(phase="running", draft=draft)
    if scene.app.tasks[spec.task].action:
        plan.tell("running")
    else:
        _complete(plan, scene, Outcome(), "saved")


def deliver(plan: Plan, scene: Scene, delivery: Delivery) -> None:
    draft = plan.state.draft
    assert draft
    match delivery:
        case Succeeded(outcome):
            _complete(plan, scene, outcome, "done")
        case Deferred():
            _complete(plan, scene, Outcome(), "deferred")
        case Reopened() | Failed():
            plan.set(phase="narrowing")
            reloads.hold(plan, scene, drafts.unconfirmed(draft))
            task, live = scene.app.tasks.get(draft.spec.task), plan.state.draft
            if task and live and isinstance(delivery, Reopened) and delivery.slot in task.slots:
                plan.set(draft=reopen(scene, live, delivery))
            elif task and isinstance(delivery, Reopened) and delivery.reason and task.interview:
                plan.tell("stated", text=delivery.reason)
            elif task:
                plan.tell("failed")
        case _:
            assert_never(delivery)


def deliver_late(plan: Plan, scene: Scene, belated: Belated) -> None:
    """If its card still stands, that is settled, so the visitor cannot confirm it again."""
    draft, spec = plan.state.draft, belated.spec
    plan.tell("belated")
    waits = draft and plan.state.phase != "running"
    if draft and waits and (draft.spec.task, draft.spec.query) == (spec.task, spec.query):
        plan.set(draft=draft.but(spec=spec), proposed=None)
        _complete(plan, scene, belated.outcome, "belated")
        return
    plan.outcome, plan.succeeded = belated.outcome, spec.task
    if belated.outcome.text:
        plan.tell(AUTHORED, text=belated.outcome.text)


def _complete(plan: Plan, scene: Scene, outcome: Outcome, otherwise: str) -> None:
    plan.outcome, plan.succeeded = outcome, plan.state.draft.spec.task if plan.state.draft else None
    if outcome.text:
        plan.tell(AUTHORED, text=outcome.text)
    else:
        plan.tell(otherwise)
    plan.set(phase="completed")
    task = scene.app.tasks.get(plan.state.draft.spec.task) if plan.state.draft else None
    if task and task.otherwise:
        plan.question = probes.outcome(scene.voice)
    else:
        routing.move_on(plan, scene)


def cancel(plan: Plan, scene: Scene, *, everything: bool) -> None:
    live = plan.state.draft or plan.state.candidates
    plan.set(phase="idle", draft=None, candidates=(), proposed=None, rejected=None, ended=None)
    plan.answered = True
    if everything:
        plan.set(waiting=())
        plan.tell("restarted")
    else:
        plan.tell("cancelled" if live else "nothing_to_cancel")
        routing.move_on(plan, scene)


def reject(
    plan: Plan, scene: Scene, kind: str, *, aside: str = "unsupported", chosen: bool = False
) -> None:
    """During a task this is only an aside: the draft stays, and its question is put again."""
    app, state = scene.app, plan.state
    query = state.candidates[0].spec.query if chosen else scene.said
    plan.rejection = Rejection(kind=kind, query=query)
    follows_up = scene.question is not None and scene.question.kind == "outcome"
    during_task = bool(state.draft or (state.candidates and not chosen) or follows_up)
    reply = app.forbidden_reply if kind == "forbidden" else {}
    if kind in app.unsupported:
        reply = app.unsupported[kind].reply
    if reply:
        plan.tell(AUTHORED, text=scene.voice.text(reply))
    else:
        unsupported = "notes.unsupported" if app.corpus else aside if during_task else "unsupported"
        plan.tell("forbidden" if kind == "forbidden" else unsupported)
    if during_task:
        return
    plan.set(phase="rejected", rejected=kind, candidates=())
    if state.waiting:
        routing.move_on(plan, scene)
        return
    list_tasks(plan, scene)
    if kind == "unsupported":
        plan.set(misses=scene.state.misses + 1)
        if scene.state.misses:
            plan.tell("offer_person")


def list_tasks(plan: Plan, scene: Scene) -> None:
    labels = [capitalise(scene.voice.text(task.label)) for task in scene.app.tasks.values()]
    if len(labels) > MOST_LISTED:
        labels[MOST_LISTED:] = [scene.voice.say("and_more", count=str(len(labels) - MOST_LISTED))]
    if labels and scene.app.corpus:
        labels.insert(0, scene.voice.say("notes.ability"))
    elif scene.app.corpus and not plan.rejection:
        plan.tell("notes.invite", name=scene.voice.text(scene.app.name))
    if labels:
        lines = "\n".join(f"- {label}" for label in labels)
        plan.tell(AUTHORED, text=scene.voice.say("abilities", tasks=lines))
