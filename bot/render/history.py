"""A finished match, told hand by hand: as pages, and as a text file."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.render import ids
from bot.render.screen import Button, Colour, Document, Embed, Screen
from bot.render.text import bold_names, clipped, dotted, plain
from bot.tables.refusal import Stale
from bot.tables.table import Table
from sabacc import Event
from sabacc.view import with_names
from sabacc.words import listed, spread, who

PAGE = 2000  # characters: a long hand takes more than one
LONGEST_LABEL = 100

Story = Sequence[Sequence[Event]]


def page(table: Table, story: Story, number: int) -> Screen:
    pages = [p for chapter in _chapters(table, story, bold_names(table)) for p in _pages(chapter)]
    if number >= len(pages):
        raise Stale
    steps = {"First": 0, "Back": number - 1, "Next": number + 1, "Last": len(pages) - 1}
    buttons = tuple(
        Button(label, ids.make("history", table.id, to, label.lower()))
        for label, to in steps.items()
        if 0 <= to < len(pages) and to != number
    )
    footer = dotted(f"Page {number + 1} of {len(pages)}", "🔒 only you saw this")
    embed = Embed(dotted(table.rules.kind.name, "History"), pages[number], Colour.HAND, footer)
    return Screen(embeds=(embed,), rows=(buttons,) if buttons else ())


def document(table: Table, story: Story) -> Screen:
    names = [plain(name) for name in table.names]
    head = [dotted(table.rules.kind.name, _when(table)), f"Players: {listed(names)}"]
    text = "\n\n".join("\n".join(lines) for lines in (head, *_chapters(table, story, names)))
    day = datetime.fromtimestamp(table.since, UTC).date()
    return Screen("The whole match, to keep:", document=Document(f"sabacc-{day}.txt", text + "\n"))


def label(table: Table) -> str:
    """For picking it from a list."""
    names = ", ".join(map(plain, table.names))
    return clipped(dotted(_when(table), table.rules.kind.name, names), LONGEST_LABEL)


def _when(table: Table) -> str:
    return f"{datetime.fromtimestamp(table.since, UTC):%d %b %Y, %H:%M} UTC"


def _chapters(table: Table, story: Story, names: Sequence[str]) -> Iterator[list[str]]:
    for events in story:
        yield [with_names(line, names) for event in events for line in _lines(event)]
    if result := table.match.result:
        ranked = sorted(zip(result.places, names, result.notes, strict=True), key=lambda r: r[0])
        yield ["Final standings", *(dotted(f"#{at} {name}", note) for at, name, note in ranked)]
    else:
        yield ["The table closed before the match was over."]


def _lines(event: Event) -> Iterator[str]:
    mark = "🔒 " if event.to is not None else "🎲 " if event.dice else ""
    yield mark + event.text
    for hand in event.hands:
        shown = f"{who(hand.seat)} shows {spread(hand.cards)}"
        yield dotted(shown, hand.worth, hand.outcome) + " 🏆" * hand.won
    yield from event.details


def _pages(lines: list[str]) -> Iterator[str]:
    text = ""
    for line in lines:
        if text and len(text) + len(line) > PAGE:
            yield text
            text = ""
        text += ("\n" if text else "") + line
    if text:
        yield text
