"""Reads words as the value of one known slot, by rule alone.

It serves a change typed on the card, a looked-up slot, and the check on an LLM's quotes.
"""

from towpath.core.app import Slot, Task
from towpath.core.commands import Doubt, Fill, Skip, SlotCommand
from towpath.core.plan import Scene
from towpath.core.spec import Item, Value, items
from towpath.core.values import fits
from towpath.language import acts, assignment, typed
from towpath.language.cues import cues_for
from towpath.language.grammar import Setting
from towpath.language.mentions import Sentence
from towpath.language.options import OptionFinder
from towpath.language.typed import Wanted


def setting(scene: Scene) -> Setting:
    return Setting(scene.now, scene.region)


def mentioned(slot: Slot, words: str, scene: Scene, *, asked: bool) -> list[SlotCommand]:
    sentence = Sentence(words)
    wanted = Wanted.of(slot, scene.state.draft if asked else None, asked=asked)
    found = [
        *OptionFinder(slot).find(sentence),
        *typed.mentions(sentence, [wanted], setting(scene)),
    ]
    cues = {slot.name: cues_for(slot, Task("", {}, {}, {slot.name: slot}))}
    claims = assignment.assign(sentence, assignment.merged(found), {slot.name: wanted}, cues)
    return list(assignment.commands(sentence, claims, wanted))


def edited(slot: Slot, value: Value | None, scene: Scene) -> SlotCommand:
    """A value from the card is either in its stored form already, or as a person types it."""
    given = [item for item in items(value) if str(item).strip()]
    if not given:
        return Skip(slot.name)
    read: list[Item] = []
    for item in given:
        text = str(item).strip()
        if slot.type == "text":
            read.append(text)
        elif slot.type == "boolean" and (polar := acts.yes_or_no(text.lower())):
            read.append(polar[0])
        elif fits(slot, item, scene.now) and not (slot.pattern and not slot.option(text)):
            read.append(item)
        else:
            match mentioned(slot, text, scene, asked=True):
                case [Fill(change="set" | "add") as fill]:
                    read += items(fill.value)
                case [Doubt() as doubt]:
                    return doubt
                case _:
                    read.append(item)
    return Fill(slot.name, read)
