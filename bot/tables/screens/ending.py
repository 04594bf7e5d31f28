"""A table that is over: its final standings, or why it closed."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens.screen import Colour, Embed, Screen, in_rows
from bot.screens.text import bold, dotted, paragraphs, placed, unbroken
from bot.tables.outcome import as_it_stands, concluded, counts, why_unrated, winners_of
from bot.tables.screens.extras import AFTER_A_MATCH
from bot.tables.screens.lobby import droid_tag
from bot.tables.screens.seats import bold_names
from bot.tables.table import Table
from bot.tables.turns import only_droids_left
from sabacc.old_words import count
from sabacc.open_tables import is_open_table
from sabacc.sentences import Text
from sabacc.words import listed

_CLOSED = {
    "host": "The host has ended this table.",
    "idle": "This table sat idle, so the dealer has packed up.",
    "empty": "Everyone has left, and the dealer is wiping down the table.",
    "replaced": "This table was paused for a while, and has made way for a new one.",
    "gone": "This table's channel is gone.",
    "walkover": "Too few came for a match to be needed.",
    "removal": "A player was removed, so the match ends as it stood.",
}
_MOST_NAMED = 4  # winners, before the list that names them all


_UNRATED = {
    "alone": "This is in the stats. It takes two people for a match to be rated.",
    "gone": "This is in the stats. A match that loses its channel is not rated.",
}


def notes(table: Table) -> list[str]:
    """By seat. In Kessel, tokens can tax a winner out of every chip."""
    winners = table.policy.winners or ()
    seats = zip(as_it_stands(table).notes, concluded(table).view().seats, strict=True)
    return [
        "won the round" if number in winners and not shown.in_match else note
        for number, (note, shown) in enumerate(seats)
    ]


def _how_it_counts(table: Table) -> str:
    """Whichever of the rules for results has made a difference."""
    if not table.policy.in_stats or table.game is None:
        return ""
    if not counts(table):
        return "No hand was played out, so this match does not count."
    if why := why_unrated(table):
        return table.policy.why_unrated() if why == "policy" else _UNRATED[why]
    names = [n for n, seat in zip(bold_names(table), table.seats, strict=True) if seat.stepped_in]
    if not names:
        return ""
    return (
        f"This is in everyone's stats. {listed(names)} cut it short, so it can lower their rating, "
        "but gains them no rating, points or title."
    )


def _headline(table: Table, winners: list[str]) -> str:
    if only_droids_left(table) and sum(s.in_match for s in table.match.view().seats) > 1:
        who = "You are" if table.policy.in_dm else "Everyone but the droids is"
        return f"{who} out, so the match ends here."
    verdict = "takes the match" if len(winners) == 1 else "share the match"
    who = listed(winners) if len(winners) <= _MOST_NAMED else count(len(winners), "player")
    return f"{who} {verdict}. Drinks are on the winner."


def _ranked(table: Table) -> list[tuple[int, str, str]]:
    """Each seat's place, name and note, from first to last."""
    result, noted, rows = as_it_stands(table), notes(table), []
    for number, (seat, name) in enumerate(zip(table.seats, bold_names(table), strict=True)):
        note, tag = noted[number], droid_tag(seat)
        if seat.removed:
            lost_seat = seat.forfeit and not seat.droid and not is_open_table(table.match.options)
            note = dotted("" if lost_seat else note, "removed")
        rows.append((result.places[number], name, dotted(note, tag)))
    return sorted(rows, key=lambda row: row[0])


def _stacks(table: Table) -> list[str]:
    view = concluded(table).view()
    shown = zip(bold_names(table), view.seats, strict=True)
    return [dotted(name, count(s.stack + s.staked, view.unit)) for name, s in shown if s.in_match]


def ending(table: Table) -> Screen:
    kind, why = (
        table.rules.kind,
        _CLOSED.get(table.reason or "") or table.policy.why_closed(table.reason),
    )
    if table.phase == "finished":
        ranked = _ranked(table)
        winners = [name for place, name, _ in ranked if place == 1]
        last = ranked[-1][0]
        text = paragraphs(
            why,
            award_line(table) or _headline(table, winners),
            [placed(place, dotted(name, note), last) for place, name, note in ranked],
            _how_it_counts(table),
        )
        embed = Embed(dotted(kind.name, unbroken("Final standings")), text, Colour.WIN)
    else:
        text = paragraphs(
            why, award_line(table), _stacks(table) if table.game else [], _how_it_counts(table)
        )
        embed = Embed(dotted(kind.name, "Closed"), text, Colour.QUIET)
    about = [button for extra in AFTER_A_MATCH for button in extra(table)] if table.game else []
    next_step, buttons = table.policy.after_match(table.id, about)
    embed = replace(embed, text=paragraphs(embed.text, next_step))
    return Screen(embeds=(embed,), rows=in_rows(buttons))


def award_line(table: Table, written: Callable[[Text], Text] = bold) -> Text:
    """`written` escapes users' words."""
    if table.game is None:
        return ""
    return table.policy.award([written(table.names[seat]) for seat in winners_of(table)], written)
