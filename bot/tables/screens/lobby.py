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
from sabacc.options import is_open_table
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import capitalised, joined, laid_out

DROID_SHARE = 0.25  # the time that a droid adds to a match, as a share of a person's
_LENGTHS = {"quick": Sentence("Quick"), "standard": Sentence("Standard"), "long": Sentence("Long")}
_DROIDS = {  # a seat's tag, and the label of the button that adds one
    "easy": (Sentence("easy droid"), Sentence("Add easy")),
    "normal": (Sentence("normal droid"), Sentence("Add normal")),
    "hard": (Sentence("hard droid"), Sentence("Add hard")),
}


@singledispatch
def lobby_screen(policy: Policy, table: Table) -> Screen:
    """An ordinary table's lobby. A feature registers its own for its kind of policy."""
    tags = (Sentence("host") if s.user_id == table.host_id else droid_tag(s) for s in table.seats)
    seats = joined(", ", map(tagged, bold_names(table), tags))
    length = length_lines(table, len(table.seats))
    return open_lobby(table, [], [seats], length, table.rules.table.length)


def tagged(name: Text, tag: Text) -> Text:
    return laid_out("{} ({})", name, tag) if tag else name


def open_lobby(
    table: Table,
    first: Sequence[tuple[Text, Sequence[Text]]],
    seats: Sequence[Text],
    length: Sequence[Text],
    ticked: str | None,
) -> Screen:
    """A lobby that anybody may join. `first` are its first sections, `ticked` the chosen length."""
    kind, due = table.rules.kind, clock.next_due(table) or 0
    host = bold(table.host_name) if table.host_name else Sentence("The host")
    if len(table.seats) >= kind.seats[0]:
        step = Sentence("Press **Join** to play. {host} presses **Deal** when everyone is in.")
    else:
        step = Sentence("Press **Join** to play. {host} can also **Add droid**.")
    if table.slow:
        closes = Sentence("Left idle, this closes {when}.", when=countdown(due))
    else:
        closes = Sentence("Left idle, this closes at {time}.", time=time_of_day(due, seconds=False))
    parts = sections(
        *first,
        (Sentence("Seats: {taken} of {most}", taken=len(table.seats), most=kind.seats[-1]), seats),
        (Sentence("Length"), length),
        (Sentence("House rules"), [rules_in_force(table.rules)]),
        (Sentence("Pull up a stool"), [step.filled(host=host), where_hands_go(table), closes]),
    )
    rows = (
        (
            Button(Sentence("Join"), ids.make("join", table.id), "success"),
            Button(Sentence("Leave"), ids.make("leave", table.id)),
            Button(Sentence("Deal"), ids.make("deal", table.id), "primary"),
        ),
        *in_rows(length_buttons(table, ticked)),
        (
            Button(Sentence("Add droid"), ids.make("droids", table.id)),
            Button(Sentence("House rules"), ids.make("house", table.id)),
        ),
        (rules_button(table), *(button for extra in IN_THE_LOBBY for button in extra(table))),
    )
    return Screen(embeds=(Embed(kind.title, kind.goal, Colour.TABLE, sections=parts),), rows=rows)


def where_hands_go(table: Table) -> Text:
    if table.slow:
        return Sentence("I'll DM you when it is your move, and you can play from there.")
    return Sentence("Your hand appears here for you alone, and comes by DM too.")


def length_lines(table: Table, seated: int) -> list[Text]:
    rules, now = table.rules, table.rules.table.length
    if is_open_table(rules.options):
        return [Sentence("Open table: come and go until the last hand is called.")]
    players, droids = max(seated, rules.kind.seats[0]), len(table.droid_seats)
    settings = unusual_rules(rules.for_players(players), lengths.OPTIONS)
    if table.slow:  # The estimates are for people who answer at once.
        hours, rest = divmod(rules.table.turn_seconds // 60, 60)
        in_hours = Plural("{count} hour", "{count} hours", count=hours) if hours else ""
        in_minutes = Plural("{count} minute", "{count} minutes", count=rest) if rest else ""
        turn = joined(" ", [in_hours, in_minutes])
        return [Sentence("**By post**: each move may take {time}", time=turn), settings]
    share = (players - droids + DROID_SHARE * droids) / players

    def minutes(length: str) -> int:
        chosen = rules.setting("length", length).for_players(players).chosen
        return max(round(lengths.minutes(rules.variant, chosen, players) * share), 1)

    if droids:
        about = Plural("about {min} min with {count} droid", "about {min} min with {count} droids")
    else:
        about = Plural("about {min} min for {count} player", "about {min} min for {count} players")
    about = about.filled(min=minutes(now), count=droids or players)
    first = capitalised(about) if now == "custom" else laid_out("**{}**: {}", _LENGTHS[now], about)
    others = (
        unbroken(Sentence("{length} {min} min", length=name, min=minutes(length)))
        for length, name in _LENGTHS.items()
        if length != now
    )
    return [first, settings, dotted(*others)]


def length_buttons(table: Table, now: str | None) -> list[Button]:
    return [
        Button(laid_out("{} ✓", name) if key == now else name, ids.make("length", table.id, key))
        for key, name in _LENGTHS.items()
        if not is_open_table(table.rules.options)
    ]


def droid_tag(seat: Seat) -> Text:
    return _DROIDS[seat.droid][0] if seat.droid else ""


def droid_page(table: Table) -> Screen:
    text = Sentence(
        "**Easy** is still learning.\n**Normal** plays a sound, plain game.\n"
        "**Hard** works out the odds, and bluffs.\nDroids see only their own hands."
    )
    add = (Button(words[1], ids.make("droid", table.id, key)) for key, words in _DROIDS.items())
    rows: list[Row] = [tuple(add)]
    if items := tuple(Item(s.name, plain(s.called), droid_tag(s)) for s in table.droid_seats):
        rows.append(Menu(ids.make("undroid", table.id), Sentence("Remove a droid"), items))
    return Screen(text, rows=tuple(rows))
