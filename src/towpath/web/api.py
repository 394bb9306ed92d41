"""The visitor's routes."""

from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from typing import Annotated, Any

from babel import Locale
from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field, ValidationError

from towpath import locales
from towpath.core.model.access import Grant, Snapshot
from towpath.core.model.text import pick
from towpath.core.model.voice import language_name
from towpath.core.turn import Input, Rating
from towpath.core.view import View
from towpath.corpus.render import Page
from towpath.runtime import visitors
from towpath.runtime.engine import Engine, Opened, services_of
from towpath.runtime.identity import LONGEST_TOKEN
from towpath.runtime.mail import presence
from towpath.web.clients import client_of
from towpath.web.problems import documented
from towpath.web.sse import as_events

router = APIRouter(prefix="/api", responses=documented(422, 503))

READS_A_TURN = 3
"""A client polls while an action runs."""


class Opening(BaseModel):
    code: Annotated[str, Field(max_length=200)] | None = None
    language: Annotated[str, Field(max_length=64)] | None = None
    """A tag such as `zh` or `en-GB`. Its country settles how 03/04 is read."""
    timezone: str | None = None
    identity: Annotated[str, Field(max_length=LONGEST_TOKEN)] | None = None
    """A JWT that the visitor's site has signed."""
    resume: bool = False
    """With an identity: their latest conversation, if they have one."""


class Rated(BaseModel):
    rating: Rating | None


class About(BaseModel):
    name: str
    about: str
    language: str
    languages: list[str]
    language_names: dict[str, str]
    direction: str
    """`ltr` or `rtl`."""
    starters: list[str]
    needs_code: bool
    takes_codes: bool
    takes_files: bool
    color: str | None
    phrases: dict[str, str]


async def _engine(request: Request) -> Engine:
    engine: Engine = request.app.state.engine
    # A mounted app gets no start-up event.
    engine.start()
    return engine


Running = Annotated[Engine, Depends(_engine)]
_BEARER = HTTPBearer(auto_error=False)
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


async def _own(id: str, engine: Running, bearer: Bearer) -> str:
    if bearer is None or not await engine.admits(id, bearer.credentials):
        detail = "Send this conversation's token as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    return id


Own = Annotated[str, Depends(_own)]


async def _paced(request: Request, conversation: Own, engine: Running) -> str:
    """For whatever writes, draws a note or may call a model."""
    await services_of(engine).rate_limits.count(
        await client_of(request), "messages", engine.app.limits.turns_a_minute
    )
    return conversation


Paced = Annotated[str, Depends(_paced)]


@router.get("/app")
async def describe_app(engine: Running, language: str | None = None) -> About:
    """What the chat page shows around the conversation."""
    app = engine.app
    spoken, _ = visitors.preferences(app, language)
    public = app.public_role
    grant = Grant(Snapshot(**dict(public)), public) if public else None
    return About(
        name=pick(app.name, spoken),
        about=pick(app.about, spoken),
        language=spoken,
        languages=list(app.languages),
        language_names={each: language_name(each) for each in app.languages},
        direction=Locale(spoken).text_direction,
        starters=visitors.starters(app.within(grant), spoken) if grant else [],
        needs_code=public is None,
        takes_codes=any(not role.public for role in app.roles.values()),
        takes_files=app.takes_files,
        color=app.widget.color,
        phrases=dict(locales.of(app, spoken).phrasebook.page),
    )


@router.post("/conversations", status_code=201, responses=documented(400, 401, 403, 413, 429))
async def open_conversation(
    request: Request, engine: Running, opening: Opening | None = None
) -> Opened:
    opening = opening or Opening()
    limits, client = services_of(engine).rate_limits, await client_of(request)
    await limits.count(client, "conversations", engine.app.limits.conversations_a_minute)
    async with limits.guessing(client, "codes") if opening.code else nullcontext():
        opened = await engine.open(**dict(opening))
    await presence.opened_by(services_of(engine), opened.id, client)
    return opened


@router.get("/conversations/{id}", responses=documented(401, 403, 404, 429))
async def read_conversation(
    request: Request, conversation: Own, engine: Running, unseen: bool = False
) -> View:
    """`unseen` says that nobody is looking, so an owner's reply is still mailed."""
    most = READS_A_TURN * engine.app.limits.turns_a_minute
    await services_of(engine).rate_limits.count(await client_of(request), "reads", most)
    view = await engine.view(conversation)
    if not unseen:
        await presence.has_read(services_of(engine), view)
    return view


@router.delete("/conversations/{id}", status_code=204, responses=documented(401, 404))
async def erase_conversation(conversation: Own, engine: Running) -> None:
    await engine.erase(conversation)


class TurnRoute(APIRoute):
    """Calls what `post_turn` depends on directly. FastAPI's resolver would add 10% to a click."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            engine, bearer = await _engine(request), await _BEARER(request)
            conversation = await _own(request.path_params["id"], engine, bearer)
            await _paced(request, conversation, engine)
            try:
                given = Input.model_validate_json(await request.body())
            except ValidationError as error:
                mistakes = [each | {"loc": ("body", *each["loc"])} for each in error.errors()]
                raise RequestValidationError(mistakes) from None
            key = request.headers.get("idempotency-key")
            return await post_turn(request, conversation, engine, given, key)

        return handle


async def post_turn(
    request: Request,
    conversation: Paced,
    engine: Running,
    given: Input,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> Response:
    """The new and changed messages. As a stream: `delta* (done ghost? | error)`."""
    key = idempotency_key and idempotency_key.strip().removeprefix('"').removesuffix('"')
    if "text/event-stream" in request.headers.get("accept", ""):
        return await as_events(await engine.stream(conversation, given, key=key), engine)
    view = await engine.send(conversation, given, key=key)
    return Response(view.model_dump_json(), media_type="application/json")


router.add_api_route(
    "/conversations/{id}/turns",
    post_turn,
    methods=["POST"],
    name="take_turn",
    response_model=View,
    responses={
        200: {"content": {"text/event-stream": {}}},
        **documented(400, 401, 403, 404, 409, 413, 429),
    },
    route_class_override=TurnRoute,
)


@router.post(
    "/conversations/{id}/messages/{message}/regenerate", responses=documented(401, 403, 404, 429)
)
async def regenerate_message(conversation: Paced, engine: Running, message: str) -> View:
    """Says the body in other words. The question stays, and no state changes."""
    return await engine.regenerate(conversation, message)


@router.put(
    "/conversations/{id}/messages/{message}/rating",
    responses=documented(400, 401, 403, 404, 413, 429),
)
async def rate_message(conversation: Paced, engine: Running, message: str, rated: Rated) -> View:
    return await engine.rate(conversation, message, rated.rating)


@router.get(
    "/conversations/{id}/messages/{message}/citations/{number}",
    responses=documented(401, 403, 404, 429),
)
async def open_citation(conversation: Paced, engine: Running, message: str, number: int) -> Page:
    """The cited note, with the passage marked. Citations count from 0."""
    return await engine.cited(conversation, message, number)
