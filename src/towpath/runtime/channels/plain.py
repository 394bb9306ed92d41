"""A reply as plain text, buttons and files, within one chat's limits."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import assert_never

from towpath.core.model import results
from towpath.core.model.citations import Citation
from towpath.core.model.markup import unmarked
from towpath.core.model.picture import Picture
from towpath.core.model.question import Question
from towpath.core.model.voice import Voice
from towpath.core.narrow.card import Card
from towpath.core.narrow.questions import MOST_LETTERED
from towpath.core.turn import Turn
from towpath.runtime.channels.interface import Button, ChatLimits, FilePart, TextPart

LONGEST_LABEL = 60
MOST_LISTED, MOST_ROWS, LEADERS_SHOWN = 50, 50, 3


def parts(
    turn: Turn, suggested: Mapping[str, str], voice: Voice, limits: ChatLimits
) -> list[TextPart | FilePart]:
    """The question, if there is one, is in the last."""
    reply, told = turn.reply, _body(turn, voice)
    blocks = reply.result.blocks if reply.result else []
    files = [
        FilePart(each.name, each.media_type, base64.b64decode(each.base64))
        for each in blocks
        if isinstance(each, results.FileBlock)
    ]
    asked, buttons = "", list[Button]()
    if reply.question:
        asked, buttons = _question(reply.question, voice, limits)
    elif limits.buttons:
        buttons = [Button(_shortened(text), value) for value, text in suggested.items()]
    elif suggested:
        asked = voice.say("channel.ghost", text=next(iter(suggested.values())))
    if files and reply.question:
        return [*_texts(told, [], limits), *files, *_texts(asked, buttons, limits)]
    return [*_texts(f"{told}\n\n{asked}", buttons, limits), *files]


def _body(turn: Turn, voice: Voice) -> str:
    """All but the question and the files."""
    reply, text = turn.reply, turn.body.text
    for each in (each for each in reply.notices if each.kind == "markdown"):
        text = text.replace(each.text, unmarked(each.text))
    is_choosing = reply.question is not None and reply.question.kind == "adopt"
    paragraphs = [
        text,
        "\n".join(dict.fromkeys(_source(each, voice) for each in reply.citations)),
        _leaders(reply.picture, voice) if reply.picture and is_choosing else "",
        *(map(_block, reply.result.blocks) if reply.result else ()),
        _card(reply.card, voice) if reply.card and reply.card.complete else "",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _block(shown: results.ShownBlock) -> str:
    match shown:
        case results.MarkdownBlock():
            return unmarked(shown.text)
        case results.TableBlock():
            named = (zip(shown.columns, row, strict=False) for row in shown.rows[:MOST_ROWS])
            rows = ("; ".join(f"{name}: {cell}" for name, cell in row if cell) for row in named)
            more = f"… (+{len(shown.rows) - MOST_ROWS})" * (len(shown.rows) > MOST_ROWS)
            return "\n".join(filter(None, [shown.title, *rows, more]))
        case results.FiguresBlock():
            return "\n".join(f"{caption}: {value}" for caption, value in shown.values.items())
        case results.ChartBlock() | results.FileBlock():
            return ""
        case _:
            assert_never(shown)


def _source(citation: Citation, voice: Voice) -> str:
    headings = (each for each in citation.headings[-1:] if each != citation.title)
    place = " › ".join([citation.title, *headings])
    return f"{voice.book.page['source']}: {place}" + (f"\n{citation.url}" if citation.url else "")


def _leaders(picture: Picture, voice: Voice) -> str:
    first = picture.leaders[:LEADERS_SHOWN] if picture.answers or picture.events else []
    shares = " · ".join(f"{each.label} {voice.share(each.support)}" for each in first)
    return shares and f"{voice.book.page['leaders']}: {shares}"


def _card(card: Card, voice: Voice) -> str:
    lines, phrases = [card.title], voice.book.page
    for row in card.rows:
        mark = phrases["default"] if row.source == "default" and not row.is_kept else ""
        mark = phrases["was"].replace("{value}", row.was) if row.was else mark
        # A line break in a value could pass for another row.
        shown = " ".join(row.shown.split()) or phrases["empty"]
        lines.append(f"• {row.label}: {shown}" + f" ({mark})" * bool(mark))
    return "\n".join(lines)


def _question(question: Question, voice: Voice, limits: ChatLimits) -> tuple[str, list[Button]]:
    stem, labels = question.stem, [each.label for each in question.options]
    if not labels:
        return stem, []
    is_whole = all(len(each) <= LONGEST_LABEL for each in labels)
    if len(labels) <= limits.buttons:
        # Of two long labels, what differs may be what is cut off.
        marked = labels if is_whole else [*map("{}) {}".format, ascii_uppercase, labels)]
        buttons = [Button(_shortened(e), f"{question.id}:{n}") for n, e in enumerate(marked)]
        return "\n".join([stem, *([] if is_whole else marked)]), buttons
    if question.kind == "confirm":
        can_confirm = question.offers("confirm")
        return f"{stem} {voice.say('channel.confirm')}" if can_confirm else stem, []
    if len(labels) <= MOST_LETTERED:
        lettered = map("{}) {}".format, ascii_uppercase, labels)
        return "\n".join([stem, *lettered, "", voice.say("channel.letters")]), []
    if (more := len(labels) - MOST_LISTED) > 0:
        labels[MOST_LISTED:] = [voice.say("and_more", count=str(more))]
    return f"{stem}\n{voice.say('list_separator').join(labels)}", []


def _shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def _texts(text: str, buttons: Sequence[Button], limits: ChatLimits) -> list[TextPart]:
    found = [*pieces(text, limits.text)]
    return [*map(TextPart, found[:-1]), *(TextPart(each, tuple(buttons)) for each in found[-1:])]


def pieces(text: str, most: int) -> Iterator[str]:
    """Each of at most so many bytes, and cut at a paragraph, a line or a word if it can be."""
    while text := text.strip():
        head = text[:most].encode()[:most].decode(errors="ignore")
        if head != text:
            cuts = (
                re.match(rf"(?s).{{{len(head) // 2},}}{e}", head) for e in ("\n\n", "\n", "[\\s。]")
            )
            head = next((cut[0] for cut in cuts if cut), head)
        yield head.strip()
        text = text[len(head) :]
