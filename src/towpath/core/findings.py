"""How an interview ends: its gate, its finding, and the task that follows if it did not help."""

from towpath.core import drafts, handovers, probes, routing
from towpath.core.commands import Fill
from towpath.core.dossier import Dossier
from towpath.core.needs import Concluded, Facts, Unavailable
from towpath.core.outlines import Outline
from towpath.core.plan import AUTHORED, Plan, Scene
from towpath.core.spec import Finding, Spec
from towpath.core.state import Draft
from towpath.core.survey import Conclusion, Standing
from towpath.core.text import fold, spell_out
from towpath.core.values import fits

FINDING_SLOT = "finding"


def hold_on(plan: Plan, scene: Scene, draft: Draft) -> None:
    """The author's interview failed. The turn is not taken, and its question is put again."""
    earlier = scene.dossier if draft.dossier else None
    asked = scene.question if earlier and scene.state.phase == "interviewing" else None
    plan.set(draft=draft.but(dossier=earlier))
    plan.question, plan.picture, plan.answered = asked, None, plan.answered and not asked
    plan.notices = [each for each in plan.notices if each.phrase == AUTHORED and asked]
    plan.tell("interview.unavailable")


def conclude(
    plan: Plan, scene: Scene, draft: Draft, outline: Outline, standing: Standing, facts: Facts
) -> None:
    dossier, adopted, task = draft.dossier, standing.adopted, scene.app.tasks[draft.spec.task]
    assert dossier
    conclusion = facts.conclusion(Concluded(draft.spec, dossier))
    if isinstance(conclusion, Unavailable):
        hold_on(plan, scene, draft)
        return
    # The gate is evaluated in the very turn that consents, so it cannot be stale.
    met = conclusion.gated and not conclusion.lacking and not conclusion.errors
    if adopted and met and not plan.ending:
        plan.question = probes.consent(adopted, scene.voice)
        plan.tell("interview.gate_met")
        return

    finding = Finding(
        adopted=adopted,
        confirmed=met and plan.ending == "consented",
        leaders=list(standing.leaders),
        answers=dossier.answers,
        events=list(dossier.events.values()),
    )
    confirmed_at = draft.spec.confirmed_at or (scene.now if adopted else None)
    draft = draft.but(spec=draft.spec.but(finding=finding, confirmed_at=confirmed_at), steps=())
    plan.confirmed = draft if confirmed_at else None
    plan.set(phase="completed", draft=draft, proposed=None)
    _announce(plan, scene, finding, conclusion, *_verdict(plan, dossier, outline, standing))

    plan.succeeded = task.name if adopted and not task.action else None
    may_act = task.action and adopted and (finding.confirmed or not conclusion.gated)
    if may_act and plan.ending == "stopped":
        plan.tell("interview.not_run")
        routing.move_on(plan, scene)
    elif may_act:
        plan.set(phase="running", draft=draft.but(dossier=dossier.but(acted=True)))
        plan.tell("interview.running")
    elif plan.ending == "refused" and task.otherwise:
        fall_back(plan, scene, draft.spec, facts)
    elif plan.ending == "refused":
        if scene.app.contact:
            plan.tell(AUTHORED, text=scene.voice.text(scene.app.contact))
        handovers.offer(plan, scene)
        routing.move_on(plan, scene)
    elif adopted and task.otherwise:
        plan.question = probes.outcome(scene.voice)
    else:
        routing.move_on(plan, scene)


def _verdict(
    plan: Plan, dossier: Dossier, outline: Outline, standing: Standing
) -> tuple[str, dict[str, str]]:
    if standing.adopted:
        return "interview.adopted", {"candidate": standing.adopted.label}
    if not dossier.reaches(outline.needed):
        events, topics = map(str, outline.needed)
        return "interview.too_few", {"events": events, "topics": topics}
    if plan.ending == "refused":
        return "interview.refused", {}
    if standing.is_clear:
        return "interview.so_far", {"candidate": standing.leaders[0].label}
    return "interview.no_leader", {}


def _announce(
    plan: Plan,
    scene: Scene,
    finding: Finding,
    conclusion: Conclusion,
    phrase: str,
    words: dict[str, str],
) -> None:
    voice, outcome = scene.voice, conclusion.outcome
    phrase = "interview.confirmed" if finding.confirmed else phrase
    plan.tell(phrase, **words)
    plan.outcome = outcome.but(text=outcome.text or voice.say(phrase, **words))
    if outcome.text:
        plan.tell(AUTHORED, text=outcome.text)
    if conclusion.gated and not finding.confirmed:
        unchecked = [voice.say("interview.unchecked")] if conclusion.errors else []
        lacking = [*conclusion.lacking, *unchecked, voice.say("interview.consent")]
        lines = "\n".join(f"- {each}" for each in lacking)
        plan.tell(AUTHORED, text=voice.say("interview.gate_shut", lacking=lines))


def fall_back(plan: Plan, scene: Scene, ended: Spec, facts: Facts) -> None:
    """Starts the `otherwise` task with all that is known, so that nothing is asked twice."""
    name, finding = scene.app.tasks[ended.task].otherwise, ended.finding
    assert name and finding
    task = scene.app.tasks[name]
    draft = routing.read(plan, scene, task, ended.query, facts)
    known = {**dict(ended.items()), **finding.answers}
    known |= {FINDING_SLOT: finding.adopted.label} if finding.adopted else {}
    known = {fold(spell_out(key)): value for key, value in known.items()}
    for slot in task.slots.values():
        value = known.get(fold(spell_out(slot.name)))
        value = {"yes": True, "no": False}.get(str(value)) if slot.type == "boolean" else value
        if value not in (None, "unknown") and fits(slot, value, scene.now):
            draft = drafts.follow(draft, slot, Fill(slot.name, value), "inferred", scene.now)
    draft = draft.but(spec=draft.spec.but(confidence=1.0, finding=finding))
    plan.set(phase="narrowing", draft=draft)
    plan.tell("interview.otherwise", task=scene.voice.name(task))
