"""A table before the deal."""

from bot.common.names import clipped
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Row, Screen, in_rows, sections
from bot.screens.text import (
    bold,
    bold_names,
    countdown,
    dotted,
    escaped,
    plain,
    time_of_day,
    unbroken,
)
from bot.tables import clock
from bot.tables.lobby import missing
from bot.tables.screens.buttons import rules_button, stepping_out
from bot.tables.screens.house_rules import rules_in_force, unusual_rules
from bot.tables.screens.stake import stake_line
from bot.tables.table import Booking, Seat, Table
from sabacc import lengths
from sabacc.old_words import count
from sabacc.open_tables import is_open_table

_PRIVATE = "Your hand appears here for you alone, and comes by DM too."
_BY_POST = "I'll DM you when it is your move, and you can play from there."
ONE_HAND = "**One hand**, and its winner takes the match."
DROID_SHARE = 0.25  # of the time that a person adds to a match, with the pauses on showdowns
_BY_GAIN = "The purses differ, so places go by what each gains or loses."


def lobby(table: Table) -> Screen:
    if table.booking:
        return _booked(table, table.booking)
    kind, names = table.rules.kind, bold_names(table)
    tags = ("host" if seat.user_id == table.host_id else droid_tag(seat) for seat in table.seats)
    seats = [f"{name} ({tag})" if tag else name for name, tag in zip(names, tags, strict=True)]
    host = bold(table.host_name) if table.host_name else "The host"
    if len(seats) >= kind.seats[0]:
        step = f"Press **Join** to play. {host} presses **Deal** when everyone is in."
    else:
        step = f"Press **Join** to play. {host} can also **Add droid**."
    due = clock.next_due(table) or 0
    when = countdown(due) if table.slow else f"at {time_of_day(due, seconds=False)}"
    closes = f"Left idle, this closes {when}."
    single = table.scene and table.scene.single_hand
    parts = sections(
        ("The scene", [f"Set by {host}, and unrated.", stake_line(table)] if table.scene else []),
        (
            f"Seats: {len(seats)} of {kind.seats[-1]}",
            cast(table) if table.scene else [", ".join(seats)],
        ),
        ("Length", [ONE_HAND] if single else [*length_lines(table, len(seats)), _by_gain(table)]),
        ("House rules", [rules_in_force(table.rules)]),
        ("Pull up a stool", [step, _dms(table), closes]),
    )
    rows = (
        (
            Button("Join", ids.make("join", table.id), "success"),
            Button("Leave", ids.make("leave", table.id)),
            Button("Deal", ids.make("deal", table.id), "primary"),
        ),
        *in_rows(length_buttons(table)),
        (
            Button("Add droid", ids.make("droids", table.id)),
            Button("House rules", ids.make("house", table.id)),
        ),
        (rules_button(table), Button("Set a scene", ids.make("scene", table.id))),
    )
    return Screen(embeds=(Embed(kind.name, kind.goal, Colour.TABLE, sections=parts),), rows=rows)


def _dms(table: Table) -> str:
    return _BY_POST if table.slow else _PRIVATE


def cast(table: Table) -> list[str]:
    """A line for each seat of a scene."""
    allowed, lines = table.rules_in_play.options.purses, []
    for seat, name in zip(table.seats, bold_names(table), strict=True):
        # Cut short, so that eight lines fit in a section however much there is to escape.
        player = escaped(clipped(seat.name, 16)) if seat.character else ""
        who = droid_tag(seat) or player
        purse = unbroken(count(seat.purse or allowed.usual, allowed.unit)) if allowed else ""
        lines.append(dotted(f"{name} ({who})" if who else name, purse))
    return lines or ["Nobody is seated yet."]


def _by_gain(table: Table) -> str:
    allowed = table.rules_in_play.options.purses
    unequal = allowed and len({seat.purse or allowed.usual for seat in table.seats}) > 1
    return _BY_GAIN if unequal else ""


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


def length_buttons(table: Table) -> list[Button]:
    now = None if table.scene and table.scene.single_hand else table.rules.table.length
    return [
        Button(length.capitalize() + " ✓" * (length == now), ids.make("length", table.id, length))
        for length in lengths.LENGTHS
        if not is_open_table(table.rules.options)
    ]


def _booked(table: Table, booking: Booking) -> Screen:
    deals, droids = countdown(clock.next_due(table) or 0), len(table.droid_seats)
    here = zip(bold_names(table), map(droid_tag, table.seats), strict=True)
    how = [f"The dealer starts once everyone is here, or {deals} without the rest.", _dms(table)]
    parts = sections(
        (
            f"Here: {len(table.seats) - droids} of {len(booking.invited)}",
            [dotted(name, tag) for name, tag in here] or ["Nobody yet."],
        ),
        ("Length", length_lines(table, len(booking.invited) + droids)[:2]),
        ("House rules", [rules_in_force(table.rules)]),
        ("Press Join", how if missing(table) else []),
    )
    join = Button("Join", ids.make("join", table.id), "success")
    rows: tuple[Row, ...]
    if booking.kind == "night":
        rows = (join, rules_button(table)), stepping_out(booking.gathering_id)
    else:
        rows = (join, Button("Deal", ids.make("deal", table.id))), (rules_button(table),)
    kind = table.rules.kind
    embed = Embed(dotted(kind.name, booking.title), kind.goal, Colour.TABLE, sections=parts)
    return Screen(embeds=(embed,), rows=rows)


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
