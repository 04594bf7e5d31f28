"""A table before the deal."""

from collections.abc import Sequence
from functools import singledispatch

from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Row, Screen, in_rows, sections
from bot.screens.text import bold, countdown, dotted, plain, time_of_day, unbroken
from bot.tables import clock
from bot.tables.policy import Policy
from bot.tables.screens.buttons import rules_button
from bot.tables.screens.extras import IN_THE_LOBBY
from bot.tables.screens.house_rules import rules_in_force, unusual_rules
from bot.tables.screens.seats import bold_names
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc import lengths
from sabacc.old_words import count
from sabacc.open_tables import is_open_table
from sabacc.sentences import Text

_PRIVATE = "Your hand appears here for you alone, and comes by DM too."
_BY_POST = "I'll DM you when it is your move, and you can play from there."
DROID_SHARE = 0.25  # of the time that a person adds to a match, with the pauses on showdowns


@singledispatch
def lobby_screen(policy: Policy, table: Table) -> Screen:
    """An ordinary table's. A feature registers its own for its kind of policy."""
    tags = ("host" if seat.user_id == table.host_id else droid_tag(seat) for seat in table.seats)
    names = zip(bold_names(table), tags, strict=True)
    seats = ", ".join(f"{name} ({tag})" if tag else name for name, tag in names)
    length = length_lines(table, len(table.seats))
    return open_lobby(table, [], [seats], length, table.rules.table.length)


def open_lobby(
    table: Table,
    first: Sequence[tuple[Text, Sequence[Text]]],
    seats: Sequence[Text],
    length: Sequence[Text],
    ticked: str | None,
) -> Screen:
    """One that anybody may join. `first` are its first sections, and `ticked` its length."""
    kind = table.rules.kind
    host = bold(table.host_name) if table.host_name else "The host"
    if len(table.seats) >= kind.seats[0]:
        step = f"Press **Join** to play. {host} presses **Deal** when everyone is in."
    else:
        step = f"Press **Join** to play. {host} can also **Add droid**."
    due = clock.next_due(table) or 0
    when = countdown(due) if table.slow else f"at {time_of_day(due, seconds=False)}"
    closes = f"Left idle, this closes {when}."
    parts = sections(
        *first,
        (f"Seats: {len(table.seats)} of {kind.seats[-1]}", seats),
        ("Length", length),
        ("House rules", [rules_in_force(table.rules)]),
        ("Pull up a stool", [step, where_hands_go(table), closes]),
    )
    rows = (
        (
            Button("Join", ids.make("join", table.id), "success"),
            Button("Leave", ids.make("leave", table.id)),
            Button("Deal", ids.make("deal", table.id), "primary"),
        ),
        *in_rows(length_buttons(table, ticked)),
        (
            Button("Add droid", ids.make("droids", table.id)),
            Button("House rules", ids.make("house", table.id)),
        ),
        (rules_button(table), *(button for extra in IN_THE_LOBBY for button in extra(table))),
    )
    return Screen(embeds=(Embed(kind.name, kind.goal, Colour.TABLE, sections=parts),), rows=rows)


def where_hands_go(table: Table) -> str:
    return _BY_POST if table.slow else _PRIVATE


def length_lines(table: Table, seated: int) -> list[str]:
    rules = table.rules
    if is_open_table(rules.options):
        return ["Open table: come and go until the last hand is called."]
    players = max(seated, rules.kind.seats[0])

    droids = len(table.droid_seats)
    share = (players - droids + DROID_SHARE * droids) / players

    def minutes(length: str) -> int:
        chosen = rules.setting("length", length).for_players(players).chosen
        return max(round(lengths.minutes(rules.variant, chosen, players) * share), 1)

    now = rules.table.length
    settings = unusual_rules(rules.for_players(players), lambda name: name in lengths.OPTIONS)
    if table.slow:  # The estimates are for people who answer at once.
        hours, rest = divmod(rules.table.turn_seconds // 60, 60)
        turn = " ".join(count(n, unit) for n, unit in ((hours, "hour"), (rest, "minute")) if n)
        return [f"**By post**: each move may take {turn}", settings]
    others = (
        f"{length.capitalize()} {minutes(length)} min"
        for length in lengths.LENGTHS
        if length != now
    )
    name = "" if now == "custom" else f"**{now.capitalize()}**: "
    who = f"with {count(droids, 'droid')}" if droids else f"for {players} players"
    about = f"about {minutes(now)} min {who}"
    return [name + about if name else about.capitalize(), settings, dotted(*map(unbroken, others))]


def length_buttons(table: Table, now: str | None) -> list[Button]:
    return [
        Button(length.capitalize() + " ✓" * (length == now), ids.make("length", table.id, length))
        for length in lengths.LENGTHS
        if not is_open_table(table.rules.options)
    ]


def droid_tag(seat: Seat) -> str:
    return f"{seat.droid} droid" if seat.droid else ""


_LEVELS = {
    "easy": "is still learning",
    "normal": "plays a sound, plain game",
    "hard": "works out the odds, and bluffs",
}


def droid_page(table: Table) -> Screen:
    text = "\n".join(f"**{level.capitalize()}** {manner}." for level, manner in _LEVELS.items())
    add = (Button(f"Add {level}", ids.make("droid", table.id, level)) for level in _LEVELS)
    rows: list[Row] = [tuple(add)]
    if seated := table.droid_seats:
        items = tuple(Item(seat.name, plain(seat.called), f"{seat.droid} droid") for seat in seated)
        rows.append(Menu(ids.make("undroid", table.id), "Remove a droid", items))
    return Screen(f"{text}\nDroids see only their own hands.", rows=tuple(rows))
