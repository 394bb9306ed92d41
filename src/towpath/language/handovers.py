"""What a message means to a handover. Rules alone read it, contact details included."""

from towpath.core.app import Slot
from towpath.core.commands import Cancel, Chat, Personal, Reach, Relay, Release, Urgent
from towpath.core.plan import Scene
from towpath.core.turn import Input
from towpath.core.values import fits
from towpath.language import acts, answers, negation
from towpath.language.grammar import contacts
from towpath.language.mentions import Mention, Sentence
from towpath.language.values import setting

CLICKS: dict[str, Personal] = {"here": Reach(), "no_person": Release(), "assistant": Release()}


def understand(scene: Scene, given: Input) -> Personal | None:
    """None if it is for the assistant."""
    asked = scene.question.kind if scene.question else None
    if asked in ("contact", "person") and given.option is not None:
        return CLICKS[given.option]
    if not scene.said:
        return None
    sentence = Sentence(scene.said)
    if asked == "person":
        return Urgent() if _is_urgent(scene, sentence) and not _alarmed(scene) else Relay()
    reach = _reach(scene, sentence) if asked == "contact" else None
    if _is_urgent(scene, sentence) and not (reach and _alarmed(scene)):
        return Urgent()
    return reach or (_answer(scene, sentence) if asked == "contact" else None)


def _alarmed(scene: Scene) -> bool:
    return scene.state.handover is not None and scene.state.handover.cause == "urgent"


def _is_urgent(scene: Scene, sentence: Sentence) -> bool:
    """There is no alarm for "no smoke, just a smell"."""
    return any(
        not negation.denied(sentence, Mention(*match.span(), {}))
        for pattern in (scene.app.staff.urgent if scene.app.staff else ())
        for match in pattern.finditer(sentence.folded)
    )


def _reach(scene: Scene, sentence: Sentence) -> Reach | None:
    found = {
        each.type: str(each.readings[0])
        for each in contacts.find(sentence.text, sentence.folded, setting(scene), phones=True)
        if each.readings
    }
    email = found.get("email")
    valid = email if email and fits(Slot("email", "email"), email, scene.now) else None
    return Reach(valid, found.get("phone")) if valid or "phone" in found else None


def _answer(scene: Scene, sentence: Sentence) -> Personal | None:
    """A yes here can never reach a card that lies beneath."""
    assert scene.state.handover
    if option := getattr(answers.picked(scene, None), "option", None):
        return CLICKS[option]
    control = acts.control(sentence.folded)
    if acts.is_yes(scene.said) or control == Chat("agree"):
        return Reach()
    if control == Chat("disagree"):
        # To an offer it declines the person. To the question, only the address.
        return Release() if scene.state.handover.stage == "offered" else Reach()
    return Release() if control == Cancel() else None
