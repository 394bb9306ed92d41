"""One attempt at a job: what it does to the job, and what the visitor is told."""

import asyncio
import logging
from concurrent.futures import Executor
from dataclasses import dataclass

from towpath.core import transcripts
from towpath.core.app import Action, Function, Webhook
from towpath.core.commands import Belated, Deferred, Delivery, Failed, Succeeded
from towpath.core.plan import Scene
from towpath.core.results import Outcome, present
from towpath.core.spec import Spec
from towpath.runtime import handlers, privacy, webhooks
from towpath.runtime.host import Host
from towpath.store import conversations
from towpath.store.jobs import Change, Job

ACTION_SECONDS = 600
BACKOFF_SECONDS = (0.5, 2.0)
"""An action that raises is tried once more after each of these."""
MOST_ATTEMPTS = 6
"""Counts the attempts that died with their process, so that one job cannot kill it for ever."""
PATIENCE_SECONDS = 10
"""A visitor waits for a webhook's next try only if it is due within this."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    change: Change
    news: Delivery | Belated | None = None


async def attempt(host: Host, job: Job, threads: Executor) -> Attempt:
    scene, spec = await host.scene_now(job.conversation), job.spec
    if (action := _action(scene, job)) is None:
        return _failed(job, "the task changed after it was confirmed")
    if job.kind == "handoff":
        turns = await host.database.run(conversations.between, job.conversation, 0, job.turn)
        spec = transcripts.attached(spec, turns)
    if isinstance(action, Webhook):
        return await _post(action, job, spec, host.secret)
    if job.attempts > MOST_ATTEMPTS:
        return _failed(job, "the action never finished")
    context = handlers.context(scene, job.conversation, host.database, job.key)
    return await _call(action, job, spec, scene, context, threads)


def _action(scene: Scene, job: Job) -> Action | None:
    if job.kind == "handoff":
        return scene.app.staff.action if scene.app.staff else None
    task, draft = scene.app.tasks.get(job.spec.task), scene.state.draft
    if task is None:
        return None
    # A webhook takes a spec of any shape, and a retry is the owner's own decision.
    unchanged = draft and draft.fingerprint == task.fingerprint
    return task.action if unchanged or isinstance(task.action, Webhook) or not job.awaited else None


async def _post(hook: Webhook, job: Job, spec: Spec, secret: str) -> Attempt:
    answer = await webhooks.post(hook, job, spec, secret)
    if isinstance(answer, webhooks.Accepted):
        news = Succeeded(present(answer.text or None)) if job.awaited else None
        return Attempt(Change("done", receipt=answer.receipt), news)
    log.warning("Job %s is not delivered yet: %s.", job.key, answer.reason)
    too_long = answer.delay > PATIENCE_SECONDS or job.attempts > len(BACKOFF_SECONDS)
    change = Change("pending", answer.reason, delay=answer.delay)
    return Attempt(change, Deferred() if job.awaited and too_long else None)


async def _call(
    action: Function,
    job: Job,
    spec: Spec,
    scene: Scene,
    context: handlers.Context,
    threads: Executor,
) -> Attempt:
    try:
        returned = await handlers.call(action, spec, context, threads, ACTION_SECONDS)
    except handlers.Reopen as reopen:
        if not job.awaited:
            return _failed(job, f"the action wants another {reopen.slot}, and nobody can be asked")
        return Attempt(Change("reopened"), handlers.reopened(reopen, context.language))
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if (running := asyncio.current_task()) and running.cancelling():
            raise
        what = f"The action of {spec.task} failed on attempt {job.attempts}"
        cause = privacy.failure(log, what, error, scene.app)
        if job.attempts > len(BACKOFF_SECONDS):
            return _failed(job, cause)
        return Attempt(Change("pending", cause, delay=BACKOFF_SECONDS[job.attempts - 1]))
    if job.kind == "handoff":
        return Attempt(Change("done"))
    try:
        outcome, trouble = present(returned), None
        outcome.model_dump_json()
    except Exception as error:
        # The work is done. Running it again would not make its result any easier to show.
        what = f"The result of {spec.task} cannot be shown"
        outcome, trouble = Outcome(), privacy.failure(log, what, error, scene.app)
    return Attempt(
        Change("done", trouble), Succeeded(outcome) if job.awaited else Belated(spec, outcome)
    )


def _failed(job: Job, cause: str) -> Attempt:
    return Attempt(Change("failed", cause), Failed() if job.awaited else None)
