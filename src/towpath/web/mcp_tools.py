"""An app's MCP tools, on the official SDK.

Each request gets a server of its own. So nothing is kept between requests, any worker can answer,
the tools follow the caller's role, and a mounted app needs no start-up event.
"""

from collections.abc import Iterator, Mapping
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from towpath.core.model.app import ASK, GET_RESULT, Task
from towpath.runtime.agents import schemas
from towpath.runtime.agents.desk import AgentDesk
from towpath.runtime.agents.replies import NotesAnswer, RequestState
from towpath.runtime.owner import NotFound
from towpath.runtime.refusals import Refused
from towpath.web import problems

INSTRUCTIONS = (
    "Answers come from this business's own notes. A tool that books, orders, changes or cancels "
    "only prepares a request: give its confirm_url to the person, and then call get_result."
)
READS = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
PREPARES = types.ToolAnnotations(
    read_only_hint=False, destructive_hint=False, open_world_hint=False
)
ANSWER, STATE = NotesAnswer.model_json_schema(), RequestState.model_json_schema()


async def respond(desk: AgentDesk, scope: Scope, receive: Receive, send: Send) -> None:
    tools = {each.name: each for each in _tools(desk)}

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[*tools.values()])

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in tools:
            raise MCPError(types.INVALID_PARAMS, f"There is no tool {call.name[:80]!r}.")
        try:
            found = await _call(desk, call.name, call.arguments or {})
        except NotFound:
            return _error("There is no such request or conversation. It may have been erased.")
        except Exception as error:
            return _error(problems.problem(error, desk.app).detail)
        text = types.TextContent(text=found.model_dump_json(exclude_defaults=True))
        return types.CallToolResult(
            content=[text], structured_content=found.model_dump(mode="json")
        )

    server: Server[Any] = Server(
        desk.voice.text(desk.app.name),
        version=version("towpath"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
    async with sessions.run():
        await sessions.handle_request(scope, receive, send)


async def _call(desk: AgentDesk, name: str, given: Mapping[str, Any]) -> NotesAnswer | RequestState:
    most = desk.app.limits.turns_a_minute
    await desk.services.rate_limits.count(desk.client, "messages", most)
    if name == ASK:
        return await desk.ask(_text(given, "question"), str(given.get("conversation") or ""))
    if name == GET_RESULT:
        return await desk.result(_text(given, "request"))
    return await desk.fill(desk.tasks[name], given)


def _text(given: Mapping[str, Any], name: str) -> str:
    if not isinstance(text := given.get(name), str):
        raise Refused(f"Give `{name}` as a string.")
    return text


def _error(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


def _tools(desk: AgentDesk) -> Iterator[types.Tool]:
    name = desk.voice.text(desk.app.name)
    yield types.Tool(
        name=ASK,
        description=f"Answers a question from the notes of {name}, with citations.",
        input_schema=_strings(
            question="One question, in any words.",
            conversation="From the last answer, if this question follows it.",
        ),
        output_schema=ANSWER,
        annotations=READS,
    )
    yield from (_task_tool(desk, each) for each in desk.tasks.values())
    if desk.tasks:
        yield types.Tool(
            name=GET_RESULT,
            description="Tells whether the person has confirmed a request, and gives its result.",
            input_schema=_strings(request="As the task's tool returned it."),
            output_schema=STATE,
            annotations=READS,
        )


def _task_tool(desk: AgentDesk, task: Task) -> types.Tool:
    voice = desk.voice
    about = [
        voice.text(task.about).rstrip(".") + ".",
        "" if task.read_only else "This only prepares it. The person confirms at confirm_url.",
        "Give only what changes. A list replaces the old one." if task.changes else "",
        "It needs the visitor's identity token, as a bearer token."
        if task.signed_in and not desk.credential.visitor
        else "",
    ]
    return types.Tool(
        name=task.name,
        description=" ".join(filter(None, about)),
        input_schema=schemas.of(schemas.arguments(task), voice, all_are_optional=bool(task.amends)),
        output_schema=STATE,
        annotations=READS if task.read_only else PREPARES,
    )


def _strings(**described: str) -> dict[str, Any]:
    """Only the first is required."""
    properties = {name: {"type": "string", "description": e} for name, e in described.items()}
    return {"type": "object", "properties": properties, "required": [*described][:1]}
