"""A finished match, told hand by hand: as pages, and as a text file."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from bot.common.names import clipped
from bot.common.refusal import Stale
from bot.features.history.stories import Story, Stretch
from bot.screens import ids
from bot.screens.screen import Button, Colour, Document, Embed, Screen
from bot.screens.text import bold, dotted, numbered_apart, on_the_clocks, plain
from bot.tables.outcome import as_it_stands
from bot.tables.screens.ending import award_line, notes
from bot.tables.screens.extras import AFTER_A_MATCH
from bot.tables.table import Table
from sabacc import Event
from sabacc.cards import spread
from sabacc.sentences import Sentence
from sabacc.words import listed, who, with_names

PAGE = 2000  # characters: a long hand takes more than one
LONGEST_LABEL = 90  # of 100, which leaves room for a number


class Mark(NamedTuple):
    """A place in a match: an event's number, and a line of its telling."""

    event: int
    line: int = 0


START = Mark(1)


class Page(NamedTuple):
    start: Mark
    text: str
    following: Mark | None


class _Line(NamedTuple):
    mark: Mark
    text: str
    opens: bool  # a hand, or the standings


def page_from(table: Table, stretch: Stretch, mark: Mark) -> Page:
    lines = [line for line in _told(table, stretch, bold) if line.mark >= mark]
    if not lines:
        raise Stale
    beyond = None if table.events + 1 in stretch.numbers else Mark(stretch.numbers.stop)
    return next(_pages(lines, mark, beyond))


def page_before(table: Table, stretch: Stretch, mark: Mark) -> Page:
    lines = [line for line in _told(table, stretch, bold) if line.mark < mark]
    if not lines:
        raise Stale
    return list(_pages(lines, Mark(stretch.numbers.start), mark))[-1]


def screen(story: Story, page: Page) -> Screen:
    table = story.table
    steps: dict[str, Mark] = {}
    if page.start > START:
        steps |= {"First": START, "Back": page.start}
    if page.following:
        steps |= {"Next": page.following, "Last": Mark(story.end)}
    buttons = tuple(
        Button(label, ids.make("pages", table.id, *mark, label.lower()))
        for label, mark in steps.items()
    )
    read = (page.following.event - 1) * 100 // story.end if page.following else 100
    footer = dotted(f"{read}% through", "🔒 only you saw this")
    embed = Embed(dotted(table.rules.kind.name, "History"), page.text, Colour.HAND, footer)
    return Screen(embeds=(embed,), rows=(buttons,) if buttons else ())


def in_plain_text(table: Table, stretch: Stretch) -> str:
    lines = _told(table, stretch, plain)
    return "".join("\n" * line.opens + line.text + "\n" for line in lines)


def document(table: Table, parts: Iterable[str]) -> Screen:
    """`parts` are all of the match's stretches, in plain text."""
    players = listed(plain(name) for name in table.names)
    text = f"{dotted(table.rules.kind.name, _when(table))}\nPlayers: {players}\n\n{''.join(parts)}"
    day = datetime.fromtimestamp(table.since, UTC).date()
    return Screen("The whole match, to keep:", document=Document(f"sabacc-{day}.txt", text))


def labels(tables: Iterable[Table], zone: str | None) -> dict[str, str]:
    """For picking one from a list, by its id."""

    def label(table: Table) -> str:
        names = ", ".join(map(plain, table.names))
        when = on_the_clocks(table.since, zone)
        return clipped(dotted(when, table.rules.kind.name, names), LONGEST_LABEL)

    return numbered_apart({table.id: label(table) for table in tables})


def _when(table: Table) -> str:
    return f"{datetime.fromtimestamp(table.since, UTC):%d %b %Y, %H:%M} UTC"


def _told(table: Table, stretch: Stretch, written: Callable[[str], str]) -> Iterator[_Line]:
    names = [written(name) for name in table.names]
    dealt = stretch.numbers.start > 1  # What comes before the first deal goes with it.
    for number, event in stretch.events:
        opens, dealt = dealt and event.kind == "deal", dealt or event.kind == "deal"
        for at, text in enumerate(_lines(event)):
            yield _Line(Mark(number, at), with_names(text, names), opens and not at)
    if (end := table.events + 1) in stretch.numbers:
        for at, text in enumerate(_ending(table, written)):
            yield _Line(Mark(end, at), text, not at)


def _ending(table: Table, written: Callable[[str], str]) -> list[str]:
    if table.match.result:
        result, names = as_it_stands(table), map(written, table.names)
        ranked = sorted(zip(result.places, names, notes(table), strict=True), key=lambda r: r[0])
        lines = (dotted(f"#{at} {name}", note) for at, name, note in ranked)
        return ["Final standings", *lines, *filter(None, [award_line(table, written)])]
    return ["The table closed before the match was over."]


def _lines(event: Event) -> Iterator[str]:
    mark = "🔒 " if event.to is not None else "🎲 " if event.dice else ""
    yield mark + event.text
    for hand in event.hands:
        shown = f"{who(hand.seat)} shows {spread(hand.cards)}"
        yield dotted(shown, hand.worth, hand.outcome) + " 🏆" * hand.won
    yield from event.details


def _pages(lines: Iterable[_Line], start: Mark, beyond: Mark | None) -> Iterator[Page]:
    text = ""
    for line in lines:
        if text and (line.opens or len(text) + len(line.text) > PAGE):
            yield Page(start, text, line.mark)
            start, text = line.mark, ""
        text += ("\n" if text else "") + line.text
    yield Page(start, text, beyond)


def _history_button(table: Table) -> list[Button]:
    return [Button(Sentence("History"), ids.make("story", table.id))]


AFTER_A_MATCH.append(_history_button)
