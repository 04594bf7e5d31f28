"""The messages that stay in the channel: rolls, shifts and showdowns."""

from collections.abc import Sequence

from bot.render import scenes
from bot.render.screen import LONGEST_TEXT, MOST_CHARACTERS, MOST_EMBEDS, Colour, Embed, Screen
from bot.render.text import bold_names, dotted, paragraphs, unbroken
from bot.tables.table import Table
from sabacc import Event
from sabacc.view import Shown, with_names
from sabacc.words import spread

_COLOURS = {
    "shift": Colour.SHIFT,
    "showdown": Colour.WIN,
    "walkover": Colour.WIN,
    "token": Colour.SHIFT,
}


def posts(table: Table, events: Sequence[Event]) -> Screen:
    """One message with an embed for each of the first events, as many as fit."""
    names = bold_names(table)
    embeds: list[Embed] = []
    for event in events[:MOST_EMBEDS]:
        embed = _post(event, names)
        if sum(map(len, embeds)) + len(embed) > MOST_CHARACTERS:
            break
        embeds.append(embed)
    return Screen(embeds=tuple(embeds))


def _post(event: Event, names: Sequence[str]) -> Embed:
    headline = ("🎲 " if event.dice else "") + with_names(event.text, names)
    hands = [_shown(n, hand, names[hand.seat]) for n, hand in enumerate(event.hands, 1)]
    details = [with_names(line, names) for line in event.details]
    # Only a long run of blind draws between long names can overflow.
    while len(text := paragraphs(headline, hands, details)) > LONGEST_TEXT:
        details.remove(max(details, key=len))
    colour = _COLOURS.get(event.kind, Colour.QUIET)
    return Embed(event.title, text, colour, figure=scenes.of_event(event))


def _shown(number: int, hand: Shown, name: str) -> str:
    """Numbered like the lines of the picture, which names nobody."""
    who = f"{number}\\. {name}" + " 🏆" * hand.won
    return f"{dotted(who, hand.worth)}\n{dotted(spread(hand.cards), unbroken(hand.outcome))}"
