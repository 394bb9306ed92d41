"""Fits the weights of the scorer for notes, and writes corpus/search/weights.json.

    python -m benchmarks.fit_answers DATA [--cache FOLDER] [--reranker-of LANGUAGE]

It fits to benchmarks/sites, which are model-written, and to the people's questions of `FITTED`.
A site that has an expanded.yaml counts both with it and without.
Each figure that it prints is from fits without that site, or without that question of a set.
"""

import argparse
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.answers import app_of, questions_of
from towpath import locales
from towpath.authoring import wordings
from towpath.core.model.access import OPEN
from towpath.corpus.search import ranking, scorer
from towpath.corpus.search.search import Search
from towpath.language.encoder.model import load_encoder
from towpath.locales import scope
from towpath.runtime.loaded_app import load_app
from towpath.runtime.pools import Pools

SITES = Path(__file__).with_name("sites")
FITTED = ("clapnq", "xquad-en", "xquad-zh", "xquad-es", "dureader-zh", "covid-faq-en")
PENALTY, STATE_PENALTY, TOPIC_PENALTY, STATES = 0.3, 300, 100, 3 * 384
"""The reranker's states are many, so their weights are held much nearer to zero."""
EXPANDED = "sites, expanded"
FOLDS, FEWEST = 3, 50
OFF_TOPIC_WEIGHT = 2


def examples(folder, cache):
    """By view: each question, its signs, and which of its candidates are right."""
    if cache and (file := cache / f"{folder.name}.pickle").exists():
        return pickle.loads(file.read_bytes())
    with scope.reading(app := app_of(folder, None)):
        found = _examples(app, folder)
    if cache:
        file.write_bytes(pickle.dumps(found))
    return found


def _examples(app, folder):
    found = {}
    expanded = replace(app, wordings=wordings.read(folder))
    encoders = ((None, [scorer.WORDS]), (load_encoder(), [scorer.MEANING, scorer.BOTH]))
    apps = [app, expanded] if expanded.wordings.sections else [app]
    for each_app, (encoder, views) in product(apps, encoders):
        loaded = load_app(each_app, encoder, None, Pools())
        loaded.wait_for_models()
        search = Search(loaded.index, OPEN)
        labelled = questions_of(folder, loaded.index.references)
        for asked in (replace(e, place=EXPANDED * (each_app is expanded)) for e in labelled):
            query = search.query(asked.question)
            if not (own := ~query.is_foreign).any():
                continue
            rankers = loaded.index.rankers.get(query.profile.language)
            full = [scorer.signs(query, own, scorer.BOTH, rankers)] if rankers else []
            for signs in (*(scorer.signs(query, own, view) for view in views), *full):
                right = [
                    asked.is_answered(each.passage.path, each.passage.headings, each.quote.text)
                    for each in signs.candidates
                ]
                marks = np.array([*right, not any(right)])
                found.setdefault(signs.view, []).append(
                    (asked, replace(signs, candidates=()), marks)
                )
    return found


def softmax_fit(choices, penalties):
    """Newton's method. Any of a choice's rows may be right."""
    rows, marks = (np.concatenate(each) for each in zip(*choices, strict=True))
    sizes = [len(each) for each, _ in choices]
    starts, weights = np.cumsum(sizes) - sizes, np.zeros(rows.shape[1], np.float32)

    def shares(odds):
        return odds / np.repeat(np.add.reduceat(odds, starts), sizes)

    for step in range(9):
        logits = rows @ weights
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes)) + 1e-30
        weighted = rows * shares(odds)[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ rows - means.T @ means + np.diag(penalties)
        gradient = rows.T @ (shares(odds) - shares(odds * marks)) + penalties * weights
        weights -= (0.7 if step < 3 else 1) * np.linalg.solve(curvature, gradient)
    return weights


def fit_answers(own, view):
    penalties = np.full(own[0][1].rows.shape[1], PENALTY)
    if scorer.is_reranked(view):
        spread = np.concatenate([signs.rows[:-1, -STATES:] for _, signs, _ in own]).var(axis=0)
        penalties[-STATES:] = STATE_PENALTY * spread
    return softmax_fit([(signs.rows, marks) for _, signs, marks in own], penalties)


def odds_of(signs, weights):
    logits = signs.rows @ weights
    return logits[:-1] - logits[-1]


def fit_topic(own, view):
    """A question whose answer is a candidate, against an off-topic message."""
    choices = []
    for asked, signs, marks, odds in own:
        if asked.is_off_topic or not marks[-1]:
            row = scorer.topic_signs(signs, odds).astype(np.float32)
            choice = np.stack([row, 0 * row]), np.array([not marks[-1], marks[-1]])
            choices += [choice] * (OFF_TOPIC_WEIGHT if asked.is_off_topic else 1)
    penalties = np.ones(len(row))
    if scorer.is_reranked(view):
        spread = np.array([rows[0] for rows, _ in choices]).var(axis=0)
        penalties[-scorer.TOPIC_STATES :] = TOPIC_PENALTY * spread[-scorer.TOPIC_STATES :]
    return softmax_fit(choices, penalties)


def report(name, own):
    once, click, wrong, offered = [], [], [], []
    for (asked, signs, marks, odds), topic in own:
        order, likelihoods = np.argsort(-odds), scorer.likelihoods(odds)
        on_topic = 1 / (1 + np.exp(-scorer.topic_signs(signs, odds) @ topic))
        found = ranking.PassageRanking([*(order + 1)], likelihoods[order].tolist(), on_topic)
        shown = [found.answer] if found.answer else found.offered
        is_right = any(marks[number - 1] for number in shown)
        wrong.append(bool(found.answer) and not is_right)
        if asked.notes:
            once.append(bool(found.answer) and is_right)
            click.append(is_right)
        elif asked.is_off_topic:
            offered.append(bool(shown))
    rates = {"at once": once, "one click": click, "wrong": wrong, "off topic shown": offered}
    print(f"  {name}:", "; ".join(f"{k} {np.mean(v):.1%}" for k, v in rates.items() if v))


def language_of(name):
    code = name.rpartition("-")[2]
    return code if code in locales.LANGUAGES else locales.DEFAULT


def reranker_for(name):
    return scorer.reranked(locales.named(language_of(name)).profile)


def _group(name, asked):
    return name if name in FITTED else asked.place or f"sites, {language_of(name)}"


def fit(sets, view):
    print(view)
    names = [name for name in sets if len(sets[name].get(view, ())) >= FEWEST]
    folded = [
        (name, (place if name in FITTED else number) % FOLDS, each)
        for number, name in enumerate(names)
        for place, each in enumerate(sets[name][view])
    ]
    unseen = []
    for fold in range(FOLDS):
        weights = fit_answers([each for _, own, each in folded if own != fold], view)
        unseen += [(n, fold, (*e, odds_of(e[1], weights))) for n, own, e in folded if own == fold]
    topics = [fit_topic([e for _, own, e in unseen if own != fold], view) for fold in range(FOLDS)]
    for shown in sorted({_group(name, each[0]) for name, _, each in unseen}):
        own = [(e, topics[f]) for n, f, e in unseen if _group(n, e[0]) == shown]
        report(shown, own)
    topic = fit_topic([each for _, _, each in unseen], view)
    weights = fit_answers([each for name in names for each in sets[name][view]], view)
    return {
        part: [float(f"{each:.4g}") for each in own]
        for part, own in (("answers", weights), ("topic", topic))
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="Keeps each set's signs, to fit again quickly.")
    parser.add_argument("--reranker-of", metavar="LANGUAGE", help="Fits only that one's weights.")
    given = parser.parse_args()
    folders = [*(given.data / name for name in FITTED), *sorted(SITES.glob("*/"))]
    if given.reranker_of:
        folders = [e for e in folders if reranker_for(e.name) == reranker_for(given.reranker_of)]
    with ProcessPoolExecutor() as processes:
        read = processes.map(partial(examples, cache=given.cache), folders)
        sets = {folder.name: own for folder, own in zip(folders, read, strict=True)}
    rerankers = {reranker_for(each) for each in locales.LANGUAGES}
    views = [scorer.WORDS, scorer.MEANING, scorer.BOTH, *sorted(rerankers)]
    views = [reranker_for(given.reranker_of)] if given.reranker_of else views
    file = Path(scorer.__file__).with_name("weights.json")
    fitted = json.loads(file.read_text()) | {view: fit(sets, view) for view in views}
    file.write_text(json.dumps(fitted) + "\n")
