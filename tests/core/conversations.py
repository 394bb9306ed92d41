"""Random conversations, played against the pure core: no database, no language and no clock."""

from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace

import towpath
from tests.visitor import NOW
from towpath import locales
from towpath.core import inputs
from towpath.core.decide import decide, greet
from towpath.core.interview.catalog import catalog_of
from towpath.core.interview.rank import Ranker
from towpath.core.model import commands as c
from towpath.core.model import needs
from towpath.core.model.access import Grant, Snapshot
from towpath.core.model.citations import Citation, Cited, Findings, NoteSection, Thread
from towpath.core.model.context import TurnContext
from towpath.core.model.plan import Plan
from towpath.core.model.results import Outcome
from towpath.core.model.state import State
from towpath.core.settle import make_turn
from towpath.core.turn import Input, Turn

APP = towpath.load(Path(__file__).parent.parent / "apps" / "yard")
ROLE = APP.roles["visitor"]
GRANT = Grant(Snapshot(**dict(ROLE)), ROLE)
CTX = SimpleNamespace(language="en")
BOOKED_UP = "2027-03-13"

# The app as an owner may change it under a live conversation.
RELOADED = [
    *(replace(APP, tasks={**APP.tasks, n: replace(APP.tasks[n], slots={})}) for n in APP.tasks),
    *(APP.within(Grant(Snapshot(**dict(r)), r)) for r in (ROLE.but(tasks=(n,)) for n in APP.tasks)),
]
DAYS = [c.Fill("day", day, day) for day in ("2027-03-12", "2027-03-15", BOOKED_UP)]
STARTS = [
    c.Start(task, confidence, "words", values, relation)
    for task in APP.tasks
    for confidence in (0.4, 0.9, 0.9)
    for values in ((), (DAYS[0], c.Fill("text", "Hello", "Hello")))
    for relation in (None, None, "also", "instead")
]
VALUES = [
    *DAYS,
    c.Fill("wash", True),
    c.Fill("text", "Hi"),
    c.Skip("day"),
    c.Doubt("day", "?", "date"),
]
QUESTIONS = [c.AskNotes(query) for query in ("prices", "hours", "unknown", "unsure")]
ANSWERS = [c.Answer(probe, each) for probe in ("smoke", "noise") for each in ("yes", "no", None)]
OTHERS = [
    *(c.Undo(), c.Cancel(), c.Cancel(everything=True), c.Stop(), c.Stop("offer"), c.Handoff()),
    *(c.Unsupported(), c.Unsupported("sails"), c.Chat("help"), c.Chat("agree")),
    *map(c.Choose, ("confirm", "cancel", "solved", "unsolved", "none", "haul", "instead", "also")),
]
RESULTS = [c.Succeeded(Outcome(text="Booked.")), c.Failed(), c.Deferred(), c.Reopened("day")]


@dataclass(frozen=True)
class Step:
    before: Turn
    commands: list
    plan: Plan
    turn: Turn
    context: TurnContext


def begin():
    context = _context(APP, State(language="en"), None)
    return make_turn(context, greet(context), None, 0, "", None)


def take(last, commands, given, app=APP, noise=None):
    """`noise` stands in for every word that a model or a note could put in a reply."""
    context = _context(app, last.state, last.reply.question, given.said if given else "")
    facts, number = needs.Facts(), last.number + 1
    while not isinstance(plan := decide(context, commands, facts), Plan):
        facts.add(plan, _fact(plan, app, noise))
    turn = make_turn(context, plan, noise, number, f"q{number}", given)
    return Step(last, commands, plan, turn, context)


def play(chance, length=25, noise=None):
    last, steps, job = begin(), [], None
    for _ in range(length):
        app = chance.choice(RELOADED) if chance.random() < 0.04 else APP
        steps.append(step := take(last, *_move(chance, last, job), app, noise))
        last = step.turn
        if step.plan.confirmed and last.state.phase == "running":
            job = step.plan.confirmed
    return steps


def retried_during_its_interview():
    """Chance seldom gets this far."""
    said, start = Input(text="words"), c.Start("survey", 1, "words", (DAYS[0],))
    steps = [take(begin(), [start], said)]
    steps.append(take(steps[-1].turn, [c.Confirm()], said))
    late = c.LateSuccess(steps[-1].turn.state.draft.spec, Outcome())
    return [*steps, take(steps[-1].turn, [late], None)]


def _context(app, state, question, said=""):
    return TurnContext(app, state, question, NOW, locales.named("en").voice, said, None, GRANT)


def _move(chance, last, job):
    question, state, draw = last.reply.question, last.state, chance.random()
    if state.phase == "running" and chance.random() < 0.6:
        return [chance.choice(RESULTS)], None
    if question and question.options and draw < 0.5:
        option = chance.choice([question.options[0], *question.options]).id
        return [inputs.clicked(question, option)], Input(question=question.id, option=option)
    if state.candidates and draw < 0.7:
        # A second request waits behind the question of which task was meant.
        return [c.Start("ask", 0.9, "words", relation="also")], Input(text="words")
    if job and draw < 0.6:
        return [c.LateSuccess(job.spec, Outcome())], None
    if state.handoff and 0.6 < draw < 0.63:
        return [c.StaffReply("Hello")], None
    if draw > 0.93:
        return [chance.choice([c.Confirm(), c.Confirm(seen=False), c.Urgent()])], Input(text="yes")
    kinds = chance.choices([STARTS, VALUES, QUESTIONS, ANSWERS, OTHERS], k=chance.randint(0, 3))
    return [chance.choice(each) for each in kinds], Input(text="words")


def _fact(need, app, noise):
    match need:
        case needs.LoadOptions(slot, spec):
            lookup = app.tasks[spec.task].slots[slot].lookup
            return lookup.parse(lookup.function(spec, CTX))
        case needs.RunCheck(spec):
            return c.Reopened("day", "We are full.") if spec.get("day") == BOOKED_UP else {}
        case needs.SearchNotes("unsure", section=None):
            sections = [NoteSection(note=f"{e}.md", name=e, label=e) for e in ("one", "other")]
            return Findings(sections=sections, likelihood=0.5)
        case needs.SearchNotes(query) if query != "unknown":
            cited = Citation(note=f"{query}.md", title=query, quote="A quote.")
            thread = Thread(subject=query, note=cited.note, reached=1)
            return Findings(
                cited=Cited(text=noise or cited.quote, citations=[cited], thread=thread)
            )
        case needs.SearchNotes():
            return Findings()
        case needs.ReadValues() | needs.ReadOptions() | needs.ReadOpening():
            return ()
    interview = app.tasks[need.spec.task].interview(need.spec, CTX)
    if isinstance(need, needs.LoadCatalog):
        return catalog_of(interview)
    ranker = Ranker(interview, need.interview_log)
    return ranker.ranking() if isinstance(need, needs.RankCandidates) else ranker.conclusion()
