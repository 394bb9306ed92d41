"""What an LLM is told of a turn, and how its report of the message becomes commands.

Nothing is taken on trust. Dates and numbers are parsed again from its quotes, text must
stand in the visitor's message, and whatever fails is dropped and traced.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from towpath.core.model.app import Task
from towpath.core.model.commands import (
    AskNotes,
    Cancel,
    Change,
    Chat,
    Command,
    Doubt,
    EditLine,
    Fill,
    Handoff,
    Skip,
    SlotCommand,
    Start,
    Undo,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import VERBATIM_TYPES, Option, Slot
from towpath.core.model.spec import Item, items
from towpath.core.model.text import fold
from towpath.core.model.values import canonical, is_valid
from towpath.core.narrow import lines
from towpath.language.grammar import quantities
from towpath.language.local.slots import one_slot
from towpath.language.text import lexicon

MOST_OPTIONS = 25
MOST_EXAMPLES = 2
MOST_REQUESTS = 3
MOST_VALUES = 36
MOST_SYNONYMS = 4
LONGEST_REPLY = 300

PLAIN_ACTS: dict[str, Command] = {
    "undo": Undo(),
    "cancel": Cancel(),
    "restart": Cancel(everything=True),
    "handoff": Handoff(),
    **{kind: Chat(kind) for kind in ("hello", "thanks", "bye", "help", "bot", "complaint", "keep")},
    "wait": Chat("wait"),
    "amend": Unsupported(amends=True),
}


class Said(BaseModel):
    slot: str
    value: Item | None = None
    quote: str | None = None
    change: Literal["set", "add", "remove", "skip"] = "set"
    line: int | None = None


# A small model that is held to a schema goes on filling a list for as long as it may.
Values = Annotated[list[Said], Field(max_length=MOST_VALUES)]


class Requested(BaseModel):
    task: str
    confidence: float
    relation: Literal["instead", "also"] | None = None
    values: Values = []


class ParsedMessage(BaseModel):
    act: Literal[
        "request", "answer", "question", "unsupported", "undo", "cancel", "restart",
        "handoff", "hello", "thanks", "bye", "help", "bot", "complaint", "keep", "wait",
        "amend", "unclear",
    ]  # fmt: skip
    kind: str | None = None
    values: Values = []
    requests: Annotated[list[Requested], Field(max_length=MOST_REQUESTS)] = []


def describe(context: TurnContext, live: Task | None) -> dict[str, Any]:
    tasks = {**context.app.tasks, **({live.name: live} if live else {})}
    described: dict[str, Any] = {
        "tasks": {name: _task(task, context) for name, task in tasks.items()},
        "declined": {
            name: kind.examples[:MOST_EXAMPLES] for name, kind in context.app.unsupported.items()
        },
        "now": context.now.strftime("%A %Y-%m-%d %H:%M"),
    }
    if live and (draft := context.state.draft):
        described["current"] = {"task": live.name, "values": dict(draft.spec)}
        for slot in (each for each in live.slots.values() if each.parts):
            numbered = enumerate(lines.held(draft, slot), 1)
            described["current"]["values"][slot.name] = {str(n): line for n, line in numbered}
    if question := context.question:
        options = {each.id: each.label for each in question.options[:MOST_OPTIONS]}
        described["open_question"] = {
            "stem": question.stem,
            "slot": question.subject,
            "options": options,
        }
    return described | {"last_reply": context.last_reply[:LONGEST_REPLY], "message": context.said}


def _task(task: Task, context: TurnContext) -> dict[str, Any]:
    return {
        "about": context.voice.text(task.about),
        "examples": [example.text for example in task.examples[:MOST_EXAMPLES]],
        "slots": {
            f"{name}.{part.name}" if slot.parts else name: _slot(part, context)
            for name, slot in task.slots.items()
            for part in slot.parts.values() or [slot]
        },
    }


def _slot(slot: Slot, context: TurnContext) -> str:
    options = [_option(option, context) for option in slot.options[:MOST_OPTIONS]]
    more = ["…"] * (len(slot.options) > MOST_OPTIONS or bool(slot.options and slot.pattern))
    kind = "|".join(options + more) or slot.type
    limits = {"in": slot.currency or quantities.unit_of(slot), "min": slot.min, "max": slot.max}
    kind += "".join(f", {name} {each}" for name, each in limits.items() if each is not None)
    return f"{'list of ' * slot.many}{kind}; {context.voice.text(slot.about or slot.label)}"


def _option(option: Option, context: TurnContext) -> str:
    names = (context.voice.text(option.label), *option.synonyms[:MOST_SYNONYMS])
    others = [each for each in names if fold(each) != fold(option.id).replace("_", " ")]
    return f"{option.id} ({', '.join(others)})" if others else option.id


def commands(
    report: ParsedMessage, context: TurnContext, live: Task | None, dropped: list[str]
) -> list[Command]:
    if report.act in ("undo", "cancel", "restart") and all(
        live and each.task == live.name for each in report.requests
    ):
        return [PLAIN_ACTS[report.act]]
    found: list[Command] = [*_values(report.values, live, context, dropped)] if live else []
    for index, request in enumerate(report.requests):
        task = live if live and live.name == request.task else context.app.tasks.get(request.task)
        if task is None or not 0 <= request.confidence <= 1:
            dropped.append(f"no task {request.task[:40]!r} at confidence {request.confidence}")
            continue
        said = request.values or ([] if live or index else report.values)
        given = tuple(_values(said, task, context, dropped))
        if task.changes and task is not live:
            # The model was not shown the lists that stand. They are read once those are known.
            given = () if any(task.slots[each.slot].many for each in given) else given
        relation = "also" if index else request.relation
        found.append(Start(task.name, request.confidence, context.said, given, relation))
    if report.act == "question":
        return [*found, AskNotes(context.said)] if live or not found else found
    if report.act == "unsupported" and not found:
        if report.kind in context.app.unsupported:
            return [Unsupported(report.kind or "")]
        # The model is not shown the notes, so it cannot know that they are silent.
        return [AskNotes(context.said, Unsupported()) if context.app.corpus else Unsupported()]
    return found or ([PLAIN_ACTS[report.act]] if report.act in PLAIN_ACTS else [])


def _values(
    said: Sequence[Said], task: Task, context: TurnContext, dropped: list[str]
) -> Iterator[SlotCommand]:
    listed: set[str] = set()
    lists = [each for each in task.slots.values() if each.parts]
    for own in lists:
        told = [each for each in said if each.slot.partition(".")[0] == own.name]
        said = [each for each in said if each not in told]
        yield from _lines(told, own, task, context, dropped)
    for each in said:
        slot = task.slots.get(each.slot)
        command = slot and _checked(each, slot, context)
        if not slot or not command:
            dropped.append(f"{each.slot[:40]!r} cannot be {str(each.value)[:40]!r}")
        elif (
            isinstance(command, Fill)
            and not command.quote
            and each.change != "remove"
            and _is_held(command, task, context)
        ):
            # Models repeat what they were told. That is not the visitor saying it.
            continue
        elif isinstance(command, Fill):
            first = each.change == "set" and slot.name not in listed
            change: Change = "remove" if each.change == "remove" else "set" if first else "add"
            listed |= {slot.name} if slot.many and change != "remove" else set()
            yield replace(command, change=change)
        else:
            yield command


def _lines(
    said: Sequence[Said], slot: Slot, task: Task, context: TurnContext, dropped: list[str]
) -> Iterator[SlotCommand]:
    draft = context.state.draft
    draft = draft if draft and draft.spec.task == task.name else None
    held, edits = dict(enumerate(lines.held(draft, slot), 1)), list[SlotCommand]()
    for number, own in _by_line(said):
        line = held.get(number or 0)
        edit = EditLine(slot.name, key=lines.key_of(slot, line) if line else None)
        if command := _line(own, slot, edit, context):
            edits.append(command)
        else:
            dropped.append(f"{slot.name} cannot have that in line {number}")
    point = lines.open_point(draft, slot) if draft and context.asked_slot == slot.name else None
    if edits and point and point.cause != lines.LACKING:
        # The model was shown the question, and has said what takes its place.
        yield Fill(slot.name, lines.DROP)
    yield from edits


def _by_line(said: Sequence[Said]) -> list[tuple[int | None, list[Said]]]:
    """With no number, a slot that comes again begins another line."""
    found: list[tuple[int | None, list[Said]]] = []
    for each in said:
        own = next((told for number, told in reversed(found) if number == each.line), None)
        if own is None or (each.line is None and any(e.slot == each.slot for e in own)):
            found.append((each.line, own := []))
        own.append(each)
    return found


def _line(
    said: Sequence[Said], slot: Slot, edit: EditLine, context: TurnContext
) -> SlotCommand | None:
    quotes = (verbatim(each.quote, context) or verbatim(str(each.value), context) for each in said)
    edit, doubt = replace(edit, quote=next(filter(None, quotes), None)), None
    if edit.quote is None:
        return None
    for each in said:
        part, count = slot.parts.get(each.slot.partition(".")[2]), each.value
        if edit.key and part and part.name == slot.counted_by and isinstance(count, int | float):
            # "Two more" makes a total that is nowhere in the message.
            less = {"add": -count, "remove": count}.get(each.change, 0)
            edit = replace(
                edit, less=less, values=edit.values | ({} if less else {part.name: count})
            )
            continue
        if each.change == "remove":
            return replace(edit, removes=True) if edit.key else None
        if part is None:
            continue
        match _checked(each, part, context):
            case Fill(value=value):
                edit = replace(edit, values=edit.values | {part.name: items(value)[0]})
            case Doubt() as found:
                doubt = replace(found, slot=slot.name, part=part.name)
            case None if quote := verbatim(each.quote, context):
                doubt = Doubt(slot.name, quote, part.type, part=part.name)
    if not (edit.key or slot.named_by in edit.values or (doubt and doubt.part == slot.named_by)):
        return None
    return replace(doubt, edit=edit) if doubt else edit if edit.values or edit.less else None


def _is_held(fill: Fill, task: Task, context: TurnContext) -> bool:
    draft = context.state.draft
    held = draft.spec.get(fill.slot) if draft and draft.spec.task == task.name else None
    return fill.value in items(task.slots[fill.slot].default if held is None else held)


def _checked(said: Said, slot: Slot, context: TurnContext) -> SlotCommand | None:
    if said.change == "skip":
        meant = slot.name == context.asked_slot or verbatim(said.quote, context)
        return Skip(slot.name) if meant else None
    if (value := said.value) is None or slot.has_entries:
        return None
    quote, copied = verbatim(said.quote, context), verbatim(str(value), context)
    if slot.type == "text":
        return Fill(slot.name, copied, copied) if copied else None
    if slot.type == "boolean":
        return Fill(slot.name, value, quote) if isinstance(value, bool) else None
    if slot.type == "choice":
        if slot.option(str(value)):
            return Fill(slot.name, str(value), quote or copied)
        named = one_slot.mentioned(slot, copied, context, asked=True) if copied else []
        unlisted = copied and slot.pattern and is_valid(slot, copied, context.now)
        return named[0] if named else Fill(slot.name, str(copied), copied) if unlisted else None
    if not (words := quote or copied):
        return None
    parsed = next(iter(one_slot.mentioned(slot, words, context, asked=True)), None)
    if slot.type in VERBATIM_TYPES or not is_valid(slot, value, context.now):
        return parsed
    agrees = isinstance(parsed, Fill) and items(parsed.value) == [
        canonical(slot, value, context.now)
    ]
    if parsed and (agrees or _covers(parsed, words)):
        return parsed
    # "Me and my two kids" is past the grammar. The card shows the model's reading as inferred.
    return Fill(slot.name, value)


def _covers(parsed: SlotCommand, words: str) -> bool:
    """The grammar overrules a model only where it has read the whole quote as one value."""
    in_parts = isinstance(parsed, Doubt) and parsed.cause in ("partial", "several")
    if in_parts or isinstance(parsed, Skip):
        return False
    return not lexicon.content(lexicon.fold(words.replace(parsed.quote or "", " ", 1)))


def verbatim(quote: str | None, context: TurnContext) -> str | None:
    """The visitor's own spelling of a quote, if it is in their message."""
    start = fold(context.said).find(fold(quote.strip())) if quote and quote.strip() else -1
    return context.said[start : start + len(quote.strip())] if quote and start >= 0 else None
