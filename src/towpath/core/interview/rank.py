"""Ranks the candidates, and picks the next probe. This is costly, so it runs in a thread."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

import numpy as np

from towpath.core.interview.posterior import Posterior
from towpath.core.model.interview_api import UNKNOWN, Evidence, Interview, Probe, Vector
from towpath.core.model.interview_facts import CandidateRanking, Conclusion
from towpath.core.model.interview_log import InterviewLog
from towpath.core.model.results import present
from towpath.core.model.spec import Event, Leader

SHOWN, OFFERED = 5, 3
MOST_TIED = 8
PROFILE_BARS = 60


class Ranker:
    def __init__(self, interview: Interview, log: InterviewLog) -> None:
        self._interview, self._log = interview, log
        self._probes = {probe.id: probe for probe in interview.probes()}
        self._posterior = Posterior(interview)
        adopted = log.adopted if log.adopted in self._posterior.ids else None
        events = list(log.events.values())
        support = self._support()
        self._shares = self._posterior.shares(support)
        shares = dict(zip(self._posterior.ids, self._shares.tolist(), strict=True))
        own = [each for each in log.checks if each.checked == adopted]
        checks = [None if each.answer == UNKNOWN else each.hit for each in own]
        self._evidence = Evidence(
            events, log.answers, support, adopted, self._support, shares, checks
        )

    def ranking(self) -> CandidateRanking:
        log, adopted = self._log, self._evidence.adopted
        probe, expects, offered = None, None, OFFERED
        if adopted:
            probe, expects = self._check(adopted)
        elif not (log.moves("stopped") or log.checks):
            probe = self._best()
            if probe is None and not self._named:
                # Candidates that nothing can tell apart are all offered.
                tied = np.isclose(self._shares, self._shares.max()).sum()
                offered = max(OFFERED, min(int(tied), MOST_TIED))
        leaders = self._leaders(max(SHOWN, offered))
        chosen = next((each for each in leaders if each.id == adopted), None)
        if adopted and not chosen:
            chosen = self._leader(self._posterior.ids.index(adopted))
        return CandidateRanking(
            leaders, leaders[:offered], chosen, probe, expects, *self._profile()
        )

    def conclusion(self) -> Conclusion:
        evidence = self._evidence
        outcome = present(self._interview.result(evidence))
        advice = (each.advice for each in self._posterior.entries if each.id == evidence.adopted)
        text = "\n\n".join(filter(None, [next(advice, ""), outcome.text]))
        try:
            conditions = self._interview.gate(evidence) if evidence.adopted else None
        except Exception as error:
            return Conclusion(outcome.but(text=text), True, errors=[error])
        conclusion = Conclusion(outcome.but(text=text), conditions is not None)
        if conditions is not None and not conditions:
            conclusion.errors.append(ValueError("the gate has no conditions"))
        for lack, holds in (conditions or {}).items():
            try:
                met: object = holds() if callable(holds) else holds
            except Exception as error:
                met = False
                conclusion.errors.append(error)
            if not (isinstance(met, bool | np.bool_) and met):
                conclusion.lacking.append(lack)
        return conclusion

    def _support(self, without: Event | None = None) -> Vector:
        # A check is chosen for being a likely hit, so only a miss is counted.
        answers = [
            (self._probes[key], told.answer)
            for key, told in self._log.told.items()
            if told.answer and told.answer != UNKNOWN and not told.hit
        ]
        events = (event for event in self._log.events.values() if event != without)
        return self._posterior.support(events, answers)

    def _unused(self) -> Iterator[Probe]:
        evidence, declined = self._evidence, self._log.moves("declined")
        for probe in self._probes.values():
            fresh = probe.id not in evidence.answers and probe.topic not in declined
            if fresh and self._interview.may_ask(probe, evidence):
                yield probe

    def _best(self) -> Probe | None:
        interview, answers = self._interview, list(self._evidence.answers.values())
        unknowns = len(list(takewhile(UNKNOWN.__eq__, reversed(answers))))
        if len(answers) >= interview.most_probes or unknowns >= (interview.most_unknowns or np.inf):
            return None
        best = self._posterior.best_probe(self._evidence.support, self._unused())
        helps = best.gain >= interview.least_gain and best.settled < interview.sure
        return best.probe if helps else None

    def _check(self, adopted: str) -> tuple[Probe | None, str | None]:
        if len(self._evidence.checks) >= self._interview.checks:
            return None, None
        best: tuple[float, Probe | None, str | None] = (0, None, None)
        for probe in self._unused():
            chances = self._posterior.answer_chances(self._evidence.support, probe, adopted)
            expects = probe.expects or max(chances, key=chances.__getitem__)
            if chances[expects] > best[0]:
                best = chances[expects], probe, expects
        return best[1:]

    @cached_property
    def _named(self) -> list[Leader]:
        named = self._interview.leaders(self._evidence.support) or {}
        if any(each.id not in self._evidence.shares for each in named):
            raise ValueError("leaders() names a candidate that candidates() does not have")
        leaders = (_leader(each.id, each.label, share) for each, share in named.items())
        return sorted(leaders, key=lambda leader: -leader.support)

    def _leaders(self, count: int) -> list[Leader]:
        likeliest = np.argsort(-self._shares, kind="stable")[:count]
        return self._named[:count] or [self._leader(int(index)) for index in likeliest]

    def _leader(self, index: int) -> Leader:
        wanted = self._posterior.ids[index]
        label = next(each.label for each in self._posterior.entries if each.id == wanted)
        return _leader(wanted, label, self._shares[index])

    def _profile(self) -> tuple[list[int], list[str]]:
        if not self._interview.ordered:
            return [], []
        parts = np.array_split(self._shares, min(PROFILE_BARS, len(self._shares)))
        heights = np.array([part.mean() for part in parts])
        ends = [self._leader(index).label for index in (0, -1)]
        return [round(99 * height / heights.max()) for height in heights], ends


def _leader(candidate: str, label: str, share: float) -> Leader:
    if not 0 <= round(float(share), 4) <= 1:
        raise ValueError(f"the support of {candidate} is {share}, and not from 0 to 1")
    return Leader(id=candidate, label=label or candidate, support=round(float(share), 4))
