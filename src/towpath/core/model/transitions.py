"""The phases of a conversation, and the one table that moves it between them.

`State.after` looks a move up here, and no other code writes a phase. One turn may make several
moves. A pair that is not listed cannot happen. The diagram in docs/architecture.md is drawn from
this table.
"""

from typing import Literal, TypeAlias

Phase: TypeAlias = Literal[
    "idle", "narrowing", "awaiting_confirmation", "interviewing", "running", "completed", "rejected"
]

PhaseEvent: TypeAlias = Literal[
    "task_begun",
    "request_rejected",
    "question_asked",
    "card_shown",
    "confirmed",
    "interview_begun",
    "interview_reopened",
    "interview_ended",
    "adopted",
    "advice_helped",
    "spec_changed",
    "job_done",
    "job_failed",
    "retry_succeeded",
    "task_dropped",
    "ending_cleared",
]

TRANSITIONS: dict[tuple[Phase, PhaseEvent], Phase] = {
    ("idle", "task_begun"): "narrowing",
    ("idle", "request_rejected"): "rejected",
    ("idle", "interview_reopened"): "interviewing",
    ("idle", "advice_helped"): "completed",
    # In `narrowing`, `task_begun` is a task that is chosen, or that replaces another.
    ("narrowing", "task_begun"): "narrowing",
    ("narrowing", "request_rejected"): "rejected",
    ("narrowing", "question_asked"): "narrowing",
    ("narrowing", "card_shown"): "awaiting_confirmation",
    ("narrowing", "interview_begun"): "interviewing",
    ("narrowing", "retry_succeeded"): "completed",
    ("narrowing", "task_dropped"): "idle",
    ("awaiting_confirmation", "task_begun"): "narrowing",
    ("awaiting_confirmation", "question_asked"): "narrowing",
    ("awaiting_confirmation", "card_shown"): "awaiting_confirmation",
    ("awaiting_confirmation", "confirmed"): "running",
    ("awaiting_confirmation", "interview_begun"): "interviewing",
    ("awaiting_confirmation", "retry_succeeded"): "completed",
    ("awaiting_confirmation", "task_dropped"): "idle",
    ("interviewing", "task_begun"): "narrowing",
    ("interviewing", "spec_changed"): "narrowing",
    ("interviewing", "adopted"): "running",
    ("interviewing", "interview_ended"): "completed",
    ("interviewing", "retry_succeeded"): "completed",
    ("interviewing", "task_dropped"): "idle",
    # Only its job ends `running`, so a visitor cannot cancel what is already confirmed.
    ("running", "job_done"): "completed",
    ("running", "job_failed"): "narrowing",
    # After an ending, `task_begun` is a task that was waiting, or an interview's `otherwise`.
    ("completed", "task_begun"): "narrowing",
    ("completed", "ending_cleared"): "idle",
    ("rejected", "task_begun"): "narrowing",
    ("rejected", "ending_cleared"): "idle",
}


def allows(phase: Phase, event: PhaseEvent) -> bool:
    return (phase, event) in TRANSITIONS
