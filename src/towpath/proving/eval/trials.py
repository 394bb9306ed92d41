"""One labelled message through the real engine, and what came of it."""

from dataclasses import dataclass, field
from typing import Literal

from towpath.authoring.compile.slots import written_item
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Item, Spec, items
from towpath.core.model.text import fold
from towpath.core.turn import Input
from towpath.language.local.slots import one_slot
from towpath.proving.eval.cases import Case
from towpath.runtime.engine import Engine, services_of

Outcome = Literal["right", "offered", "asked", "wrong", "declined"]
"""`offered` is a question with the right task among its options, and `asked` is any other."""
Pair = tuple[str, Item]


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome
    likeliest: str | None
    """The task that was begun, or else offered first."""
    confidence: float | None
    matched: list[Pair] = field(default_factory=list)
    missed: list[Pair] = field(default_factory=list)
    extra: list[Pair] = field(default_factory=list)
    fell_back: bool = False

    @property
    def is_flawless(self) -> bool:
        if self.case.task is None:
            return self.outcome == "declined"
        return self.outcome == "right" and not (self.missed or self.extra)


async def trial(engine: Engine, case: Case, **opening: str | None) -> Trial:
    """Asked which task, it clicks the right one as a visitor would, and scores the values then."""
    services, conversation = services_of(engine), (await engine.open(**opening)).id
    question = (await engine.send(conversation, case.text)).messages[-1].question
    last = (await services.load(conversation)).last
    draft = last.state.draft
    likeliest = next((each.spec for each in (draft, *last.state.candidates) if each), None)
    outcome: Outcome = "declined"
    if draft:
        outcome = "right" if draft.spec.task == case.task else "wrong"
    elif question and question.kind == "task":
        outcome = "offered" if case.task and question.offers(case.task) else "asked"
        if outcome == "offered":
            await engine.send(conversation, Input(question=question.id, option=case.task))
    context = await services.context_now(conversation)
    found = Trial(
        case,
        outcome,
        likeliest.task if likeliest else None,
        likeliest.confidence if likeliest else None,
        fell_back=last.fell_back,
    )
    if case.slots is not None:
        _score(found, context.state.draft.spec if context.state.draft else None, context)
    return found


def _score(found: Trial, spec: Spec | None, context: TurnContext) -> None:
    case, tasks = found.case, context.app.tasks
    filled = spec.slots if spec else {}
    slots = tasks[spec.task].slots if spec else {}
    for name, each in filled.items():
        if each.source != "default" and not slots[name].from_query:
            found.extra.extend((name, item) for item in items(each.value))
    for name, labels in (case.slots or {}).items():
        own = items(filled[name].value) if spec and spec.task == case.task and name in spec else []
        for label in labels:
            meant = next((each for each in own if _means(label, each, slots[name], context)), None)
            if meant is None:
                found.missed.append((name, label))
                continue
            found.matched.append((name, meant))
            if (name, meant) in found.extra:
                found.extra.remove((name, meant))


def _means(label: Item, value: Item, slot: Slot, context: TurnContext) -> bool:
    """A label is the value, or the words for it. Text must match exactly, but for its case."""
    if slot.type == "text":
        return fold(str(label)).split() == fold(str(value)).split()
    if written_item(slot, label) == value:
        return True
    read = one_slot.mentioned(slot, str(label), context, asked=True)
    return any(value in items(getattr(each, "value", None)) for each in read)
