"""The lines that the table and the panel share: the middle of the table, a seat, the clock."""

from collections.abc import Iterator
from dataclasses import replace

from bot.common.names import DROID_MARK
from bot.screens.text import bold, countdown, date_and_time, dotted, escaped, time_of_day, unbroken
from bot.tables import clock
from bot.tables.hosting import replaceable_at
from bot.tables.screens.phone import TEXT_WIDTH, width
from bot.tables.table import Table
from sabacc import View
from sabacc.cards import spread
from sabacc.old_words import count
from sabacc.view import SeatView, Status
from sabacc.words import signed, with_names

_ALWAYS_SHOWN: set[Status] = {"all-in", "arriving", "immune", "embargoed"}


def pots(view: View) -> list[str]:
    return [unbroken(f"{name} **{value:,}**") for name, value in view.counters]


def discards(view: View) -> str:
    face_up = [pile.face_up for pile in view.piles if pile.face_up is not None]
    tops = ", ".join(unbroken(f"**{pile[-1].label if pile else 'empty'}**") for pile in face_up)
    return f"Discard{'s' * (len(face_up) > 1)}\xa0{tops}" if tops else ""


def effects(view: View) -> list[str]:
    return [f"⚡ {effect}" for effect in view.effects]


def holdings(view: View, shown: SeatView, *, brief: bool = False) -> str:
    # Where there is no pot in the middle, each player has their own.
    staked = f" ({shown.staked:,} in)" if view.pot is None and shown.staked else ""
    bare = view.pot is not None or (brief and staked)
    return (f"{shown.stack:,}" if bare else count(shown.stack, view.unit)) + staked


def seat_line(table: Table, view: View, number: int, task: str = "", *, full: bool = False) -> str:
    """Unless it is to be `full`, it leaves out what matters least and would take a second line.

    A `task` takes the place of the seat's last action.
    """
    seat, shown = table.seats[number], view.seats[number]
    name, marks = table.names[number], f" {DROID_MARK}" * bool(seat.droid) + " 💡" * seat.hints
    if seat.removed and seat.forfeit and not shown.in_match:
        return dotted(f"~~{escaped(name)}~~{marks}", "removed")
    if not shown.in_match:
        return dotted(f"~~{escaped(name)}~~{marks}", *replace(shown, tokens=0, open_tokens=()).tags)
    absence = "away" if seat.away else "timed out" * (seat.timeouts > 0 and not task)
    essential = replace(shown, status=shown.status & _ALWAYS_SHOWN, bet=0, tokens=0, open_tokens=())
    parts = [
        holdings(view, shown, brief=not full),
        task or shown.last_words,
        absence,
        *essential.tags,
    ]
    # A long name takes a second line whatever follows it, so it costs no details.
    start = "👉 " * bool(task) + f"**{name[:7]}**{marks}"
    for detail in _details(view, shown, last_is_told=not task, full=full):
        if full or width(dotted(start, *parts, detail)) <= TEXT_WIDTH:
            parts.append(detail)
    parts = [part if part.count(" ") > 3 else unbroken(part) for part in parts]
    return dotted(f"**{escaped(name)}**{marks}", *parts)


def _details(view: View, shown: SeatView, *, last_is_told: bool, full: bool) -> Iterator[str]:
    """From the most telling to the least."""
    last = shown.last if last_is_told else None
    if known := [card for card in shown.known if not last or card is not last.card]:
        by_value = ", ".join(signed(card.value) for card in known)
        yield f"has {spread(known) if full or view.unit == 'chip' else by_value}"
    if shown.cards and len({seat.cards for seat in view.seats if seat.in_hand}) > 1:
        yield count(shown.cards, "card")
    status = shown.status - _ALWAYS_SHOWN - ({"folded"} if last else set())
    if last and not full:
        status -= {"standing", "dealer"}
    rest = replace(shown, status=status, bet=0, locked=0, net=None)
    yield from reversed((rest if full else replace(rest, open_tokens=())).tags)


def clock_line(deadline: float) -> str:
    """With a time of day, since a countdown can stand still on a phone."""
    return f"⏳ Until {time_of_day(deadline)}, {countdown(deadline)}"


def pause_line(table: Table) -> str:
    closes = countdown(clock.next_due(table) or 0)
    if table.reason == "short":
        return f"⏸ The next hand needs someone to join or rebuy. If not, the table ends {closes}."
    if table.reason == "away" and table.policy.refereed:
        return f"⏸ Everyone is away. The match ends as it stands {closes}."
    free_at, ends_at = replaceable_at(table), clock.waits_until(table)
    if table.reason == "away":
        sentences = ["Everyone is away."]
    else:
        sentences = [
            "The host called a break.",
            f"If it lasts until {date_and_time(ends_at)}, the match ends.",
        ]
    if not table.policy.refereed and free_at and free_at < ends_at:
        sentences.append(f"Anyone may replace this table {countdown(free_at)}.")
    return f"⏸ {' '.join(sentences)}"


def bold_names(table: Table) -> list[str]:
    return [bold(name) for name in table.names]


def played_line(table: Table, label: str) -> str:
    """Says what a typed move was taken to be."""
    return f"You played **{with_names(label, [escaped(name) for name in table.names])}**."
