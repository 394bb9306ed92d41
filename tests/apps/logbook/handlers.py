from datetime import date

from towpath import Candidate, Interview, Probe, Topic

HULLS = ("oak", "steel", "glass", "cement")
YEARS = range(2010, 2018)
ANSWERS = {"yes": "", "other_time": "", "no": ""}


def _is_prone(hull, year):
    return (HULLS.index(hull) >> year % 2) & 1


class Hulls(Interview):
    """Oak and glass never need repairs in even years, nor oak and steel in odd ones."""

    checks, aim, needed, sure = 2, (2, 2), (1, 1), 0.8
    origin = "the launch"
    topics = (
        Topic("repair", "repairs", "When was she last repaired?", ["repaired", "patched"]),
        Topic("sale", "sales", "When did she change hands?", ["sold", "bought"]),
        Topic("paint", "painting", "When was she painted?", ["painted"]),
    )

    def __init__(self, spec, ctx):
        self.since, self.settings = date(spec["launched"], 1, 1), ctx.settings

    def candidates(self):
        return [Candidate(each, f"{each} hull") for each in HULLS]

    def probes(self):
        if self.settings.get("broken"):
            raise RuntimeError("the records are offline")
        return [
            Probe(f"leak-{year}", ANSWERS, f"Did she leak in {year}?", topic="repair", year=year)
            for year in YEARS
        ]

    def likelihood(self, probe):
        return [[8, 1, 1] if _is_prone(hull, probe.year) else [1, 1, 8] for hull in HULLS]

    def weight(self, event):
        return [1, 1.2, 1, 1] if event.topic == "repair" else 1

    def gate(self, evidence):
        if (conditions := self.settings.get("gate")) == "missing":
            raise LookupError("there is no gate")
        return conditions


def register(spec, ctx):
    return f"Registered as {spec.finding.adopted.id}."
