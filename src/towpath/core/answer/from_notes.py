"""A question to the notes gets an answer, an offer of sections, or word that they do not say.

During a task it is an aside. An offer stands in for the task's question, which then comes back.
"""

from collections.abc import Sequence
from math import inf

from towpath.core.model.citations import Chosen, Cited, Findings, SectionOffer
from towpath.core.model.commands import (
    AskNotes,
    Chat,
    ChooseSection,
    Command,
    JobResult,
    LateSuccess,
    Signal,
    Start,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import Facts, SearchNotes
from towpath.core.model.plan import Plan, Rejection
from towpath.core.model.question import Choice, Question
from towpath.core.narrow import finish, questions

UNANSWERED = "unanswered"
"""The kind under which a question is recorded, so that the owner learns what the notes lack."""
RATHER_THAN_ANOTHER_REPLY, WORTH_ADDING = 0.5, 0.25
NEEDS_TO_BE_SEEN = ("confirm", "adopt")
"""A yes to one of these counts only while it is the question on the screen."""


def option_id(place: int) -> str:
    return f"section-{place + 1}"


def answer(plan: Plan, context: TurnContext, ask: AskNotes, facts: Facts) -> bool:
    """False if no section is sure to answer."""
    found = _findings(context, ask, facts)
    if found.cited:
        _show(plan, found.cited)
    elif found.has_ended:
        plan.tell("notes.ended")
    return bool(found.cited or found.has_ended)


def offer(plan: Plan, context: TurnContext, ask: AskNotes, facts: Facts) -> bool:
    """False if no section is likely to answer, or the message is more likely a request."""
    found = _findings(context, ask, facts)
    # A person who is on offer is not also set against the notes.
    is_asking = ask.besides and plan.state.handoff and plan.state.handoff.stage == "offered"
    if is_asking or not found.sections or found.likelihood <= _rival(context, ask):
        return False
    if not ask.besides:
        plan.tell("notes.unsure")
    # Turning the offer down is then one more miss in a row.
    offered = SectionOffer(query=ask.query, sections=found.sections, leans=found.leans)
    plan.set(offer=offered, misses=context.state.misses)
    return True


def say_so(plan: Plan, context: TurnContext, ask: AskNotes, facts: Facts) -> None:
    _unanswered(plan, context, ask.query)
    subjects = _findings(context, ask, facts).subjects
    if plan.state.draft or plan.state.candidates:
        return
    if subjects:
        quoted = (context.voice.say("notes.subject", name=each.label) for each in subjects)
        plan.tell("notes.subjects", subjects=context.voice.say("list_separator").join(quoted))
        plan.named += [each.note for each in subjects]
    _way_on(plan, context)


def choose(plan: Plan, context: TurnContext, option: str, facts: Facts) -> None:
    """The section is read again, since the note or the grant may have changed."""
    offered = context.state.offer
    assert offered
    section = {option_id(n): each for n, each in enumerate(offered.sections)}.get(option)
    if section is None:
        _unanswered(plan, context, offered.query, "notes.none_chosen")
        if not (plan.state.draft or plan.state.candidates):
            _way_on(plan, context)
    elif cited := facts.get(SearchNotes(offered.query, section=section.name)).cited:
        _show(plan, cited)
        plan.chosen = None if offered.leans else Chosen(query=offered.query, section=section)
    else:
        plan.tell("notes.gone")


def put_offer(plan: Plan, context: TurnContext, commands: Sequence[Command | Signal]) -> None:
    """Runs once the task has decided what it would ask."""
    if context.question and context.question.kind == "note":
        plan.answered = any(isinstance(command, ChooseSection) for command in commands)
        if (
            any(isinstance(each, JobResult | LateSuccess) for each in commands)
            and not plan.question
        ):
            # The visitor has not moved on, so the offer is put again under the result.
            plan.set(offer=context.state.offer)
    if offered := plan.state.offer:
        own, voice = plan.question, context.voice
        suspended = None if own and own.kind in NEEDS_TO_BE_SEEN else own
        plan.set(offer=offered.but(suspended=suspended))
        options = [Choice(id=option_id(n), label=e.label) for n, e in enumerate(offered.sections)]
        stem = voice.say("stem.note" if len(options) > 1 else "stem.one_note")
        options += questions.fixed(voice, questions.NONE_OF_THESE)
        plan.question = Question(id="", kind="note", stem=stem, options=options)
        plan.task = plan.probe = None
        plan.named += [each.note for each in offered.sections]


def _findings(context: TurnContext, ask: AskNotes, facts: Facts) -> Findings:
    if not context.app.corpus:
        return Findings()
    return facts.get(SearchNotes(ask.query, ask.waypoint))


def _rival(context: TurnContext, ask: AskNotes) -> float:
    """How likely an offer must be to hold the answer, given what else the message may be."""
    match ask.otherwise:
        case other if ask.besides or other == Chat("complaint"):
            return WORTH_ADDING
        case None:
            return 0
        case Start(confidence=confidence) if confidence < context.app.threshold:
            return confidence
        case Chat("help"):
            return RATHER_THAN_ANOTHER_REPLY
        case Unsupported("unsupported", amends=False):
            return RATHER_THAN_ANOTHER_REPLY if context.app.tasks else 0
    return inf


def _show(plan: Plan, cited: Cited) -> None:
    plan.show("quote", cited.text, cited.html)
    plan.citations += cited.citations
    plan.set(thread=cited.thread)


def _unanswered(plan: Plan, context: TurnContext, query: str, phrase: str = "notes.silent") -> None:
    plan.rejection = Rejection(kind=UNANSWERED, query=query)
    plan.set(thread=None)
    plan.tell(phrase)
    if not plan.state.draft:
        plan.set(misses=context.state.misses + 1)


def _way_on(plan: Plan, context: TurnContext) -> None:
    if context.has_people:
        plan.hint("offer_person")
    elif not (context.app.tasks or plan.named):
        plan.hint("notes.other_words")
    finish.list_tasks(plan, context, with_notes=False)
