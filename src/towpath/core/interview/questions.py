"""The questions that an interview asks, with their options and their template stems."""

from towpath.core.model.commands import ReportEvent
from towpath.core.model.interview_api import OTHER_TIME, STOP, UNKNOWN, Probe, Topic
from towpath.core.model.interview_facts import CandidateRanking, ProbeCatalog
from towpath.core.model.question import Choice, Question
from towpath.core.model.spec import Leader
from towpath.core.model.text import capitalise
from towpath.core.model.voice import Voice
from towpath.core.narrow.questions import fixed


def collect(topic: Topic, voice: Voice, *, again: bool) -> Question:
    stem = voice.say("stem.more", topic=topic.label) if again else voice.one_of(topic.stem)
    return Question(id="", kind="collect", subject=topic.id, stem=stem)


def clarify(report: ReportEvent, catalog: ProbeCatalog, voice: Voice) -> Question:
    if report.topic:
        return Question(id="", kind="collect", subject=report.topic, stem=voice.say("stem.when"))
    options = [Choice(id=each.id, label=capitalise(each.label)) for each in catalog.topics.values()]
    options.append(Choice(id=UNKNOWN, label=voice.say("option.none")))
    return Question(id="", kind="collect", stem=voice.say("stem.topic"), options=options)


def ask(probe: Probe, voice: Voice, *, check: bool = False) -> Question:
    options = [
        Choice(id=answer, label=capitalise(answer_label(probe, answer, voice)))
        for answer in (*probe.answers, UNKNOWN)
    ]
    return Question(
        id="",
        kind="verify" if check else "choice",
        subject=probe.id,
        stem=voice.one_of(probe.stem) if probe.stem else _stem(probe, voice),
        options=[*options, *fixed(voice, STOP)],
    )


def adopt(ranking: CandidateRanking, voice: Voice) -> Question:
    """Its subject is the candidate that the body names, and that a plain yes adopts."""
    options = [Choice(id=each.id, label=capitalise(each.label)) for each in ranking.offered]
    subject = ranking.leaders[0].id if ranking.is_clear else None
    stem = voice.say("stem.adopt")
    return Question(id="", kind="adopt", subject=subject, stem=stem, options=options)


def consent(adopted: Leader, voice: Voice) -> Question:
    options = [*fixed(voice, "confirm"), Choice(id="cancel", label=voice.say("option.withhold"))]
    stem = voice.say("stem.consent", candidate=adopted.label)
    return Question(id="", kind="confirm", stem=stem, options=options)


def label(probe: Probe) -> str:
    return probe.label or probe.id.replace("_", " ")


def answer_label(probe: Probe, answer: str, voice: Voice) -> str:
    if answer == UNKNOWN:
        return voice.say("option.forgotten" if probe.year else "option.unknown")
    usual = {**dict(zip(probe.polar, ("true", "false"), strict=True)), OTHER_TIME: OTHER_TIME}
    if probe.answers[answer] or answer not in usual:
        return probe.answers[answer] or answer
    return voice.say(f"option.{usual[answer]}")


def _stem(probe: Probe, voice: Voice) -> str:
    yes_or_no = probe.is_polar and len(probe.answers) == len(probe.polar)
    kind = "boolean" if yes_or_no else "number" if probe.bounds else "choice"
    return voice.by_rule(voice.book.probe_rules, kind, label=label(probe))
