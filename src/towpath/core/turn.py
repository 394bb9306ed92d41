"""A turn as it is stored, and the pure step that makes one from a plan and its wording."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, Self, TypeAlias

from pydantic import ConfigDict, model_validator

from towpath.core.interview.picture import Picture
from towpath.core.model.citations import Citation
from towpath.core.model.markup import markdown, plain
from towpath.core.model.plan import AUTHORED, PERSONAL, QUOTED, Notice, Plan, Rejection, TurnContext
from towpath.core.model.results import Outcome
from towpath.core.model.spec import Record, Value, items
from towpath.core.model.state import Question, QuestionStatus, State
from towpath.core.model.voice import Voice
from towpath.core.narrow.acknowledge import ACKNOWLEDGEMENTS
from towpath.core.narrow.card import Card, draw_card

CONFIRM_TEXT = "/confirm"
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")

Rating: TypeAlias = Literal["up", "down"]


class Input(Record):
    """Text, an option of the open question, or a new value for a line of its card or picture."""

    model_config = ConfigDict(allow_inf_nan=False)

    text: str | None = None
    question: str | None = None
    """The question that the client saw. With text, or with none open, it may be left out."""
    option: str | None = None
    slot: str | None = None
    value: Value | None = None
    """Null empties the slot, or takes back what was told."""
    ghost: str | None = None
    """The id of the ghost that the text came from, edited or not."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if [self.text, self.option, self.slot].count(None) != 2:
            raise ValueError("give exactly one of text, option and slot")
        if self.option is not None and self.question is None:
            raise ValueError("an option needs the id of its question")
        if self.text is not None and not self.text.strip():
            raise ValueError("the text is empty")
        if any(HALF_A_CHARACTER.search(str(part)) for _, value in self for part in items(value)):
            raise ValueError("the text is not valid Unicode")
        return self

    @property
    def said(self) -> str:
        """What the visitor's own message shows. A click shows nothing."""
        text = (self.text or "").strip()
        return "" if text.lower() == CONFIRM_TEXT else text


class Body(Record):
    text: str
    html: str
    rewrites: int = 0


class Reply(Record):
    notices: list[Notice]
    """What the body says, kept so that it can be said again in other words."""
    question: Question | None = None
    card: Card | None = None
    picture: Picture | None = None
    citations: list[Citation] = []
    result: Outcome | None = None
    rejection: Rejection | None = None

    @property
    def is_personal(self) -> bool:
        return any(notice.phrase == PERSONAL for notice in self.notices)


class Resolution(Record):
    """What became of the question of the turn before."""

    status: QuestionStatus
    chosen: str | None = None


class Turn(Record):
    number: int
    input: Input | None = None
    """Empty for the greeting and for a job's result."""
    resolution: Resolution | None = None
    body: Body
    reply: Reply
    state: State
    rating: Rating | None = None
    trace: dict[str, Any] = {}


@dataclass(frozen=True)
class Wording:
    """A model's words. Whatever is empty comes from the templates."""

    body: str | None = None
    stem: str | None = None


def only_acknowledges(notices: Sequence[Notice]) -> bool:
    return all(notice.phrase in ACKNOWLEDGEMENTS for notice in notices)


def write_body(notices: Sequence[Notice], voice: Voice, worded: str | None = None) -> Body:
    if worded:
        return Body(text=worded, html=plain(worded))
    paragraphs: list[tuple[str, str]] = []
    renderers = {AUTHORED: markdown, QUOTED: plain, PERSONAL: plain}
    for render, run in groupby(notices, lambda notice: renderers.get(notice.phrase)):
        if render:
            paragraphs += [(each.words["text"], render(each.words["text"])) for each in run]
        else:
            sentences = (voice.say(each.phrase, **each.words) for each in run)
            text = voice.say("sentence_separator").join(sentences)
            paragraphs.append((text, plain(text)))
    return Body(
        text="\n\n".join(text for text, _ in paragraphs),
        html="".join(html for _, html in paragraphs),
    )


def settle(
    context: TurnContext,
    plan: Plan,
    wording: Wording,
    number: int,
    question_id: str,
    given: Input | None,
) -> Turn:
    state, question, card = plan.state, plan.question, None
    if question:
        question = question.but(id=question_id, stem=wording.stem or question.stem)
    if question and state.draft and plan.task:
        complete = question.kind == "confirm"
        card = draw_card(plan.task, state.draft.spec, context.voice, complete=complete)
        assumptions = [row.assumption for row in card.rows if row.assumption]
        spec = state.draft.spec.but(assumptions=assumptions)
        state = state.but(draft=state.draft.but(spec=spec))
    progress = state.waypoint_progress.after_reply(
        context.grant.waypoints, plan.citations, plan.succeeded, number
    )
    if given and context.ghost:
        progress = progress.after_ghost(
            context.ghost, number, accepted=given.ghost == context.ghost.id
        )
    return Turn(
        number=number,
        input=given,
        resolution=_resolution(plan, given) if context.question else None,
        body=write_body(plan.notices, context.voice, wording.body),
        reply=Reply(
            notices=plan.notices,
            question=question,
            card=card,
            picture=plan.picture,
            citations=plan.citations,
            result=plan.outcome,
            rejection=plan.rejection,
        ),
        state=state.but(waypoint_progress=progress),
    )


def _resolution(plan: Plan, given: Input | None) -> Resolution:
    if not plan.answered:
        return Resolution(status="superseded")
    return Resolution(status="answered", chosen=given.option if given else None)
