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

from towpath import locales
from towpath.core.model.access import Grant, Visitor
from towpath.core.model.app import App, Task
from towpath.core.model.results import Outcome
from towpath.core.model.spec import STANDING, Spec, Value, entries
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

CHANNEL = "mcp"
STANDS = ("pending", "done")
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
            answer=now.last.body.text,
            citations=reply.citations,
            may_answer=likely,
            conversation=self._handle(own, ""),
        )

    async def fill(self, task: Task, arguments: Mapping[str, Any]) -> RequestState:
        values, own = _values(task, arguments), await self._open()
        given = Input(text=capitalise(self.voice.text(task.label)))
        await self._take(own, given, ToolCall(task.name, values))
        return await self._state(own, task.name)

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
        made = [e for e in await database.run(results.of, own) if e.kind == "spec"]
        (first,) = await database.run(conversations.between, own, 1, 1)
        asked = task, first.input and first.input.said
        jobs = [e for e in made if (e.spec.task, e.spec.query) == asked and e.status in STANDS]
        state = RequestState(status="discarded", message="", request=self._handle(own, task))
        if jobs:
            job, outcome, _ = await database.run(results.find, jobs[-1].key)
            is_done = job.status == "done"
            status = "cancelled" if job.cancelled else "done" if is_done else "running"
            result = _result(outcome) if outcome and status == "done" else None
            own_values = self._values(job.current)
            return state.but(status=status, message=STATUSES[status], result=result, **own_values)
        draft = last.state.draft
        if not (draft and (draft.spec.task, draft.spec.query) == asked):
            is_first = last.number == 1
            message = last.body.text if is_first else STATUSES["discarded"]
            return state.but(status="refused" if is_first else "discarded", message=message)
        return state.but(
            confirm_url=self._link(own), **self._open_request(last), **self._values(draft.spec)
        )

    def _open_request(self, last: Turn) -> dict[str, Any]:
        question = last.reply.question
        is_ready = question and question.kind == "confirm" and question.offers("confirm")
        status: RequestStatus = "awaiting_confirmation" if is_ready else "needs_input"
        # Any later reply is to the person, and may quote them.
        is_own = last.number == 1 or (last.number == 2 and last.input is None)
        voice = locales.of(self.app, last.state.language).voice
        told = write_body([e for e in last.reply.notices if e.kind == "fact"], voice).text
        needs = None
        if question and is_own and not is_ready:
            subject = schemas.WHICH if question.subject == STANDING else question.subject
            needs = Lacking(argument=subject, question=question.stem, options=question.options)
        message = " ".join(filter(None, [told * is_own, STATUSES[status]]))
        return {"status": status, "message": message, "needs": needs}

    def _values(self, spec: Spec) -> dict[str, Any]:
        task = self.services.app.tasks.get(spec.task)
        shown = spec.without_standing.items() if task else []
        slots = {name: MASK if task and name in task.sensitive else e for name, e in shown}
        return {"slots": slots, "assumptions": [] if task and task.sensitive else spec.assumptions}

    def _link(self, own: str) -> str:
        seconds = SIGNED_IN_LINK_SECONDS if self.credential.visitor else LINK_SECONDS
        token = identity.access_token(self.services.access_key, own, seconds)
        return f"{self.site}#conversation={own}&token={token}"

    def _handle(self, own: str, task: str) -> str:
        """It holds only for the same visitor and code, and is no token for the HTTP API."""
        given = self.credential
        who = [given.visitor and given.visitor["sub"], given.code and access.spelled(given.code)]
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
    "needs_input": "Nothing is booked or changed yet. More is needed.",
    "awaiting_confirmation": (
        "Nothing is booked or changed yet. Give confirm_url to the person, who confirms there."
    ),
    "running": "It is being carried out. Ask again in a moment.",
    "done": "It has been carried out.",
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
