"""Fits the classifier of messages to the locales' labelled messages, and writes its weights.

    uv run --with torch python -m benchmarks.fit_kinds [encoder] [words] [--check]

With --check it writes nothing. It holds out one question in six, and scores their replies.
"""

import argparse
import random
import re
import zlib
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from benchmarks.labelled import messages
from towpath import locales
from towpath.core.model.text import script_of
from towpath.language.encoder.model import load_encoder
from towpath.language.encoder.tokens import tokens
from towpath.language.local.kinds import classifier, network
from towpath.language.local.kinds.network import ASKED, KINDS, MARKS, OBJECT, REACHES, VERB, Inputs
from towpath.locales import scope

WIDTH, TERM_WIDTH, WHOLE_WIDTH = 96, 24, 160
EPOCHS, BATCH, RATE, DECAY, DROPOUT, SMOOTHING = 14, 64, 4e-3, 0.1, 0.3, 0.03
LEAST_SEEN, RECOMBINED = 3, 3
ANY = "*"
SHORT_VALUE = re.compile(r"\[(?:[ -\u024f]{1,30}|[^，。 ]{1,10})\]")
ANYWHERE = ("person", "bot", "help", "hello", "thanks", "bye", "restart", "undo")
"""These mean the same after any question, so they are also shown after others than their own."""
MID_TASK = ("quit", "keep", "wait", "puzzled", "change", "enough", "private", "unknown")
UNIT_LENGTH = ("vectors", "question", "meaning")


def retyped(message):
    """As someone else would type it, so that a writer's capitals and stops teach nothing."""
    text = message.marked
    if text[-1] in ".?!。？！" or text != text.lower():
        text = text.rstrip(".?!。？！").lower() or text
        if message.asked != "text" and zlib.crc32(text.encode()) % 2:
            text = re.sub(r"，|, ", " ", text)
    else:
        stops = "？。" if script_of(text) == "han" else "?."
        text = re.sub(r"\w", lambda first: first[0].upper(), text, count=1)
        text += stops[message.kind not in ("question", "bot", "puzzled")]
    return replace(message, marked=text)


def moved(message, questions, draw):
    """The same reply, at times to another question or to one whose words are not known."""
    chance = draw.random()
    if message.question == ANY:
        asked = message.asked
    elif message.kind in ANYWHERE and chance < 0.5:
        asked = draw.choice(ASKED)
    elif message.kind in MID_TASK and message.asked != "opening" and chance < 0.25:
        asked = draw.choice(("text", "typed", "options", "yes_no"))
    else:
        return replace(message, question="") if chance > 0.92 else message
    # A visitor may answer in another language than the question's.
    language = message.language if draw.random() < 0.8 else draw.choice(list(questions))[0]
    return replace(message, asked=asked, question=draw.choice(questions[language, asked]))


def recombined(labelled):
    """Each short value alone, and in the frames of others, so that frames are learned apart."""
    draw, frames = random.Random(0), defaultdict(list)
    for each in labelled:
        if each.asked == "text" and (found := SHORT_VALUE.search(each.marked)):
            frames[each.language].append((each, found[0]))
    for own in frames.values():
        framed = [(each, value) for each, value in own if each.marked != value]
        for each, value in framed:
            yield replace(each, marked=value)
            for _, other in draw.sample(own, RECOMBINED):
                yield replace(each, marked=each.marked.replace(value, other))


class Examples:
    def __init__(self, labelled, encoder):
        def read(text, language):
            with scope.switched_to(locales.named(language)):
                return tokens(text, encoder)

        self.tokens = cache(read)
        self.example = cache(self._example)
        seen = Counter(
            term
            for message in labelled
            for term in {
                t for row in network.terms(self.tokens(message.text, message.language)) for t in row
            }
        )
        self.terms = ["", *sorted(term for term, count in seen.items() if count >= LEAST_SEEN)]
        self._vocabulary = {term: number for number, term in enumerate(self.terms)}

    def _example(self, message):
        said = self.tokens(message.text, message.language)
        has_words = message.question and message.asked != "opening"
        question = self.tokens(message.question, message.language) if has_words else None
        with scope.switched_to(locales.named(message.language)):
            given = network.inputs(said, message.asked, question, self._vocabulary)
        marked = [
            [
                any(a < end and start < b for a, b in message.spans(each))
                for start, end in said.spans
            ]
            for each in ("<>", "[]")
        ]
        given = given._replace(vectors=given.vectors.astype(np.float16))
        return [*map(torch.from_numpy, given), torch.tensor(marked).T.float()]

    def batch(self, labelled):
        columns = zip(*map(self.example, labelled), strict=True)
        *given, marked = (torch.nn.utils.rnn.pad_sequence(c, batch_first=True) for c in columns)
        return Inputs(given[0].float(), *given[1:]), marked


def initial(given, terms):
    whole, sizes = WHOLE_WIDTH, Inputs(*(each.shape[-1] for each in given))
    shapes = {
        "vectors": (sizes.vectors, WIDTH),
        "terms": (terms, TERM_WIDTH),
        "spread": (TERM_WIDTH, WIDTH),
        "shapes": (sizes.shapes, WIDTH),
        "asked": (sizes.asked, WIDTH),
        "question": (sizes.question, WIDTH),
        **{f"layer{layer}": (4, WIDTH, WIDTH) for layer in range(len(REACHES))},
        "biases": (len(REACHES), WIDTH),
        "pools": (2, WIDTH, whole),
        "meaning": (sizes.meaning, whole),
        "agreement": (sizes.meaning, whole),
        "asked_again": (sizes.asked, whole),
        "kinds": (whole, len(KINDS)),
        "priors": (sizes.asked, len(KINDS)),
        "marks": (WIDTH, len(MARKS)),
    }
    return {name: (0.04 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}


def scaled(weights):
    """Vectors of unit length have small parts, whose weights would otherwise learn too slowly."""
    gains = {"agreement": 30, **dict.fromkeys(UNIT_LENGTH, 5)}
    return {name: each * gains[name] if name in gains else each for name, each in weights.items()}


def spans(marks, given):
    present = given.shapes[..., 0]
    possible = (present[:, :, None] * present[:, None, :]).triu().bool()
    return network.span_logits(marks).masked_fill(~possible, -1e4).flatten(1)


def marked_span(marked):
    inside, count = marked[..., 1], marked.shape[1]
    return inside.argmax(1) * count + count - 1 - inside.flip(1).argmax(1)


def loss(weights, labelled, examples):
    given, marked = examples.batch(labelled)
    given = given._replace(terms=given.terms * (torch.rand(given.terms.shape) > DROPOUT))
    kinds, marks = network.forward(scaled(weights), given, lambda x: functional.dropout(x, DROPOUT))
    right = torch.tensor([KINDS.index(each.kind) for each in labelled])
    is_value = torch.tensor([(each.asked, each.kind) == ("text", "value") for each in labelled])
    has_roles = torch.tensor([each.asked == "opening" for each in labelled]) & marked.any(2).any(1)
    of_spans = functional.cross_entropy(spans(marks, given), marked_span(marked), reduction="none")
    of_roles = functional.binary_cross_entropy_with_logits(
        marks[..., [VERB, OBJECT]], marked, given.shapes[..., :1], reduction="none"
    ).sum((1, 2))
    of_kinds = functional.cross_entropy(kinds, right, label_smoothing=SMOOTHING)
    return of_kinds + (of_spans * is_value + 0.2 * of_roles * has_roles).mean()


def fit(labelled, examples):
    draw, questions = random.Random(0), defaultdict(list)
    torch.manual_seed(0)
    for each in labelled:
        questions[each.language, each.asked] += [each.question] * (each.question != ANY)
    plain = [each for each in labelled if each.question == ANY]
    labelled = [*labelled, *recombined(labelled), *plain]
    weights = initial(examples.batch(labelled[:1])[0], len(examples.terms))
    optimiser = torch.optim.AdamW(weights.values(), RATE, weight_decay=DECAY, fused=True)
    steps = EPOCHS * -(-len(labelled) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.1)
    for _ in range(EPOCHS):
        shown = [moved(draw.choice((each, retyped(each))), questions, draw) for each in labelled]
        shown.sort(
            key=lambda each: (
                len(examples.tokens(each.text, each.language).words) + 6 * draw.random()
            )
        )
        batches = [shown[at : at + BATCH] for at in range(0, len(shown), BATCH)]
        for batch in draw.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss(weights, batch, examples).backward()
            torch.nn.utils.clip_grad_norm_(weights.values(), 2)
            optimiser.step()
            schedule.step()
    return {name: each.detach() for name, each in scaled(weights).items()}


def check(weights, held, examples):
    tallies = defaultdict(list)
    for each in held:
        given, marked = examples.batch([each])
        kinds, marks = network.forward(weights, given)
        sure, best = kinds[0].softmax(0).max(0)
        tallies[each.language, each.asked].append((KINDS[best] == each.kind, float(sure)))
        if (each.asked, each.kind) == ("text", "value"):
            sure, best = spans(marks, given)[0].softmax(0).max(0)
            tallies[each.language, "its span"].append((best == marked_span(marked), float(sure)))
    print(f"{'':12} replies  right | at 0.8 and over: right  wrong")
    for (language, asked), found in sorted(tallies.items()):
        right, sure = np.array([(bool(a), b >= 0.8) for a, b in found]).T
        rates = right.mean(), (right & sure).mean(), (~right & sure).mean()
        shown = "{:6.1%} | {:22.1%} {:6.1%}".format(*rates)
        print(f"{language} {asked:9} {len(found):7} {shown}")


def is_held(message):
    business = message.question.partition(" / ")[0]
    return business != ANY and zlib.crc32(business.encode()) % 6 == 0


def write(name, weights, examples, encoder):
    arrays = {name: each.numpy().astype(np.float16) for name, each in weights.items()}
    if encoder:
        arrays["sample"] = encoder.embed(classifier.SAMPLE)
    file = Path(classifier.__file__).with_name(f"{name}.npz")
    np.savez_compressed(file, vocabulary=np.array(examples.terms), **arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("models", nargs="*", default=["encoder", "words"])
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.models:
        encoder = load_encoder() if name == "encoder" else None
        labelled = [each for each in messages() if not (arguments.check and is_held(each))]
        examples = Examples(labelled, encoder)
        weights = fit(labelled, examples)
        if arguments.check:
            check(weights, filter(is_held, messages()), examples)
        else:
            write(name, weights, examples, encoder)
