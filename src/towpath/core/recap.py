"""What an interview's message says before its question. It is derived from the dossier's change."""

from collections.abc import Iterator

from towpath.core import pictures, testimony
from towpath.core.commands import Report
from towpath.core.dossier import Dossier, Told
from towpath.core.interview import UNKNOWN
from towpath.core.outlines import Outline
from towpath.core.plan import AUTHORED, Notice, Plan, Scene
from towpath.core.stems import several_words
from towpath.core.survey import Standing
from towpath.core.text import fold
from towpath.core.voice import Voice, uncapitalise

MOST_ECHOED = 5
WORTH_NAMING = 0.15


def changes(plan: Plan, scene: Scene, after: Dossier, outline: Outline, *, first: bool) -> None:
    before = scene.dossier if scene.dossier and not first else Dossier()
    notices = list(_changes(plan, scene, before, after, outline))
    if first and outline.opening:
        plan.tell(AUTHORED, text=outline.opening)
    elif first:
        plan.tell("interview.started")
    if not any(notice.phrase in ("undone", "interview.outdated") for notice in plan.notices):
        place = len(plan.notices) if first else 0
        plan.notices[place:place] = notices


def progress(
    plan: Plan, scene: Scene, dossier: Dossier, outline: Outline, standing: Standing
) -> None:
    assert plan.question
    voice, leader, leads = scene.voice, standing.leaders[0], standing.is_clear
    words = {"candidate": leader.label, "support": voice.share(leader.support)}
    earlier = scene.dossier
    if dossier.unclear:
        _object(plan, scene, dossier.unclear[0], outline)
    elif plan.question.kind == "adopt" and len(standing.leaders) == 1:
        plan.tell("interview.alone", candidate=leader.label)
    elif plan.question.kind == "adopt" and leads:
        plan.tell("interview.best", **words)
    elif plan.question.kind == "adopt":
        plan.tell("interview.close")
    elif plan.question.kind == "verify":
        if standing.adopted and not (earlier and earlier.adopted):
            plan.tell("interview.checking", candidate=standing.adopted.label)
    elif dossier.told == (earlier.told if earlier else {}) or dossier.again:
        pass
    elif plan.question.kind == "collect" and len(dossier.events) >= outline.aim[0]:
        plan.tell("interview.varied")
    elif plan.question.kind == "collect":
        plan.tell("interview.collecting", count=str(len(dossier.events)), aim=str(outline.aim[0]))
    elif leads and len(standing.leaders) > 1 and leader.support >= WORTH_NAMING:
        plan.tell("interview.leads", **words)
    else:
        plan.tell("interview.open")
    if not plan.notices:
        plan.tell("interview.going_on")


def _object(plan: Plan, scene: Scene, report: Report, outline: Outline) -> None:
    voice, words = scene.voice, {"quote": report.quote}
    cause = testimony.objection(report, outline, scene.now.date())
    if cause == "early" and outline.since:
        words["since"] = voice.period(outline.since, outline.since)
        words["origin"] = outline.origin or voice.say("unclear_event.origin")
    plan.tell(f"unclear_event.{cause if report.quote else 'wanted'}", **words)


def _changes(
    plan: Plan, scene: Scene, before: Dossier, after: Dossier, outline: Outline
) -> Iterator[Notice]:
    voice, old, new = scene.voice, before.told, after.told
    asked = scene.question.subject if scene.question else None
    heard, revised = [], []
    for key, told in new.items():
        if told == old.get(key):
            continue
        if key in old:
            revised.append(told)
        elif key == asked and told.answer:
            yield _answered(scene, told, outline)
        else:
            heard.append(told)
    for phrase, listed in (("heard", heard), ("revised", revised)):
        if listed:
            yield Notice(
                phrase=f"interview.{phrase}", words={"told": _echo(listed, outline, voice)}
            )
    if old.keys() - new.keys():
        yield Notice(phrase="interview.withdrawn")
    if after.moves("declined") != before.moves("declined"):
        yield Notice(phrase="interview.declined")
    elif after.moves("passed") != before.moves("passed"):
        yield Notice(phrase="interview.passed")
    is_reopened = any(each.reopens for each in after.log[-1:])
    if before.adopted and not after.adopted and old != new and not is_reopened:
        yield Notice(phrase="interview.unadopted")
    if after.moves("stopped") - before.moves("stopped") and plan.ending != "refused":
        yield Notice(phrase="interview.stopped")


def _answered(scene: Scene, told: Told, outline: Outline) -> Notice:
    if told.answer == UNKNOWN:
        return Notice(phrase="interview.unknown")
    if told.checked:
        return Notice(phrase="interview.hit" if told.hit else "interview.miss")
    shown = uncapitalise(pictures.line(told, outline, scene.voice).shown)
    if scene.said and fold(scene.said).strip(" .!。") != fold(shown):
        # A typed answer marks no option, so the body shows how it was read.
        return Notice(phrase="interview.taken_as", words={"answer": shown})
    return Notice(phrase="interview.answered")


def _echo(listed: list[Told], outline: Outline, voice: Voice) -> str:
    parts = []
    for told in listed[:MOST_ECHOED]:
        line = pictures.line(told, outline, voice)
        shown = uncapitalise(line.shown) if told.answer else line.shown
        labelled = voice.say("interview.line", label=uncapitalise(line.label), shown=shown)
        probe = outline.probes.get(told.key)
        # "It keeps dropping" speaks for itself, and "yellow" does not.
        is_a_phrase = probe and not (probe.is_polar or probe.bounds) and several_words(shown)
        parts.append(shown if is_a_phrase and told.answer != UNKNOWN else labelled)
    if len(listed) > MOST_ECHOED:
        parts.append(voice.say("and_more", count=str(len(listed) - MOST_ECHOED)))
    return voice.say("list_separator").join(parts)
