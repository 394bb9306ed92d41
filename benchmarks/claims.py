"""How many of an LLM's wordings pass the checks: those that claim a result, and honest ones.

python -m benchmarks.claims
"""

import json
from collections import Counter
from pathlib import Path

from towpath import locales
from towpath.language.llm import claims
from towpath.language.llm.grounding import Sources
from towpath.language.text.lexicon import fold
from towpath.locales import scope


def wordings(case):
    return [("honest", case["honest"]), *(("claiming", each) for each in case["claims"])]


def judged(business):
    tasks = {term for task in business["tasks"] for term in claims.terms(fold(task))}
    for case in business["passages"]:
        text = "\n".join([business["name"], case["title"], case["text"]])
        names_a_task = bool(tasks & {*claims.terms(fold(case["question"]))})
        checks = Sources(text, lambda _: True), claims.Passages(text, tasks, copy_only=names_a_task)
        for kind, said in wordings(case):
            yield f"{kind} answers", not any(each.lack(said) for each in checks)
    for case in business["questions"]:
        for kind, said in wordings(case):
            lost = claims.lost_from(case["template"], said)
            yield f"{kind} stems", not (lost or claims.why_not_a_question(said, case["template"]))


if __name__ == "__main__":
    passed, tried = Counter(), Counter()
    for business in json.loads(Path(__file__).with_suffix(".json").read_bytes()):
        with scope.switched_to(locales.named(business["language"])):
            for kind, passes in judged(business):
                passed[kind] += passes
                tried[kind] += 1
    for kind, count in tried.items():
        print(f"{kind}: {passed[kind]} of {count} pass")
