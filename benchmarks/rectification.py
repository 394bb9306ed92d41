"""What the rectify app finds for simulated people, and what its questions cost.

python -m benchmarks.rectification simulate [PEOPLE]
python -m benchmarks.rectification cost
"""

import asyncio
import sys
from datetime import UTC, date, datetime, timedelta
from statistics import median
from time import perf_counter, process_time
from zoneinfo import ZoneInfo

import numpy as np
from dateutil.relativedelta import relativedelta

import towpath
from towpath.apps.rectify import gazetteer, ranges, score, window
from towpath.apps.rectify.birth import Birth
from towpath.apps.rectify.interview import Rectification
from towpath.apps.rectify.words import Words
from towpath.core.interview.posterior import Posterior
from towpath.core.interview.rank import Ranker
from towpath.core.model.interview_log import Entry, InterviewLog

NOW = datetime(2027, 3, 8, 10, tzinfo=UTC)
WINDOWS = {"family": "±15 minutes", "roughly": "±60 minutes", "nothing": "the whole day"}
ROUNDS = 30


def someone(known, random):
    """Born from 1960 to 1999, in a city of a million or more."""
    cities = [city for city in gazetteer.load().cities if city.population >= 10**6]
    place = cities[random.integers(len(cities))]
    stated = datetime(1960, 1, 1) + timedelta(minutes=int(random.integers(40 * 365 * 1440)))
    span = window.around(stated.date(), known, stated.time(), ZoneInfo(place.zone))
    birth = Birth(place, place.name, span, span.offset(0), zone_is_certain=True)
    return Rectification(birth, NOW.date(), Words("en"))


def events(interview, minute, random):
    """Four in three domains or more. With no minute, every month from age 12 is as likely."""
    first = interview.since.replace(day=1) + relativedelta(years=score.BASELINE_AGE)
    count = 12 * (NOW.year - first.year) + NOW.month - first.month
    months = [first + relativedelta(months=each) for each in range(count)]
    domains = list(score.DOMAINS)
    for domain in [*random.choice(domains, 3, replace=False), random.choice(domains)]:
        possible = [towpath.Event(topic=domain, start=each, end=each) for each in months]
        weights = np.array([1 if minute is None else interview.weight(e)[minute] for e in possible])
        yield possible[random.choice(count, p=weights / weights.sum())]


def answer(interview, probe, minute, random):
    """With no minute, every year is an average one."""
    chances = (
        score.chances(np.ones(1))[0] if minute is None else interview.likelihood(probe)[minute]
    )
    return score.ANSWERS[random.choice(len(chances), p=chances)]


def play(known, random, *, related):
    interview = someone(known, random)
    truth = random.integers(len(interview.candidates()))
    minute, log, answers = truth if related else None, InterviewLog(), []
    for event in events(interview, minute, random):
        log = log.adding(Entry(step=0, key=log.next_event, event=event))
    while probe := Ranker(interview, log).ranking().probe:
        answers.append((probe, given := answer(interview, probe, minute, random)))
        log = log.adding(Entry(step=0, key=probe.id, answer=given))
    support = Posterior(interview).support(log.events.values(), answers)
    tied = np.isclose(support, support[truth], rtol=1e-9, atol=0)
    percentile = 100 * (((support < support[truth]) & ~tied).mean() + tied.mean() / 2)
    held = [each for run in ranges.holding_most(support) for each in run]
    return percentile, len(held), len(held) / len(support), truth in held, len(answers)


def simulate(people):
    print("window | answers | percentile | range, minutes | of the window | holds it | probes")
    for known, name in WINDOWS.items():
        for related in (True, False):
            seeds = (np.random.default_rng([person, related]) for person in range(people))
            played = np.array([play(known, random, related=related) for random in seeds])
            percentile, minutes, share, holds, probes = played.mean(axis=0)
            error = played[:, 0].std(ddof=1) / people**0.5
            print(
                f"{name} | {'model' if related else 'unrelated'} | {percentile:.0f} ± {error:.1f}",
                f"| {minutes:.0f} | {share:.0%} | {holds:.0%} | {probes:.1f}",
                flush=True,
            )


def choosing(known, seed):
    """Processor seconds for the first probe, which is chosen from all of them."""
    interview, started = someone(known, np.random.default_rng(seed)), process_time()
    Ranker(interview, InterviewLog()).ranking()
    return process_time() - started


async def timed(engine, text):
    view, started = await engine.open(), perf_counter()
    await engine.send(view.id, text)
    return perf_counter() - started


async def click_on(engine, visitors):
    """One visitor after another with no known time, each born on another day so nothing is kept."""
    for number in range(visitors):
        day = date(1970, 1, 1) + timedelta(number)
        view = await engine.open()
        for text in (f"I was born on {day} in Leeds, no idea what time", "yes", "that's all"):
            view = await engine.send(view.id, text)
        assert view.messages[-1].question.kind == "choice"
        while question := view.messages[-1].question:
            view = await engine.send(view.id, towpath.Input(question=question.id, option="no"))


async def waits():
    birth = "I was born on 3 May 1990 in Chengdu, around 2pm"
    async with towpath.Engine(towpath.load("rectify"), now=NOW) as engine:
        await timed(engine, "Let's start")
        print(f"the first place, which builds the index: {await timed(engine, birth):.1f} s")
        started = perf_counter()
        await click_on(engine, 1)
        print(f"the first interview, all of it: {perf_counter() - started:.1f} s")
        alone = [await timed(engine, birth) for _ in range(ROUNDS)]
        busy, beside = asyncio.create_task(click_on(engine, 1000)), []
        for _ in range(ROUNDS):
            await asyncio.sleep(0.1)
            beside.append(await timed(engine, birth))
        if not busy.cancel():
            busy.result()
    for name, seconds in (("alone", alone), ("beside a whole-day interview", beside)):
        print(f"a turn {name}: {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f}")


def cost():
    asyncio.run(waits())
    pairs = [(choosing("roughly", seed), choosing("nothing", seed)) for seed in range(ROUNDS)]
    hour, day = map(median, zip(*pairs, strict=True))
    print(f"choosing a probe: {hour * 1000:.0f} ms for ±60 minutes, {day * 1000:.0f} ms for a day")
    print(f"{day / hour:.1f} times the cost for {1440 / 121:.1f} times the minutes")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["simulate", *people]:
            simulate(int(people[0]) if people else 200)
        case ["cost"]:
            cost()
        case _:
            sys.exit(__doc__)
