"""Setup: the widget's tag, the webhooks and their secret, and what is kept for how long."""

import os

from fastapi import APIRouter, Response

from towpath.core.model.app import Webhook
from towpath.runtime import webhooks
from towpath.web.console.request import Here

router = APIRouter()


@router.get("/setup")
def setup(page: Here) -> Response:
    app = page.app
    actions = [(name, task.action) for name, task in app.tasks.items()]
    actions += [("handoff", app.handoff.action)] if app.handoff else []
    return page.render(
        "setup",
        hooks=[(name, action.url) for name, action in actions if isinstance(action, Webhook)],
        secret="" if os.environ.get(webhooks.SECRET, "").strip() else page.owner.webhook_secret(),
        sensitive=[f"{task.name}.{name}" for task in app.tasks.values() for name in task.sensitive],
    )
