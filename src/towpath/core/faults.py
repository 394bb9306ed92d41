"""Why a command makes no sense where the conversation stands."""

from towpath.core import questions
from towpath.core.commands import (
    Adopt,
    Cancel,
    Choose,
    Command,
    Confirm,
    Doubt,
    Edit,
    Fill,
    Signal,
    Skip,
    Start,
    Undo,
    Unsupported,
)
from towpath.core.plan import Plan, Scene


def fault(plan: Plan, scene: Scene, command: Command | Signal) -> str | None:
    state, question = plan.state, scene.question
    match command:
        case Start(task) if task not in scene.app.tasks:
            return f"there is no task {task!r}"
        case Unsupported(kind) if kind != "unsupported" and kind not in scene.app.unsupported:
            return f"there is no declined kind {kind!r}"
        case Fill() | Doubt() | Skip() | Edit():
            slot = command.command.slot if isinstance(command, Edit) else command.slot
            if state.draft is None or state.phase == "running":
                return "no draft is open"
            if slot not in scene.app.tasks[state.draft.spec.task].slots:
                return f"there is no slot {slot!r}"
        case Choose(option):
            if question is None or plan.answered or not question.offers(option):
                return f"{option!r} is not on offer"
            if question.kind == "confirm" and option == "confirm":
                return "only the server confirms"
            if question.kind == "adopt":
                return "only the server adopts"
            if not _still_stands(plan, scene, option):
                return "the question's subject is gone"
        case Confirm() if scene.state.phase == "awaiting_confirmation":
            return "the spec is not the one that was shown"
        case Adopt() | Confirm() if _has_changed(plan, scene):
            return "the task is not the one that was shown"
        case Confirm(seen) if question and question.kind == "confirm":
            return None if seen else "the question was not the one that was shown"
        case Undo() | Cancel() if state.phase == "running":
            return "the spec is already confirmed"
    return None


def _has_changed(plan: Plan, scene: Scene) -> bool:
    seen, live = scene.state.draft, plan.state.draft
    if not (seen and scene.state.phase == "interviewing"):
        return False
    return not live or (live.spec.task, live.fingerprint) != (seen.spec.task, seen.fingerprint)


def _still_stands(plan: Plan, scene: Scene, option: str) -> bool:
    assert scene.question
    state, seen = plan.state, scene.state.draft
    match scene.question.kind:
        case "task":
            return bool(state.candidates) and option in (*scene.app.tasks, questions.NONE_OF_THESE)
        case "switch":
            return state.proposed is not None
        case "slot":
            return bool(state.draft and seen and state.draft.fingerprint == seen.fingerprint)
        case "confirm":
            return bool(state.draft and seen and state.draft.spec.task == seen.spec.task)
        case "outcome":
            task = scene.app.tasks.get(scene.ended.spec.task) if scene.ended else None
            return bool(task and task.otherwise and state.draft is None)
        case "collect" | "choice" | "adopt" | "verify" | "contact" | "person":
            return False
