"""The messages that stay in the channel: rolls, shifts and showdowns."""

from collections.abc import Sequence
from itertools import takewhile

from bot.screens import figures
from bot.screens.screen import LONGEST_TEXT, MOST_CHARACTERS, MOST_EMBEDS, Colour, Embed, Screen
from bot.screens.text import dotted, paragraphs, unbroken
from bot.tables.screens.seats import bold_names
from bot.tables.table import Table
from sabacc import Event
from sabacc.cards import spread
from sabacc.events import Shown
from sabacc.sentences import Reader
from sabacc.words import with_names

_ONE_LINE = {"roll": "🎲", "leave": "👋"}
_COLOURS = {
    "shift": Colour.SHIFT,
    "showdown": Colour.WIN,
    "walkover": Colour.WIN,
    "token": Colour.SHIFT,
}


def posts(table: Table, events: Sequence[Event], reader: Reader) -> tuple[Screen, int]:
    """One message for as many of the first events as fit, and how many those are.

    A roll with no shift or a leaving is a line of its text, which Discord puts above any embeds.
    """
    names = bold_names(table)
    lines = list(takewhile(lambda event: event.kind in _ONE_LINE, events[:MOST_EMBEDS]))
    embeds: list[Embed] = []
    for event in takewhile(
        lambda event: event.kind not in _ONE_LINE, events[len(lines) : MOST_EMBEDS]
    ):
        embed = post(event, table)
        if sum(each.length(reader) for each in (*embeds, embed)) > MOST_CHARACTERS:
            break
        embeds.append(embed)
    text = "\n".join(f"{_ONE_LINE[e.kind]} {with_names(e.text, names)}" for e in lines)
    return Screen(text, tuple(embeds)), len(lines) + len(embeds)


def post(event: Event, table: Table) -> Embed:
    names = bold_names(table)
    headline = ("🎲 " if event.dice else "") + with_names(event.text, names)
    hands = [_shown(place, hand, names[hand.seat]) for place, hand in figures.placed(event)]
    details = [with_names(line, names) for line in event.details]
    # Only a long run of blind draws between long names can overflow.
    while len(text := paragraphs(headline, hands, details)) > LONGEST_TEXT:
        details.remove(max(details, key=len))
    colour = _COLOURS.get(event.kind, Colour.QUIET)
    return Embed(event.title, text, colour, figure=figures.of_event(event, table.names))


def _shown(number: int, hand: Shown, name: str) -> str:
    """Numbered like the lines of the picture."""
    who = f"{number}\\. {name}" + " 🏆" * hand.won
    return f"{dotted(who, hand.worth)}\n{dotted(spread(hand.cards), unbroken(hand.outcome))}"
