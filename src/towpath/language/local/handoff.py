"""What a message means to a handoff. No LLM reads it, so none sees the contact details."""

from collections.abc import Sequence

from towpath.core.inputs import HANDOFF_OPTIONS
from towpath.core.model.commands import (
    Cancel,
    Command,
    EndHandoff,
    GiveContact,
    Handoff,
    HandoffSignal,
    MessageToStaff,
    Urgent,
)
from towpath.core.model.context import TurnContext
from towpath.core.model.slots import Slot
from towpath.core.model.values import is_valid
from towpath.language.grammar import contacts
from towpath.language.local import control, open_question, yes_no
from towpath.language.local.app_model import AppModel
from towpath.language.local.scorer import CERTAIN
from towpath.language.local.slots.one_slot import setting
from towpath.language.text import negation
from towpath.language.text.mentions import Mention, Sentence


def understand(app_model: AppModel, context: TurnContext) -> HandoffSignal | None:
    """None if it is for the assistant."""
    asked = context.question.kind if context.question else None
    if not context.said:
        return None
    sentence = Sentence(context.said)
    if asked == "person":
        return (
            Urgent()
            if _is_urgent(context, sentence) and not _alarmed(context)
            else MessageToStaff()
        )
    contact = _contact(context, sentence) if asked == "contact" else None
    if _is_urgent(context, sentence) and not (contact and _alarmed(context)):
        return Urgent()
    return contact or (_answer(app_model, context, sentence) if asked == "contact" else None)


def with_contact(context: TurnContext, commands: Sequence[Command]) -> list[Command | GiveContact]:
    """An address that comes with the call for a person is not asked for again."""
    is_called = Handoff() in commands and context.app.handoff
    contact = _contact(context, Sentence(context.said)) if is_called else None
    return [*commands, *filter(None, [contact])]


def _alarmed(context: TurnContext) -> bool:
    return context.state.handoff is not None and context.state.handoff.cause == "urgent"


def _is_urgent(context: TurnContext, sentence: Sentence) -> bool:
    """There is no alarm for "no smoke, just a smell"."""
    return any(
        not negation.denied(sentence, Mention(*match.span(), {}))
        for pattern in (context.app.handoff.urgent if context.app.handoff else ())
        for match in pattern.finditer(sentence.folded)
    )


def _contact(context: TurnContext, sentence: Sentence) -> GiveContact | None:
    found = {
        each.type: str(each.readings[0])
        for each in contacts.find(sentence.text, sentence.folded, setting(context), phones=True)
        if each.readings
    }
    email = found.get("email")
    valid = email if email and is_valid(Slot("email", "email"), email, context.now) else None
    return GiveContact(valid, found.get("phone")) if valid or "phone" in found else None


def _answer(app_model: AppModel, context: TurnContext, sentence: Sentence) -> HandoffSignal | None:
    """A yes here can never reach a card that lies beneath."""
    assert context.state.handoff
    if option := getattr(open_question.picked(context, None), "option", None):
        return HANDOFF_OPTIONS[option]
    kinds = app_model.classifier(context)(sentence.text)
    if control.command_in(sentence.folded) == Cancel() or kinds.of("quit") >= CERTAIN:
        return EndHandoff()
    is_offer = context.state.handoff.stage == "offered"
    if yes_no.is_yes(sentence.text):
        return GiveContact()
    if yes_no.is_no(sentence.folded):
        # To an offer it declines the person. To the question, only the address.
        return EndHandoff() if is_offer else GiveContact()
    return GiveContact() if kinds.of("private", "none") >= CERTAIN and not is_offer else None
