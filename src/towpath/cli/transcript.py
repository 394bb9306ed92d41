"""Messages, drawn in a terminal. Text goes in as `Text`, so nothing in it is read as markup."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import assert_never

from rich import box
from rich.console import RenderableType
from rich.markdown import Markdown
from rich.table import Column, Table
from rich.text import Text

from towpath.core.model import results
from towpath.core.model.picture import Picture
from towpath.core.model.question import Question
from towpath.core.model.voice import Voice
from towpath.core.narrow.card import Card
from towpath.core.narrow.questions import MOST_LETTERED
from towpath.core.view import Message

LEADERS_SHOWN = 3


def draw(message: Message, voice: Voice) -> Iterator[RenderableType]:
    phrases = voice.book.page
    yield Text(message.text)
    for citation in message.citations:
        yield Text(
            f"{phrases['source']}  {citation.title} ({citation.url or citation.note})", "dim"
        )
    if message.picture and (message.picture.answers or message.picture.events):
        yield _leaders(message.picture, voice)
    if message.result:
        yield from map(_block, message.result.blocks)
    if message.card and message.card.rows:
        yield _card(message.card, phrases)
    elif message.card:
        yield Text(message.card.title, "bold")
    if message.question:
        yield _question(message.question)


def _leaders(picture: Picture, voice: Voice) -> Text:
    first = picture.leaders[:LEADERS_SHOWN]
    shares = " · ".join(f"{each.label} {voice.share(each.support)}" for each in first)
    return Text(f"{voice.book.page['leaders']}  {shares}", "dim")


def _card(card: Card, phrases: Mapping[str, str]) -> Table:
    table = Table(Column(Text(card.title)), "", "", box=box.ROUNDED)
    for row in card.rows:
        mark = row.assumption or phrases["kept" if row.is_kept else row.source or "needed"]
        mark = phrases["was"].replace("{value}", row.was) if row.was else mark
        table.add_row(Text(row.label), Text(row.shown, "bold"), Text(mark, "dim"))
    return table


def _question(question: Question) -> Text:
    text, options = Text(question.stem, "bold cyan"), question.options
    if len(options) > MOST_LETTERED:
        return Text.assemble(text, ("\n  " + ", ".join(each.label for each in options), "dim"))
    lines = (
        f"\n  {letter}  {each.label}"
        for letter, each in zip(ascii_uppercase, options, strict=False)
    )
    return Text.assemble(text, *lines)


def _block(block: results.ShownBlock) -> RenderableType:
    match block:
        case results.MarkdownBlock():
            return Markdown(block.text)
        case results.TableBlock():
            table = Table(title=Text(block.title) or None, box=box.SIMPLE)
            for column in block.columns:
                table.add_column(Text(column))
            for row in block.rows:
                table.add_row(*map(Text, row))
            return table
        case results.FiguresBlock():
            return Text(
                "   ".join(f"{caption}: {value}" for caption, value in block.values.items())
            )
        case results.ChartBlock():
            return Text(f"[{block.title or ', '.join(block.series)}]", "dim")
        case results.FileBlock():
            return Text(f"[{block.name}]", "dim")
        case _:
            assert_never(block)
