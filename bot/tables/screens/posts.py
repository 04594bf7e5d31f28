"""Posts of rolls, shifts and showdowns: in full for a channel, and in brief for a DM."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.screens import images
from bot.screens.screen import LONGEST_TEXT, MOST_CHARACTERS, MOST_EMBEDS, Colour, Embed, Screen
from bot.screens.text import dotted, last_lines, paragraphs, unbroken
from bot.tables.screens.seats import bold_names
from bot.tables.table import Table
from sabacc import Event
from sabacc.cards import spread
from sabacc.events import Shown
from sabacc.sentences import Reader, Text, arranged
from sabacc.words import joined, laid_out, with_names

_ENDS_HAND = "showdown", "walkover"
_ONE_LINE = {"roll": "🎲", "leave": "👋"}
_COLOURS = dict.fromkeys(("shift", "token"), Colour.SHIFT) | dict.fromkeys(_ENDS_HAND, Colour.WIN)
_MOST_IN_BRIEF = 8  # enough for a token from each seat


def posts(table: Table, events: Sequence[Event], reader: Reader) -> tuple[Screen, int]:
    """One message for as many of the first events as fit, and how many those are.

    A roll with no shift or a leaving is a line of its text, which Discord puts above any embeds.
    """
    lines = list(takewhile(lambda event: event.kind in _ONE_LINE, events[:MOST_EMBEDS]))
    rest = takewhile(lambda event: event.kind not in _ONE_LINE, events[len(lines) : MOST_EMBEDS])
    embeds = [_post(event, table) for event in rest]
    while _too_long(embeds, reader):
        embeds.pop()
    text = paragraphs(laid_out("{} {}", _ONE_LINE[event.kind], event.words) for event in lines)
    text = with_names(text, bold_names(table)) if lines else ""
    return Screen(text, tuple(embeds)), len(lines) + len(embeds)


def _too_long(embeds: Sequence[Embed], reader: Reader) -> bool:
    return sum(embed.length(reader) for embed in embeds) > MOST_CHARACTERS


def _post(event: Event, table: Table) -> Embed:
    names = bold_names(table)
    hands = [_shown(place, hand, names[hand.seat]) for place, hand in images.placed(event)]
    start = paragraphs(with_names(_headline(event), names), hands)
    text = arranged(_without_longest, start, *(with_names(line, names) for line in event.details))
    colour = _COLOURS.get(event.kind, Colour.QUIET)
    return Embed(event.title, text, colour, image=images.of_event(event, table.names))


def _headline(event: Event) -> Text:
    return laid_out("🎲 {}", event.words) if event.dice else event.words


def _without_longest(start: str, *details: str) -> str:
    """Drops details until the text fits. Only many blind draws between long names overflow."""
    kept = list(details)
    while len(text := "\n".join((start, "", *kept)).strip()) > LONGEST_TEXT:
        kept.remove(max(kept, key=len))
    return text


def _shown(number: int, hand: Shown, name: Text) -> Text:
    """Numbered like the lines of the picture."""
    who = laid_out("{}\\. {} 🏆" if hand.won else "{}\\. {}", number, name)
    return paragraphs([dotted(who, hand.worth), dotted(spread(hand.cards), unbroken(hand.outcome))])


def split_at_showdown(events: Sequence[Event]) -> tuple[Sequence[Event], Sequence[Event]]:
    """The events up to the end of the last finished hand, and those since."""
    cut = max((at for at, event in enumerate(events, 1) if event.kind in _ENDS_HAND), default=0)
    return events[:cut], events[cut:]


def showdown(table: Table, events: Sequence[Event]) -> tuple[Embed, ...]:
    """The last of `events` in full, under the rolls, shifts and tokens that led to it."""
    _, lead = split_at_showdown(events[:-1])
    return (*in_brief(table, lead), _post(events[-1], table)) if events else ()


def in_brief(table: Table, events: Sequence[Event]) -> tuple[Embed, ...]:
    events, names, lines = events[-_MOST_IN_BRIEF:], bold_names(table), []
    for event in events:
        details = event.details if event.kind in ("token", "declare") else ()
        lines.append(with_names(joined(" ", (_headline(event), *details)), names))
    colour = Colour.SHIFT if any(e.kind in ("shift", "token") for e in events) else Colour.QUIET
    return (Embed("", arranged(last_lines, str(LONGEST_TEXT), *lines), colour),) if events else ()


def above(screen: Screen, news: Sequence[Embed], reader: Reader) -> Screen:
    """Puts the `news` above a screen, less the oldest if the message has no room for it all."""
    embeds = [*news, *screen.embeds]
    while _too_long(embeds, reader):
        del embeds[0]
    return replace(screen, embeds=tuple(embeds))
