"""Dated events in a visitor's words, several to a message, and corrections of earlier ones."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from towpath.core.model.commands import InterviewCommand, Pass, ReportEvent, Withdraw
from towpath.core.model.spec import Event
from towpath.language.grammar.periods import Days, Period
from towpath.language.local.interview.topics import TopicMention, Topics
from towpath.language.text import lexicon
from towpath.language.text.lexicon import source
from towpath.language.text.mentions import Sentence

MOST_PIECES = 80


@dataclass(frozen=True)
class _Piece:
    """A stretch of the message that tells of one thing."""

    start: int
    end: int
    mention: TopicMention | None
    period: Period | None

    @property
    def topic(self) -> str | None:
        return self.mention.topic if self.mention else None

    @property
    def days(self) -> Days | None:
        return self.period.days if self.period else None


@dataclass(frozen=True)
class EventReader:
    sentence: Sentence
    periods: list[Period]
    topics: Topics
    held: Mapping[str, Event]
    asked: str | None = None
    """The topic that the open question is about."""

    def read(self) -> list[InterviewCommand]:
        folded = self.sentence.folded
        mentions = self.topics.mentions(self.sentence)
        refused = [each for each in self.periods if self._is_refused(each)]
        wrong = next((key for each in refused for key in self._held(None, each.days)), None)
        pieces = self._pieces([each for each in self.periods if each not in refused], mentions)
        # "That never happened" answers the question, unless it names another event.
        unsays = lexicon.has(folded, "unhappened") and any(m.topic != self.asked for m in mentions)
        if (unsays or lexicon.has(folded, "withdraws")) and (keys := self._withdrawn(pieces)):
            return [Withdraw(key) for key in keys]
        told = [found for piece in pieces for found in self._told(piece, wrong)]
        dated = {each.topic for each in told if isinstance(each, ReportEvent) and each.start}
        # "I married in 2019, and my wife is a nurse" has one event.
        return [
            each
            for each in dict.fromkeys(told)
            if isinstance(each, Withdraw)
            or each.topic not in dated
            or (isinstance(each, ReportEvent) and each.start)
        ]

    def _is_refused(self, period: Period) -> bool:
        """The 2015 of "2016, not 2015" and of "change 2015 to 2016"."""
        before, after = self.sentence.before(period.start), self.sentence.after(period.end)
        swapped = re.match(rf"\s*{source('replaced_by')}", after) and lexicon.has(
            self.sentence.folded, "revises"
        )
        return bool(swapped or re.search(rf"{source('refuses_date')}\s*$", before))

    def _pieces(self, periods: list[Period], mentions: list[TopicMention]) -> list[_Piece]:
        pieces: list[_Piece] = []
        twins: list[_Piece] = []
        for start, end in islice(pairwise(self._cuts(periods, mentions)), MOST_PIECES):
            own = [each for each in mentions if start <= each.start < end]
            best = min(own, key=lambda m: (m.incidental, m.topic != self.asked), default=None)
            period = next((each for each in periods if start <= each.start < end), None)
            # 买房搬家 is two events in four characters.
            twins += [
                _Piece(start, end, each, period)
                for each in own
                if best and period and each.start == best.end and each.topic != best.topic
            ]
            piece, last = _Piece(start, end, best, period), pieces[-1] if pieces else None
            if last and self._belong_together(last, piece):
                known = [each for each in (last.mention, best) if each]
                best = min(known, key=lambda each: each.incidental, default=None)
                pieces[-1] = _Piece(last.start, end, best, last.period or period)
            else:
                pieces.append(piece)
        return [*self._sharing(pieces), *twins]

    def _cuts(self, periods: list[Period], mentions: list[TopicMention]) -> list[int]:
        folded = self.sentence.folded
        cuts = {start for start, _ in self.sentence.clauses} | {len(folded)}
        cuts |= {each.start() for each in lexicon.words("next_event").finditer(folded)}
        whole: list[Period | TopicMention] = [*periods, *mentions]
        cuts -= {at for each in whole for at in range(each.start + 1, each.end)}
        for one, other in pairwise(periods):
            if not any(one.end <= cut <= other.start for cut in cuts):
                # With no comma between two events, the first shows on which side the dates stand.
                opening = max(cut for cut in cuts if cut <= one.start)
                trails = any(opening <= each.start < one.start for each in mentions)
                cuts.add(one.end if trails else other.start)
        return sorted(cuts)

    def _belong_together(self, one: _Piece, other: _Piece) -> bool:
        """ "In 2016, I started college" and "I got married, that was 2019"."""
        if one.period and other.period:
            return False
        strong = [each.mention and not each.mention.incidental for each in (one, other)]
        if one.period and not one.mention and self._words(one):
            return not strong[1]
        return not all(strong)

    def _sharing(self, pieces: list[_Piece]) -> list[_Piece]:
        """ "Moved in 2010 and 2015" shares a topic, and "married and moved in 2019" a date."""
        for index, (one, other) in enumerate(pairwise(list(pieces))):
            one, joint = pieces[index], self.sentence.folded[other.start : other.end].lstrip()
            if other.period and not other.mention and not self._words(other):
                pieces[index + 1] = replace(other, mention=one.mention)
            elif lexicon.words("same_time").match(joint) and not lexicon.has(joint, "afterwards"):
                pieces[index] = replace(one, period=one.period or other.period)
                pieces[index + 1] = replace(other, period=other.period or one.period)
        return pieces

    def _words(self, piece: _Piece) -> list[str]:
        """What a piece says besides its date."""
        rest = lexicon.blank_spans(self.sentence.folded, [(p.start, p.end) for p in self.periods])
        chatter = lexicon.words("revises", "unsure", "another_time", "about_when", "next_event")
        return lexicon.content(lexicon.blank(rest[piece.start : piece.end], chatter))

    def _told(self, piece: _Piece, wrong: str | None) -> Iterator[ReportEvent | Withdraw | Pass]:
        mention, topic, days = piece.mention, piece.topic, piece.days
        if mention and mention.denied:
            keys = self._held(topic, days) if days else []
            yield from [Withdraw(key) for key in keys] if days else [Pass(topic)]
            return
        if lexicon.has(self.sentence.folded[piece.start : piece.end], "unfulfilled"):
            return
        quote = self._quote(piece)
        if days is None:
            if mention and not mention.incidental:
                yield ReportEvent(topic, quote=quote)
            return
        if lexicon.has(self.sentence.folded[piece.start : piece.end], "someone_else"):
            # A mother's operation is not the visitor's health, so its kind is theirs to say.
            yield ReportEvent(None, *days, quote)
            return
        if key := wrong or self._corrected(piece):
            event = self.held[key]
            yield ReportEvent(topic or event.topic, *days, event.quote, key)
            return
        if topic is None and self._words(piece):
            words = " ".join(
                self.sentence.without([(p.start, p.end) for p in self.periods])
                .text[piece.start : piece.end]
                .split()
            )
            topic = self.topics.nearest(words, self.asked)
        elif topic is None:
            topic = self.asked
        yield ReportEvent(topic, *days, quote)

    def _corrected(self, piece: _Piece) -> str | None:
        """The event that "sorry, it was 2016" or "the wedding was actually in 2018" is about."""
        folded, mention = self.sentence.folded, piece.mention
        assert piece.period
        if not lexicon.has(folded, "revises") or lexicon.has(folded, "also"):
            return None
        keys = self._held(piece.topic, None)
        if mention is None:
            return keys[-1] if keys and not self._words(piece) else None
        word = folded[mention.start : mention.end]
        same = [key for key in keys if word in lexicon.fold(self.held[key].quote)]
        refers = re.search(rf"{source('dated_as')}\s*$", self.sentence.before(piece.period.start))
        return next(reversed(same or (keys if refers else [])), None)

    def _withdrawn(self, pieces: list[_Piece]) -> list[str]:
        named = [each for each in pieces if each.mention or each.period]
        if not named:
            rest = lexicon.blank(self.sentence.folded, lexicon.words("withdraws", "latest_event"))
            return [] if lexicon.content(rest) else list(self.held)[-1:]
        found = (self._held(each.topic, each.days) for each in named)
        return [keys[-1] for keys in found if keys]

    def _held(self, topic: str | None, days: Days | None) -> list[str]:
        return [
            key
            for key, event in self.held.items()
            if topic in (None, event.topic)
            and (days is None or (event.start <= days[1] and days[0] <= event.end))
        ]

    def _quote(self, piece: _Piece) -> str:
        lead = re.compile(rf"(?:[\s,]|{source('next_event', 'contrast')})*")
        start = len((lead.match(self.sentence.folded[piece.start : piece.end]) or [""])[0])
        return self.sentence.text[piece.start + start : piece.end].strip(" \n,.;!，。；！、")
