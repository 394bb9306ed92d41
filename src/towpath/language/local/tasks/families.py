"""Making a booking, changing it and cancelling it are much alike to the task model.

So the three are taken together, and shared out again. Just after one is made, a message is mostly
a late reply to its card, so "make that three" and "forget it" are read as they would be there.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from towpath.core.model.app import Task
from towpath.core.model.commands import Doubt, EditLine, Fill, SlotCommand
from towpath.core.model.context import TurnContext
from towpath.core.model.spec import Value, entries
from towpath.language.local import control
from towpath.language.local.kinds.classifier import KindModel, Kinds
from towpath.language.local.lines.marks import speaks_of_an_edit
from towpath.language.local.scorer import FAIR
from towpath.language.local.slots.cues import cues_for
from towpath.language.local.tasks.classifier import Ranking
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention

WORD, UNSAID = 20, 0.3
"""The odds for cancelling with a word such as "cancel", and with none."""
NOTHING_STANDS = 0.1
"""The odds against amending with nothing to amend."""
ENDED = ("running", "completed")
LEAST = 0.03
A_VALUE_CHANGES = 0.8
"""How often a value changes what was just made, if nothing says that another is wanted."""

Likelihood = dict[str, float]


@dataclass(frozen=True)
class Families:
    """Each is a task, with those that change or cancel its results."""

    context: TurnContext
    kind_model: KindModel
    words: str
    values: Callable[[str], Sequence[SlotCommand]]
    """What the words give this task."""
    names_a_thing: Callable[[str], bool]
    """Whether they name one of this task's line items."""
    knows: Callable[[str, str], bool]
    """Whether this task's author has used this word."""

    def shared_out(self, ranking: Ranking) -> Ranking:
        tasks, state = self.context.app.tasks, self.context.state
        likelihood = dict(ranking.likeliest)
        live = state.draft.spec.task if state.draft and state.phase not in ENDED else None
        for name in tasks:
            if not (amenders := [each for each in tasks.values() if each.amends == name]):
                continue
            own = {each.name: likelihood[each.name] for each in (tasks[name], *amenders)}
            if live and live in own and not self._turns_from(tasks[live], name, amenders):
                likelihood |= {each: sum(own.values()) * (each == live) for each in own}
            elif (
                not live
                and state.phase != "running"
                and state.sent[-1:] == (name,)
                and not self._is_about_another(name)
            ):
                likelihood = self._just_after(tasks[name], amenders, likelihood)
            else:
                likelihood |= self._as_an_opening(name, amenders, own)
        likeliest = sorted(likelihood.items(), key=lambda each: -each[1])
        is_foreign = ranking.is_foreign and not (
            likeliest[0][0] in tasks and tasks[likeliest[0][0]].amends
        )
        none = max(1 - sum(likelihood.values()), 0)
        return replace(ranking, likeliest=likeliest, none=none, is_foreign=is_foreign)

    @property
    def _kinds(self) -> Kinds:
        return self.kind_model.read(self.words)

    def _is_about_another(self, name: str) -> bool:
        """Just after a booking, "cancel it" is about that, and "cancel my order" is not."""
        tasks = self.context.app.tasks.values()
        families = {
            made: [each.name for each in tasks if made in (each.name, each.amends)]
            for made in {each.amends for each in tasks if each.amends}
        }
        own = families.pop(name)
        others = [each for family in families.values() for each in family]
        words = lexicon.content(lexicon.blank(self._folded, lexicon.words("calls_off", "changes")))

        def telling(these: Sequence[str], those: Sequence[str]) -> int:
            known = (word for word in words if any(self.knows(each, word) for each in these))
            return sum(not any(self.knows(each, word) for each in those) for word in known)

        names_its_things = any(self.names_a_thing(each) for each in families if each in others)
        return telling(others, own) + names_its_things > telling(own, others)

    def _turns_from(self, live: Task, name: str, amenders: Sequence[Task]) -> bool:
        """During one of the three, a message is mostly about that one."""
        if live.cancels:
            return any(self._alters or self.values(each.name) for each in amenders if each.changes)
        return self.context.may_stand(name) and bool(self._calls_off)

    def _as_an_opening(self, name: str, amenders: Sequence[Task], own: Likelihood) -> Likelihood:
        calls_off, whole = self._calls_off, sum(own.values())
        amends = min(max(self._kinds.of("amend", "change"), bool(calls_off), LEAST), 1 - LEAST)
        # "Two bowls, no wait, three" corrects itself, and no earlier order.
        refers = lexicon.has(self._folded, "changes", "calls_off", "ones_own")
        is_new = self.names_a_thing(name) and not refers
        may_stand = self.context.may_stand(name) or (amends > FAIR and not is_new)
        by_kind = amends / (1 - amends) * (1 if may_stand else NOTHING_STANDS)
        odds = {each: max(own[each] / (whole or 1), LEAST) for each in own}
        for task in amenders:
            odds[task.name] *= by_kind * ((WORD if calls_off else UNSAID) if task.cancels else 1)
        changing = [each.name for each in amenders if each.changes]
        if calls_off and changing and self.names_a_thing(name):
            # "Cancel the teapot" may be all of an order, or one line of it.
            odds[changing[0]] = max(odds.values())
        if calls_off is False:
            whole = own[name]
        return {each: whole * odds[each] / sum(odds.values()) for each in odds}

    def _just_after(self, task: Task, amenders: Sequence[Task], before: Likelihood) -> Likelihood:
        family = [task.name, *(each.name for each in amenders)]
        whole = sum(before[each] for each in family)
        after = before | dict.fromkeys(family, 0.0)
        edited = next(
            (each for each in amenders if each.changes and self._edits_a_part(each)), None
        )
        news, changing = self._new_values(amenders), [e.name for e in amenders if e.changes]
        if self._wants_another(task, is_an_edit=edited is not None):
            is_plain = lexicon.has(self._folded, "anew") and (
                bool(self.values(task.name)) or self._kinds.of("request") >= FAIR
            )
            return after | {task.name: max(whole, 1 - sum(after.values())) if is_plain else whole}
        halves = dict.fromkeys([task.name, *changing[:1]], (1 - sum(after.values())) / 2)
        if changing and news and self._only_lists_things(task):
            # "Three bowls for Monday" may be a second order, or more on the first and a new day.
            return after | halves
        if edited and (whole >= FAIR * max(before.values()) or speaks_of_an_edit(self._folded)):
            return {name: each * LEAST for name, each in after.items()} | {edited.name: 1 - LEAST}
        label = self.context.voice.text(task.label)
        card = self.kind_model.read(self.words, asked="card", question=label)
        cancelling = [each.name for each in amenders if each.cancels]
        given = [each for name in changing for each in self.values(name)]
        # "Friday it is" only repeats what stands.
        gives = any(
            not (isinstance(e, Fill) and e.value == self._stands.get(e.slot)) for e in given
        )
        ranked = (sum(before[each] for each in names) for names in (changing, cancelling))
        change, cancel = self._change_and_cancel(card, whole, *ranked, gives=gives)
        to_change = sum(before[each] for each in changing) / (whole or 1)
        mentions = card.of("keep", "question", "thanks") + card.of("remark") * (not self._is_news)
        is_alone = max(after.values()) < FAIR and mentions < FAIR
        if news and is_alone and self._calls_off is None:
            change, cancel = max(change + cancel, A_VALUE_CHANGES), 0
        is_either = self._is_either(news, change, cancel, to_change)
        is_either |= cancel > change and self._is_qualified(task, given)
        if changing and cancelling and is_either:
            change = cancel = (change + cancel) / 2
        if news > 1 and lexicon.has(self._folded, "also", "another") and not self._alters:
            # It may be a second one.
            return after | halves
        change, cancel = change * bool(changing), cancel * bool(cancelling)
        rest = max(1 - change - cancel, 0)
        after = {name: each * rest for name, each in after.items()}
        # What is left of the family's share is too little to act on, and enough to ask.
        is_open = gives and card.of("keep", "yes", "thanks") < FAIR
        after[task.name] = rest * whole * (card.of("request") + is_open * FAIR / 2)
        change += rest * is_open * FAIR * bool(changing)
        for names, share in ((changing, change), (cancelling, cancel)):
            total = sum(before[each] + LEAST for each in names)
            after |= {each: share * (before[each] + LEAST) / total for each in names}
        return after

    def _change_and_cancel(
        self, card: Kinds, whole: float, to_change: float, to_cancel: float, *, gives: bool
    ) -> tuple[float, float]:
        """How likely each is. The figures are the task model's: the family's, and each one's."""
        kinds, calls_off = self._kinds, self._calls_off
        # "Can I edit it?" and "delete it" amend at a card too. The task model tells them apart.
        cancels_share = to_cancel / (whole or 1)
        undecided = 1 - card.of("amend", "change", "quit") - card.of("keep") * gives
        amends = card.of("amend") + kinds.of("amend") * undecided
        change = card.of("change") + amends * (1 - cancels_share)
        cancel = card.of("quit") * (1 - kinds.of("thanks", "bye", "no")) + amends * cancels_share
        if gives:
            told = card.of("value", "no", "wait") + card.of("remark") * self._is_news
            change += (told * (1 - kinds.of("amend")) + cancel) * A_VALUE_CHANGES
            cancel *= 1 - A_VALUE_CHANGES
        alters = self._alters
        if alters and not calls_off:
            change, cancel = change + cancel, 0
        if card.of("keep", "question", "quit") < FAIR and calls_off is None:
            change = max(change, to_change - cancel)
        if calls_off and not alters:
            change, cancel = LEAST, 1 - LEAST
        elif calls_off is False:
            cancel = 0
        return change, cancel

    def _is_either(self, news: int, change: float, cancel: float, to_change: float) -> bool:
        """Whether the signs for a change and for a cancellation conflict, or there are none."""
        if self._calls_off:
            return bool(news) or self._alters
        if news or self._alters:
            return False
        return to_change < A_VALUE_CHANGES if change > cancel else to_change > 1 - LEAST

    def _is_qualified(self, task: Task, given: Sequence[SlotCommand]) -> bool:
        """Whether a cancellation has a condition, or may be only of some who were counted."""
        sentence = self._kinds.tokens.sentence
        word = lexicon.words("calls_off").search(sentence.folded)
        before = sentence.folded[sentence.clause(word.start())[0] : word.start()] if word else ""
        counted = (cues_for(e, task).name for e in task.slots.values() if e.type == "integer")
        named = (e[0] for each in counted for e in each.finditer(before))
        about = lexicon.fold(" ".join(task.about.values()))
        if lexicon.has(before, "supposes") or any(each not in about for each in named):
            return True
        counts = (
            e.quote for e in given if isinstance(e, Fill) and isinstance(e.value, int | float)
        )
        places = (sentence.text.find(each) for each in counts if each)
        clauses = (sentence.folded[slice(*sentence.clause(at))] for at in places if at >= 0)
        return bool(sentence.clauses[1:]) and not all(lexicon.has(e, "calls_off") for e in clauses)

    def _new_values(self, amenders: Sequence[Task]) -> int:
        """How many slots it would change. "Cancel Thursday" only names the day that stands."""
        given = (e for task in amenders if task.changes for e in self.values(task.name))
        held = self._stands
        return sum(
            (isinstance(e, Fill) and e.change != "remove" and e.value != held.get(e.slot))
            or (isinstance(e, Doubt) and e.cause == "which_slot" and not self._calls_off)
            for e in given
        )

    @property
    def _stands(self) -> dict[str, Value]:
        draft = self.context.state.draft
        spec = draft and (draft.spec.applied if draft.spec.previous else draft.spec)
        return dict(spec.items()) if spec else {}

    @property
    def _folded(self) -> str:
        return self._kinds.tokens.sentence.folded

    @property
    def _is_news(self) -> bool:
        """ "We are nine now" changes a value. "My son is nine" only mentions one."""
        return lexicon.has(self._folded, "by_now", "more_before", "more_after", "fewer_after")

    @cached_property
    def _alters(self) -> bool:
        """ "Another day" does, and "another shop" does not."""
        tasks = self.context.app.tasks.values()
        if any(self.values(each.name) for each in tasks if each.changes):
            return lexicon.has(self._folded, "changes")
        others = re.compile(rf"{lexicon.source('another')} (?=\w)")
        return lexicon.has(lexicon.blank(self._folded, others), "changes")

    def _edits_a_part(self, task: Task) -> bool:
        """ "Cancel the breakfast" is a change, but to take out every line is to cancel."""
        own = self.values(task.name)
        if self._calls_off and any(isinstance(e, Fill) and e.value is False for e in own):
            return True
        if self._calls_off and not self.names_a_thing(task.name):
            return False
        edits = [e for e in own if isinstance(e, EditLine) or (isinstance(e, Doubt) and e.edit)]
        removed = [each for each in edits if isinstance(each, EditLine) and each.removes]
        is_all = removed and len(removed) >= len(entries(self._stands.get(removed[0].slot)))
        return bool(edits) and not (is_all and removed == edits)

    def _only_lists_things(self, task: Task) -> bool:
        """It reads as a whole order, and no word of it points to an earlier one."""
        sentence = self._kinds.tokens.sentence
        first = sentence.folded[slice(*sentence.clauses[0])]
        points = re.search(rf"{lexicon.source('definite')} (?!\d)", first)
        if points or speaks_of_an_edit(self._folded) or self._alters or self._calls_off:
            return False
        return any(isinstance(each, EditLine) for each in self.values(task.name))

    def _wants_another(self, task: Task, *, is_an_edit: bool) -> bool:
        folded = self._folded
        asks = self._kinds.of("request") >= FAIR
        is_also = lexicon.has(folded, "also") and not lexicon.has(folded, "changes")
        names_it = control.verb_in(folded, task) or is_also
        if is_an_edit:
            # "Add a bowl to my order" has the task's verb too.
            names_it = bool(control.verb_in(folded, task)) and not speaks_of_an_edit(folded)
        return lexicon.has(folded, "anew") or bool(asks and names_it)

    @cached_property
    def _calls_off(self) -> bool | None:
        """False if cancelling is only asked about or refused, and None if it is not named."""
        sentence = self._kinds.tokens.sentence
        if not (found := list(lexicon.words("calls_off").finditer(sentence.folded))):
            return None
        is_refused = lexicon.has(sentence.folded, "please_dont") or any(
            negation.denied(sentence, Mention(*each.span())) for each in found
        )
        return not is_refused and self._kinds.of("question") < FAIR
