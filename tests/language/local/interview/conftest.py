from datetime import date

import pytest

import towpath
from tests.visitor import NOW
from towpath import Event, Probe, Topic, locales
from towpath.core.interview import questions as asking
from towpath.core.model.commands import Answer, Pass, ReportEvent, Withdraw
from towpath.core.model.context import TurnContext
from towpath.core.model.interview_facts import CandidateRanking, ProbeCatalog
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.core.model.spec import Leader
from towpath.core.model.state import State
from towpath.core.narrow.questions import ask_outcome
from towpath.language.encoder.model import load_encoder
from towpath.language.local.language import Local
from towpath.language.protocol import ActiveInterview

POLAR = {"yes": "", "no": ""}
DATED = {"yes": "Yes, and the time fits", "other_time": "", "no": "No, that did not happen"}

PROBES = [
    Probe("noise", POLAR, "Is it making a noise?", names=["异响"], cues={"no": ["quiet"]}),
    Probe("chain_slips", POLAR, "Does the chain slip?", names=["链条打滑"]),
    Probe("smoke", POLAR, names=["冒烟"]),
    Probe("leaks", POLAR),
    Probe("power", POLAR),
    Probe("wont_start", POLAR, label="won't start", names=["启动不了"]),
    Probe("light", POLAR, "指示灯亮吗？", label="指示灯亮"),
    Probe("leaf_colour", {"green": "", "yellow": "", "brown": "dark brown"}, names=["叶子"]),
    Probe("when", {"washing": "", "idle": ""}),
    Probe("stem", {"normal": "", "abnormal": ""}),
    Probe("roots", {"normal": "", "rotted": "", "none": ""}),
    Probe("age", {"new": "", "used": "", "old": ""}, bounds=[1, 5], unit="years", names=["old"]),
    Probe("legs", {"0": "0", "2": "2", "4": "4"}, bounds=[1, 3], names=["腿"]),
    Probe("love-2023", DATED, "Around 2023, did a relationship begin?", topic="love", year=2023),
]
TOPICS = [
    Topic("study", "education", "?", ["university", "college", "graduate", "大学", "毕业"]),
    Topic("home", "moving house", "?", ["move", "emigrate", "搬家", "搬到"]),
    Topic("love", "relationship", "?", ["marry", "wedding", "divorce", "broke up", "wife", "结婚"]),
    Topic("work", "career", "?", ["job", "work", "promoted", "工作", "辞职"]),
    Topic("health", "health", "?", ["surgery", "broke my", "illness", "住院", "手术"]),
]
CATALOG = ProbeCatalog(
    {each.id: each for each in PROBES},
    {each.id: each for each in TOPICS},
    since=date(1990, 5, 3),
    aim=(4, 3),
    needed=(3, 2),
    opening="",
)
HELD = {
    "#1": Event(topic="home", start=date(2015, 1, 1), end=date(2015, 12, 31), quote="moved"),
    "#2": Event(topic="love", start=date(2019, 1, 1), end=date(2019, 12, 31), quote="got married"),
}
APP = """
name: Repairs
languages: [en, zh]
tasks:
  find: {about: Find the fault, examples: [Something is wrong, 帮我找故障]}
  book: {about: Book a repair, examples: [I want to book a repair, Book my bike in, 我要预约维修]}
"""


def shown(command):
    match command:
        case Answer(probe, option):
            return f"{probe}={option}"
        case ReportEvent(topic, start, end, _, replaces):
            when = f"{start}..{end}".replace("-01-01..", "..").removesuffix("-12-31")
            return f"{replaces + ' ' if replaces else ''}{topic} {when if start else 'undated'}"
        case Withdraw(event):
            return f"withdraw {event}"
        case Pass(topic, declined):
            return f"{'decline' if declined else 'pass'} {topic or ''}".strip()
    return " ".join([type(command).__name__.lower(), *map(str, list(vars(command).values())[:1])])


def _question(asked, voice):
    if asked in CATALOG.probes:
        return asking.ask(CATALOG.probes[asked], voice)
    if asked == "adopt":
        leaders = [Leader(id="worn", label="worn chain", support=0.9)]
        return asking.adopt(CandidateRanking(leaders, leaders, None, None), voice)
    if asked == "outcome":
        return ask_outcome(voice)
    return asking.collect(CATALOG.topics[asked], voice, again=False)


@pytest.fixture(scope="session")
def understand_interview(tmp_path_factory):
    """The commands for a message, as one line. With nothing `asked`, these are opening words."""
    folder = tmp_path_factory.mktemp("interview")
    (folder / "app.yaml").write_text(APP, "utf-8")
    app = towpath.load(folder)
    local, voice = Local(app, load_encoder(), lambda _: None), locales.named("en").voice

    async def read(text, asked=None, *, events=None, answers=None):
        question = _question(asked, voice) if asked else None
        state = State(language="en", phase="completed" if asked == "outcome" else "interviewing")
        context = TurnContext(app, state, question, NOW, voice, text)
        log = [Entry(step=0, key=key, event=HELD[key]) for key in events or ()]
        log += [Entry(step=0, key=key, answer=each) for key, each in (answers or {}).items()]
        active = ActiveInterview(app.tasks["find"], CATALOG, InterviewLog(entries=tuple(log)))
        if asked:
            return "; ".join(map(shown, await local.understand_interview(context, active, {})))
        return "; ".join(map(shown, await local.read_opening(context, text, CATALOG, {})))

    return read
