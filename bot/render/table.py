"""The table's one live public message."""

from collections.abc import Callable
from dataclasses import replace

from bot.render import ids, offers, scenes
from bot.render.lobby import droid_tag, lobby, rules_button
from bot.render.screen import Button, Colour, Embed, Screen, in_rows, sections
from bot.render.text import bold_names, countdown, dotted, escaped, paragraphs, placed, unbroken
from bot.tables import clock
from bot.tables.hosting import REPLACEABLE_AFTER
from bot.tables.table import Seat, Table
from sabacc import View
from sabacc.view import SeatView, with_names
from sabacc.words import count, listed, spread

Views = Callable[[int | None], View]

_CLOSED = {
    "host": "The host has ended this table.",
    "idle": "This table sat idle, so the dealer has packed up.",
    "empty": "Everyone has left, and the dealer is wiping down the table.",
    "replaced": "This table was paused for a while, and has made way for a new one.",
    "gone": "This table's channel is gone.",
    "walkover": "Too few came for a match to be needed.",
}
_MOST_NAMED = 4  # winners, before the list that names them all


def table_screen(table: Table, views: Views) -> Screen:
    if table.phase == "lobby":
        return lobby(table)
    if not table.live:
        return _ending(table, views)
    view = views(None)
    names = [escaped(name) for name in table.names]
    parts = sections(
        ("Last moves", [f"> {with_names(line, names)}" for line in table.log]),
        ("Paused" if table.phase == "paused" else "Up next", [turn_line(table, view)]),
    )
    seats = [
        _seat_line(table, view, number)
        for number, seat in enumerate(table.seats)
        if not (seat.left and view.options.is_open)  # An evening's visitors would fill the screen.
    ]
    buttons = _what_next(table, views)
    colour = Colour.TABLE if table.phase == "playing" else Colour.QUIET
    bell = f"🔔 Last hand {countdown(table.ends_at)}" if table.is_open and table.ends_at else ""
    title, text = dotted(table.rules.kind.name, view.title), paragraphs([*facts(view), bell], seats)
    embed = Embed(title, text, colour, sections=parts, figure=scenes.of_piles(view))
    rows = (*in_rows(buttons), (my_hand(table), rules_button(table)), *in_rows(_seating(table)))
    return Screen(embeds=(embed,), rows=rows)


def _what_next(table: Table, views: Views) -> list[Button]:
    if table.reason == "short":
        return []
    if table.phase == "paused":
        label, action = ("I'm back", "back") if table.reason == "away" else ("Resume", "resume")
        return [Button(label, ids.make(action, table.id), "success")]
    view = views(None)
    if len(view.waiting_on) == 1:
        [seat] = view.waiting_on
        return offers.public_buttons(table, seat, views(seat).offers)
    return [Button(view.task.capitalize(), ids.make("hand", table.id, "task"), "primary")]


def _seating(table: Table) -> list[Button]:
    if not table.is_open:
        return []
    broke = any(map(table.match.may_rebuy, range(len(table.seats))))
    return [
        Button("Join", ids.make("join", table.id)),
        *[rebuy_button(table)] * broke,
        Button("Leave", ids.make("stand-up", table.id)),
        Button("Last hand", ids.make("last-hand", table.id)),
    ]


def rebuy_button(table: Table) -> Button:
    return Button("Rebuy", ids.make("rebuy", table.id), "primary")


def my_hand(table: Table, label: str = "My hand") -> Button:
    return Button(label, ids.make("hand", table.id), "success")


def facts(view: View) -> list[str]:
    """What lies in the middle of the table."""
    counters = (f"{name}\xa0**{value:,}**" for name, value in view.counters)
    open_piles = [pile.face_up for pile in view.piles if pile.face_up is not None]
    tops = dotted(*(f"**{pile[-1].label if pile else 'empty'}**" for pile in open_piles))
    piles = f"Discard pile{'s' * (len(open_piles) > 1)} {tops}" if tops else ""
    effects = (f"⚡ {effect}" for effect in view.effects)
    return [dotted(view.stage, *counters), piles, *effects]


def turn_line(table: Table, view: View) -> str:
    closes = countdown(clock.next_due(table) or 0) if table.phase == "paused" else ""
    if table.reason == "short":
        return f"⏸ The next hand needs someone to join or rebuy. If not, the table ends {closes}."
    if table.reason == "away" and table.booking:
        return f"⏸ Everyone is away. The match ends as it stands {closes}."
    if table.phase == "paused":
        why = "Everyone is away" if table.reason == "away" else "The host called a break"
        free = f" Anyone may replace this table {countdown(table.since + REPLACEABLE_AFTER)}."
        return f"⏸ {why}.{'' if table.booking else free}"
    names = bold_names(table)
    deadlines = [seat.deadline for seat in table.seats if seat.deadline is not None]
    waiting = f"{listed(names[seat] for seat in view.waiting_on)} to {view.task}"
    return dotted(waiting, f"time is up {countdown(min(deadlines))}" if deadlines else "")


def holdings(view: View, shown: SeatView) -> str:
    # Where there is no pot in the middle, each player has their own.
    staked = f" ({shown.staked:,} in)" if shown.staked and not view.counters else ""
    return count(shown.stack, view.unit) + staked


def _seat_line(table: Table, view: View, number: int) -> str:
    seat, shown = table.seats[number], view.seats[number]
    name = escaped(seat.name)
    droid = " 🤖" * bool(seat.droid)
    mark = "👉" if number in view.waiting_on else "▫️"
    if not shown.in_match:
        return dotted(f"▪️ ~~{name}~~{droid}", *shown.tags)
    cards = count(shown.cards, "card") if shown.cards else ""
    seen = f"holds {spread(shown.known)}" if shown.known else ""
    tags = map(unbroken, _tags(seat, shown))
    return dotted(f"{mark} **{name}**{droid}", holdings(view, shown), unbroken(cards), seen, *tags)


def _tags(seat: Seat, shown: SeatView) -> tuple[str, ...]:
    return *shown.tags, "away" if seat.away else ""


def _ending(table: Table, views: Views) -> Screen:
    kind, names = table.rules.kind, bold_names(table)
    if table.game and (result := table.game.result):
        notes = map(dotted, result.notes, map(droid_tag, table.seats))
        ranked = sorted(zip(result.places, names, notes, strict=True), key=lambda r: r[0])
        winners = [name for place, name, _ in ranked if place == 1]
        verdict = "takes the match" if len(winners) == 1 else "share the match"
        who = listed(winners) if len(winners) <= _MOST_NAMED else count(len(winners), "player")
        text = paragraphs(
            f"{who} {verdict}. Drinks are on the winner.",
            [placed(place, dotted(name, note)) for place, name, note in ranked],
        )
        embed = Embed(dotted(kind.name, "Final standings"), text, Colour.WIN)
    else:
        stacks = []
        if table.game:
            view = views(None)
            seats = zip(names, view.seats, strict=True)
            # With the bets of the unfinished hand given back.
            stacks = [
                dotted(n, count(s.stack + s.staked, view.unit)) for n, s in seats if s.in_match
            ]
        text = paragraphs(_CLOSED[table.reason or "host"], stacks)
        embed = Embed(dotted(kind.name, "Closed"), text, Colour.QUIET)
    buttons = [Button("History", ids.make("story", table.id))] if table.game else []
    if table.booking:
        bracket = f"The bracket is in <#{table.booking.channel_id}>."
        embed = replace(embed, text=paragraphs(embed.text, bracket))
    else:
        buttons.insert(0, Button("Play again", ids.make("again", table.id), "primary"))
    return Screen(embeds=(embed,), rows=in_rows(buttons))


def reminder(table: Table, seats: list[int]) -> Screen:
    users = tuple(filter(None, (table.seats[seat].user_id for seat in seats)))
    deadline = min(table.seats[seat].deadline or 0 for seat in seats)
    mentions = listed(f"<@{user}>" for user in users)
    text = f"{mentions}, your move. Time is up {countdown(deadline)}."
    return Screen(text, rows=((my_hand(table),),), pings=users)
