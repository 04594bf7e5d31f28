"""The posts that a player in a DM has not seen, in little room."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens.screen import LONGEST_TEXT, MOST_CHARACTERS, Colour, Embed, Screen
from bot.tables.screens.posts import post
from bot.tables.screens.seats import bold_names
from bot.tables.table import Table
from sabacc import Event
from sabacc.words import with_names

MOST_TOLD = 8  # posts since the last showdown: a token from each seat


def split_at_showdown(events: Sequence[Event]) -> tuple[Sequence[Event], Sequence[Event]]:
    """Those up to the end of the last hand that has ended, and those since."""
    ends = (at for at, event in enumerate(events, 1) if event.kind in ("showdown", "walkover"))
    cut = max(ends, default=0)
    return events[:cut], events[cut:]


def showdown(table: Table, events: Sequence[Event]) -> tuple[Embed, ...]:
    """The last of `events` in full, under the rolls, shifts and tokens that led to it."""
    if not events:
        return ()
    _, lead = split_at_showdown(events[:-1])
    return *in_brief(table, lead), post(events[-1], table)


def in_brief(table: Table, events: Sequence[Event]) -> tuple[Embed, ...]:
    events, names = events[-MOST_TOLD:], bold_names(table)
    lines = [with_names(_line(event), names) for event in events]
    while len(text := "\n".join(lines)) > LONGEST_TEXT:
        del lines[0]
    shifts = any(event.kind in ("shift", "token") for event in events)
    return (Embed("", text, Colour.SHIFT if shifts else Colour.QUIET),) if events else ()


def _line(event: Event) -> str:
    details = event.details if event.kind in ("token", "declare") else ()
    return " ".join(("🎲 " * bool(event.dice) + event.text, *details))


def above(screen: Screen, told: Sequence[Embed]) -> Screen:
    """With as much of what is `told` as a message has room for."""
    embeds = [*told, *screen.embeds]
    while sum(map(len, embeds)) > MOST_CHARACTERS:
        del embeds[0]
    return replace(screen, embeds=tuple(embeds))
