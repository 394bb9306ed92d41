"""The commands that need no understanding: a click, and a ghost that was sent unedited."""

from towpath.core.model.commands import (
    Adopt,
    Answer,
    AskNotes,
    Choose,
    ChooseSection,
    Command,
    Confirm,
    EndHandoff,
    GiveContact,
    HandoffSignal,
    Signal,
    Start,
    Withdraw,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.question import Question
from towpath.core.model.spec import Value, items
from towpath.core.model.values import to_option
from towpath.core.turn import Input

HANDOFF_OPTIONS: dict[str, HandoffSignal] = {
    "here": GiveContact(),
    "no_person": EndHandoff(),
    "assistant": EndHandoff(),
}


def clicked(question: Question, option: str) -> Command | Signal:
    match question.kind:
        case "contact" | "person":
            return HANDOFF_OPTIONS[option]
        case "note":
            return ChooseSection(option)
        case "adopt":
            return Adopt(option)
        case "confirm" if option == "confirm":
            return Confirm()
    return Choose(option)


def picture_edited(log: InterviewLog, line: str, value: Value | None) -> list[Command]:
    """An answer can be changed or taken back. An event can only be taken back."""
    if line in log.events:
        return [Withdraw(line)] if value is None else []
    return [Answer(line, next(map(to_option, items(value)), None))]


def ghost_taken(context: TurnContext, given: Input) -> Command | None:
    """It fills no slot, and confirms nothing."""
    ghost = context.ghost
    if not (ghost and given.ghost == ghost.id and context.said == ghost.text):
        return None
    target = next((each for each in context.grant.waypoints if each.id == ghost.target), None)
    if target and target.task:
        return Start(target.task, 1.0, context.said)
    return AskNotes(context.said, waypoint=target.id) if target else None
