"""How a request ends: confirmed and delivered, cancelled, or turned down."""

from typing import assert_never

from towpath.core.interview import questions
from towpath.core.model.commands import (
    Deferred,
    Failed,
    JobResult,
    LateSuccess,
    Reopened,
    Succeeded,
)
from towpath.core.model.plan import AUTHORED, Plan, Rejection, TurnContext
from towpath.core.model.results import Outcome
from towpath.core.model.state import Draft
from towpath.core.model.text import capitalise
from towpath.core.narrow import app_changes, drafts, task_choice
from towpath.core.narrow.next_question import reopen

MOST_LISTED = 8


def confirm(plan: Plan, context: TurnContext, draft: Draft) -> None:
    spec, tally = draft.spec.but(confirmed_at=context.now), draft.tally
    plan.question, plan.answered = None, True
    if context.app.tasks[spec.task].interview:
        # The job is made when the interview ends, so that it holds the finding.
        plan.set(phase="interviewing", draft=draft.but(spec=spec, steps=()))
        return
    plan.confirmed = draft = draft.but(spec=spec, steps=(), tally=tally.but(turns=tally.turns + 1))
    plan.set(phase="running", draft=draft)
    if context.app.tasks[spec.task].action:
        plan.tell("running")
    else:
        _complete(plan, context, Outcome(), "saved")


def deliver(plan: Plan, context: TurnContext, delivery: JobResult) -> None:
    draft = plan.state.draft
    assert draft
    match delivery:
        case Succeeded(outcome):
            _complete(plan, context, outcome, "done")
        case Deferred():
            _complete(plan, context, Outcome(), "deferred")
        case Reopened() | Failed():
            plan.set(phase="narrowing")
            app_changes.hold(plan, context, drafts.unconfirmed(draft))
            task, live = context.app.tasks.get(draft.spec.task), plan.state.draft
            if task and live and isinstance(delivery, Reopened) and delivery.slot in task.slots:
                plan.set(draft=reopen(context, live, delivery))
            elif task and isinstance(delivery, Reopened) and delivery.reason and task.interview:
                plan.tell("stated", text=delivery.reason)
            elif task:
                plan.tell("failed")
        case _:
            assert_never(delivery)


def deliver_late(plan: Plan, context: TurnContext, belated: LateSuccess) -> None:
    """If its card still stands, that is settled, so the visitor cannot confirm it again."""
    draft, spec = plan.state.draft, belated.spec
    plan.tell("belated")
    waits = draft and plan.state.phase != "running"
    if draft and waits and (draft.spec.task, draft.spec.query) == (spec.task, spec.query):
        plan.set(draft=draft.but(spec=spec), proposed=None)
        _complete(plan, context, belated.outcome, "belated")
        return
    plan.outcome, plan.succeeded = belated.outcome, spec.task
    if belated.outcome.text:
        plan.tell(AUTHORED, text=belated.outcome.text)


def _complete(plan: Plan, context: TurnContext, outcome: Outcome, otherwise: str) -> None:
    plan.outcome, plan.succeeded = outcome, plan.state.draft.spec.task if plan.state.draft else None
    if outcome.text:
        plan.tell(AUTHORED, text=outcome.text)
    else:
        plan.tell(otherwise)
    plan.set(phase="completed")
    task = context.app.tasks.get(plan.state.draft.spec.task) if plan.state.draft else None
    if task and task.otherwise:
        plan.question = questions.outcome(context.voice)
    else:
        task_choice.move_on(plan, context)


def cancel(plan: Plan, context: TurnContext, *, everything: bool) -> None:
    live = plan.state.draft or plan.state.candidates
    plan.set(phase="idle", draft=None, candidates=(), proposed=None, rejected=None, ended=None)
    plan.answered = True
    if everything:
        plan.set(waiting=())
        plan.tell("restarted")
    else:
        plan.tell("cancelled" if live else "nothing_to_cancel")
        task_choice.move_on(plan, context)


def reject(
    plan: Plan, context: TurnContext, kind: str, *, aside: str = "unsupported", chosen: bool = False
) -> None:
    """During a task this is only an aside: the draft stays, and its question is put again."""
    app, state = context.app, plan.state
    query = state.candidates[0].spec.query if chosen else context.said
    plan.rejection = Rejection(kind=kind, query=query)
    follows_up = context.question is not None and context.question.kind == "outcome"
    during_task = bool(state.draft or (state.candidates and not chosen) or follows_up)
    reply = app.forbidden_reply if kind == "forbidden" else {}
    if kind in app.unsupported:
        reply = app.unsupported[kind].reply
    if reply:
        plan.tell(AUTHORED, text=context.voice.text(reply))
    else:
        unsupported = "notes.unsupported" if app.corpus else aside if during_task else "unsupported"
        plan.tell("forbidden" if kind == "forbidden" else unsupported)
    if during_task:
        return
    plan.set(phase="rejected", rejected=kind, candidates=())
    if state.waiting:
        task_choice.move_on(plan, context)
        return
    list_tasks(plan, context)
    if kind == "unsupported":
        plan.set(misses=context.state.misses + 1)
        if context.state.misses:
            plan.tell("offer_person")


def list_tasks(plan: Plan, context: TurnContext) -> None:
    labels = [capitalise(context.voice.text(task.label)) for task in context.app.tasks.values()]
    if len(labels) > MOST_LISTED:
        labels[MOST_LISTED:] = [context.voice.say("and_more", count=str(len(labels) - MOST_LISTED))]
    if labels and context.app.corpus:
        labels.insert(0, context.voice.say("notes.ability"))
    elif context.app.corpus and not plan.rejection:
        plan.tell("notes.invite", name=context.voice.text(context.app.name))
    if labels:
        lines = "\n".join(f"- {label}" for label in labels)
        plan.tell(AUTHORED, text=context.voice.say("abilities", tasks=lines))
