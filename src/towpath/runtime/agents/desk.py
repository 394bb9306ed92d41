"""One agent's calls. Each takes the same turns as a visitor's message, under the same limits."""

import asyncio
import hmac
import json
import time
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection

from towpath import locales
from towpath.core.model.access import Grant, Visitor
from towpath.core.model.app import App, Task
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Spec, Value, entries
from towpath.core.model.state import Draft
from towpath.core.model.text import capitalise
from towpath.core.model.voice import Voice
from towpath.core.settle import write_body
from towpath.core.turn import Input, Turn
from towpath.corpus.search.search import Search
from towpath.locales import scope
from towpath.runtime import access, identity, opening
from towpath.runtime.agents import schemas
from towpath.runtime.agents.replies import (
    Lacking,
    NotesAnswer,
    PreviousResult,
    RequestState,
    RequestStatus,
    ToolResult,
)
from towpath.runtime.answer.consult import citation_of
from towpath.runtime.mail import presence
from towpath.runtime.redact import MASK
from towpath.runtime.refusals import Refused, TooLong
from towpath.runtime.services import Services
from towpath.runtime.turn.in_flight import TurnsInFlight
from towpath.runtime.turn.input_checks import LONGEST_TEXT, check_size
from towpath.runtime.turn.sources import FromVisitor, ToolCall
from towpath.runtime.turn.stream import Watch
from towpath.store import conversations, results
from towpath.store.conversations import Conversation, NotFound
from towpath.store.jobs import Job

CHANNEL = "mcp"
PATIENCE_SECONDS, POLL_SECONDS = 20, 0.05
LINK_SECONDS, SIGNED_IN_LINK_SECONDS = 24 * 3600, 3600
"""A signed-in visitor's link opens their conversation with no other sign-in."""


@dataclass(frozen=True)
class Credential:
    code: str | None = None
    visitor: Visitor | None = None


@dataclass(frozen=True)
class AgentDesk:
    services: Services
    turns: TurnsInFlight
    credential: Credential
    app: App
    """As this agent's role has it."""
    client: str | None
    site: str

    @property
    def voice(self) -> Voice:
        return locales.of(self.app, self.app.languages[0]).voice

    @property
    def tasks(self) -> dict[str, Task]:
        """Each call is a new conversation, so only a signed-in visitor has a result to change."""
        own = self.app.tasks.items()
        return {name: e for name, e in own if self.credential.visitor or not e.amends}

    async def ask(self, question: str, handle: str | None) -> NotesAnswer:
        check_size(given := _checked("question", text=question), None)
        own = self._opened_by(handle, "")[0] if handle else await self._open()
        await self._take(own, given, ToolCall())
        now = await self.services.load(own)
        reply, offer = now.last.reply, now.last.state.offer
        search = Search(self.services.loaded_app.index, now.grant)
        with scope.reading(self.app, now.last.state.language):
            found = [search.section(question, e.name) for e in offer.sections] if offer else []
            likely = [citation_of(each.quote) for each in found if each]
        return NotesAnswer(
            answered=bool(reply.citations),
            answer=now.last.body.text if reply.citations else self._told(now.last, first=True),
            citations=reply.citations,
            may_answer=likely,
            conversation=self._handle(own, ""),
        )

    async def fill(self, task: Task, arguments: Mapping[str, Any]) -> RequestState:
        values, own = _values(task, arguments), await self._open()
        given = Input(text=capitalise(self.voice.text(task.label)))
        await self._take(own, given, ToolCall(task.name, values))
        state = await self._state(own, task.name)
        is_open = state.status in ("needs_input", "awaiting_confirmation")
        return state.but(confirm_url=self._link(own)) if is_open else state

    async def result(self, handle: str) -> RequestState:
        return await self._state(*self._opened_by(handle, None))

    async def _open(self) -> str:
        services, given = self.services, self.credential
        most = services.app.limits.conversations_a_minute
        await services.rate_limits.count(self.client, "conversations", most)
        opened = await opening.begin(
            services, None, None, given.code, None, given.visitor, channel=CHANNEL
        )
        await presence.opened_by(services, opened[0], self.client)
        return opened[0]

    async def _take(self, own: str, given: Input, call: ToolCall) -> None:
        await asyncio.shield(self.turns.start(own, FromVisitor(given, None, Watch(), call=call)))

    async def _state(self, own: str, task: str) -> RequestState:
        """Of the agent's own request, and of nothing else that the person has said or done."""
        database, deadline = self.services.database, time.monotonic() + PATIENCE_SECONDS
        while (last := (await self.services.load(own)).last).state.phase == "running":
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(POLL_SECONDS)
        state = RequestState(status="discarded", message="", request=self._handle(own, task))
        job = await database.run(_own_job, own, task)
        if job and job.status in ("pending", "done"):
            _, outcome, _ = await database.run(results.find, job.key)
            return state.but(**_carried_out(job, outcome), **self._values(job.current))
        if job and job.status == "failed":
            return state.but(status="failed", message=STATUSES["failed"], **self._values(job.spec))
        if draft := _own_draft(last, task):
            return state.but(**self._open_request(last, task), **self._values(draft.spec))
        if last.number == 1:
            return state.but(status="refused", message=self._told(last, first=True))
        return state.but(message=STATUSES["discarded"])

    def _open_request(self, last: Turn, task: str) -> dict[str, Any]:
        question = last.reply.question
        is_ready = question and question.kind == "confirm" and question.offers("confirm")
        status: RequestStatus = "awaiting_confirmation" if is_ready else "needs_input"
        # Any later reply is to the person, and may quote them.
        is_own = last.number == 1 or (last.number == 2 and last.input is None)
        needs = None
        if question and is_own and not is_ready:
            names = {e.name: name for name, e in schemas.arguments(self.app.tasks[task]).items()}
            argument = names.get(question.subject or "")
            options = question.options if argument else []
            needs = Lacking(argument=argument, question=question.stem, options=options)
        message = " ".join(filter(None, [self._told(last) * is_own, STATUSES[status]]))
        return {"status": status, "message": message, "needs": needs}

    def _told(self, turn: Turn, *, first: bool = False) -> str:
        """A reply's facts, and its first notice if asked. The rest is for someone in a chat."""
        own = [e for n, e in enumerate(turn.reply.notices) if e.kind == "fact" or (first and not n)]
        return write_body(own, locales.of(self.app, turn.state.language).voice).text

    def _values(self, spec: Spec) -> dict[str, Any]:
        tasks = self.services.app.tasks
        secret = {name for each in tasks.values() for name in each.sensitive}

        def shown(own: Spec) -> dict[str, Any]:
            values = own.without_standing.items() if own.task in tasks else []
            return {name: MASK if name in secret else each for name, each in values}

        was = spec.previous and PreviousResult(
            reference=spec.previous.reference, slots=shown(spec.previous)
        )
        assumptions = [] if secret & spec.keys() else spec.assumptions
        return {"slots": shown(spec), "assumptions": assumptions, "previous": was}

    def _link(self, own: str) -> str:
        seconds = SIGNED_IN_LINK_SECONDS if self.credential.visitor else LINK_SECONDS
        token = identity.access_token(self.services.access_key, own, seconds)
        return f"{self.site}#conversation={own}&token={token}"

    def _handle(self, own: str, task: str) -> str:
        """It holds only for the same visitor, role and code, and is no token for the HTTP API."""
        given = self.credential
        claims = given.visitor or {}
        who = [claims.get("sub"), claims.get("role"), given.code and access.spelled(given.code)]
        signed = json.dumps([CHANNEL, own, task, *who]).encode()
        signature = hmac.new(self.services.access_key.encode(), signed, "sha256").hexdigest()[:32]
        return f"{own}-{signature}-{task}".rstrip("-")

    def _opened_by(self, handle: str, wanted: str | None) -> tuple[str, str]:
        """The conversation and its task. With None wanted, that must be some task."""
        own, _, task = (*handle.split("-", 2), "", "")[:3]
        is_signed = hmac.compare_digest(_bytes(handle), _bytes(self._handle(own, task)))
        if not is_signed or bool(task) == (wanted == ""):
            raise NotFound(handle)
        return own, task


STATUSES: Mapping[str, str] = {
    "needs_input": (
        "Nothing is booked or changed yet. More is needed, from you or the person at confirm_url."
    ),
    "awaiting_confirmation": (
        "Nothing is booked or changed yet. Give confirm_url to the person, who confirms there."
    ),
    "running": "It is being carried out. Ask again in a moment.",
    "done": "It has been carried out.",
    "changed": "It was carried out, and has since been changed. The slots are as it now stands.",
    "failed": "It failed, and was not carried out. It can be tried again.",
    "cancelled": "It was carried out, and has since been cancelled.",
    "discarded": "The person has not gone on with it, and nothing was done.",
}


async def admitted(
    services: Services, turns: TurnsInFlight, bearer: str | None, client: str | None, site: str
) -> AgentDesk:
    """`bearer` is a JWT or an access code. Raises `NotSignedIn`, `Denied` or `TooFast`."""
    app, is_signed = services.app, bool(bearer and "." in bearer)
    visitor = identity.verified(bearer) if bearer and is_signed else None
    code, role = None if is_signed else bearer, visitor and visitor.get("role")
    if role and role not in app.roles:
        raise access.denial("role", app, app.languages[0])
    asked = services.loaded_app.index.references, code, role or None, app.languages[0]
    async with services.rate_limits.guessing(client, "codes") if code else nullcontext():
        snapshot, found = await services.database.run(access.role_for, app, *asked)
    stand_in = Conversation("", "", app.timezone, None, snapshot, found, visitor=visitor)
    grant: Grant = access.check(app, stand_in, app.languages[0])
    return AgentDesk(services, turns, Credential(code, visitor), app.within(grant), client, site)


def _own_draft(turn: Turn, task: str) -> Draft | None:
    """Only an agent's has given values. The person may begin the same task anew."""
    draft = turn.state.draft
    return draft if draft and draft.given is not None and draft.spec.task == task else None


def _own_job(connection: Connection, conversation: str, task: str) -> Job | None:
    """The latest, since a request can be confirmed again after a failure."""
    for job in results.of(connection, conversation):
        if job.kind == "spec" and job.spec.task == task:
            (card,) = conversations.between(connection, conversation, *[max(job.turn - 1, 1)] * 2)
            if _own_draft(card, task) and card.state.phase != "completed":
                return job
    return None


def _carried_out(job: Job, outcome: Outcome | None) -> dict[str, Any]:
    status = "cancelled" if job.cancelled else "done" if job.status == "done" else "running"
    if status == "done" and job.changed:
        # Its text would tell of what it was before.
        result = ToolResult(reference=job.outcome.reference)
        return {"status": status, "message": STATUSES["changed"], "result": result}
    told = _result(outcome) if outcome and status == "done" else None
    return {"status": status, "message": STATUSES[status], "result": told}


def _values(task: Task, arguments: Mapping[str, Any]) -> dict[str, Value]:
    slots, values = schemas.arguments(task), {}
    if (length := len(json.dumps(arguments, ensure_ascii=False))) > 2 * LONGEST_TEXT:
        raise TooLong(f"The arguments have {length:,} characters, of at most {2 * LONGEST_TEXT:,}.")
    for name, given in arguments.items():
        if name not in slots:
            raise Refused(f"There is no argument {name[:80]!r}. There are: {', '.join(slots)}.")
        check_size(checked := _checked(name, slot=name, value=given), None)
        if entries(checked.value) and not slots[name].parts:
            raise Refused(f"{name} takes no object.")
        if slots[name].parts and checked.value and not entries(checked.value):
            raise Refused(f"{name} takes a list of objects, with {', '.join(slots[name].parts)}.")
        if checked.value is not None:
            values[slots[name].name] = checked.value
    return values


def _checked(name: str, **given: Any) -> Input:
    try:
        return Input(**given)
    except ValidationError:
        raise Refused(
            f"{name} is empty, or does not have the shape in the tool's schema."
        ) from None


def _result(outcome: Outcome) -> ToolResult:
    blocks = [each.model_dump(exclude={"html", "svg", "base64"}) for each in outcome.blocks]
    return ToolResult(text=outcome.text, reference=outcome.reference, blocks=blocks)


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
