"""Which kind of event some words tell of: by the author's cues, or else by their meaning."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from towpath.core.model.interview_api import Topic
from towpath.core.model.text import script_of
from towpath.language.encoder.model import Encoder
from towpath.language.grammar import without_overlap
from towpath.language.local.interview.polarity import stances
from towpath.language.text import lexicon
from towpath.language.text.lexicon import source
from towpath.language.text.mentions import Sentence
from towpath.language.text.phrases import Place, Words, strict

MOST_MENTIONS = 80
MOST_COMPARED = 40
RESEMBLES, CLEARLY = 0.7, 0.08


@dataclass(frozen=True)
class TopicMention:
    start: int
    end: int
    topic: str
    denied: bool = False
    incidental: bool = False
    """It names a companion or a reason: "with my wife", "for work"."""


def _is_incidental(sentence: Sentence, place: Place) -> bool:
    leads = re.search(rf"{source('incidental')}\s*$", sentence.before(place.start))
    return bool(leads or lexicon.words("incidental_after").match(sentence.after(place.end)))


@dataclass(frozen=True)
class Topics:
    topics: Mapping[str, Topic]
    encoder: Encoder | None

    def mentions(self, sentence: Sentence) -> list[TopicMention]:
        """Of cues that overlap, the one of more words counts."""
        cues = [
            (strict(cue), topic.id)
            for topic in self.topics.values()
            for cue in (topic.label, *topic.cues)
        ]
        words = Words(sentence, (phrase for phrase, _ in cues))
        owners = {place: topic for phrase, topic in cues for place in words.find(phrase)}
        places = without_overlap(owners)[:MOST_MENTIONS]
        return [
            TopicMention(
                place.start,
                place.end,
                owners[place],
                stance.kind == "denied",
                _is_incidental(sentence, place),
            )
            for place, stance in zip(places, stances(sentence, places), strict=True)
        ]

    def nearest(self, words: str, asked: str | None) -> str | None:
        """The topic that was asked about needs only to be the nearest. None has it asked."""
        if self.encoder is None:
            return None
        said, scores = self.encoder.embed(words), {}
        for topic in self.topics.values():
            cues = [cue for cue in topic.cues if script_of(cue) == script_of(lexicon.fold(words))]
            compared = [topic.label, *cues[:MOST_COMPARED]]
            scores[topic.id] = max(float(self.encoder.embed(cue) @ said) for cue in compared)
        (runner_up, _), (best, topic_id) = [(0.0, ""), *sorted((v, k) for k, v in scores.items())][
            -2:
        ]
        is_clear = best >= RESEMBLES and best - runner_up >= CLEARLY
        return topic_id if is_clear or topic_id == asked else None
