"""The lines that the table and the panel share: the middle of the table, a seat, the clock."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.common.names import DROID_MARK
from bot.screens.text import bold, countdown, date_and_time, dotted, escaped, time_of_day, unbroken
from bot.tables import clock
from bot.tables.hosting import replaceable_at
from bot.tables.screens.phone import TEXT_WIDTH, width
from bot.tables.table import Table
from sabacc import View
from sabacc.cards import spread
from sabacc.sentences import Plural, Sentence, Text, arranged
from sabacc.view import SeatView, Status
from sabacc.wording import amount
from sabacc.words import joined, laid_out, listed, signed, with_names

_ALWAYS_SHOWN: set[Status] = {"all-in", "arriving", "immune", "embargoed"}
_SHORT = Sentence("⏸ The next hand needs someone to join or rebuy. If not, the table ends {when}.")


def pots(view: View) -> list[Text]:
    return [unbroken(laid_out("{} **{}**", name, value)) for name, value in view.counters]


def discards(view: View) -> Text:
    piles = [pile.face_up for pile in view.piles if pile.face_up is not None]
    tops = (pile[-1].words if pile else Sentence("empty") for pile in piles)
    cards = joined(", ", (unbroken(laid_out("**{}**", top)) for top in tops))
    return cards and Plural("Discard\xa0{top}", "Discards\xa0{top}", top=cards, count=len(piles))


def effects(view: View) -> list[Text]:
    return [laid_out("⚡ {}", effect) for effect in view.effects]


def holdings(view: View, shown: SeatView, *, brief: bool = False) -> Text:
    if view.pot is not None:
        return f"{shown.stack:,}"
    # Where there is no pot in the middle, each player has their own.
    stack = amount(view.unit, shown.stack)
    if not shown.staked:
        return stack
    return Sentence("{stack} ({bet} in)", stack=shown.stack if brief else stack, bet=shown.staked)


def seat_line(
    table: Table, view: View, number: int, task: Text = "", *, full: bool = False
) -> Text:
    """A `task` replaces the last action. Unless `full`, details that would wrap are left out."""
    seat, shown, name = table.seats[number], view.seats[number], table.names[number]
    marks = f" {DROID_MARK}" * bool(seat.droid) + " 💡" * seat.hints
    if not shown.in_match:
        tags = replace(shown, tokens=0, open_tokens=()).tags
        why = [Sentence("removed")] if seat.removed and seat.forfeit else tags
        return dotted(laid_out("~~{}~~{}", escaped(name), marks), *why)
    essential = replace(shown, status=shown.status & _ALWAYS_SHOWN, bet=0, tokens=0, open_tokens=())
    timed_out = Sentence("timed out") if seat.timeouts and not task else ""
    absence = Sentence("away") if seat.away else timed_out
    parts = holdings(view, shown, brief=not full), task or shown.last_words, absence
    always = dotted(*map(_phrase, (*parts, *essential.tags)))
    details = map(_phrase, _details(view, shown, shows_last=not task, full=full))
    # A long name takes a second line whatever follows it, so only its start is measured.
    start = laid_out("👉 **{:.7}**{}" if task else "**{:.7}**{}", name, marks)
    line = dotted(always, *details) if full else arranged(_fit, start, always, *details)
    return dotted(laid_out("{}{}{}", "👉 " if task else "", bold(name), marks), line)


def _phrase(text: Text) -> Text:
    return arranged(_unbroken_if_few_words, text)


def _unbroken_if_few_words(text: str) -> str:
    return text if text.count(" ") > 3 else text.replace(" ", "\xa0")


def _fit(start: str, line: str, *details: str) -> str:
    """Adds to `line` each detail that has room after `start`."""
    for detail in details:
        if width(f"{start} · {line} · {detail}") <= TEXT_WIDTH:
            line += f" · {detail}"
    return line


def _details(view: View, shown: SeatView, *, shows_last: bool, full: bool) -> Iterator[Text]:
    """The most useful come first."""
    last = shown.last if shows_last else None
    if known := [card for card in shown.known if not last or card is not last.card]:
        values = ", ".join(signed(card.value) for card in known)
        cards = spread(known) if full or view.unit == "chip" else values
        yield Sentence("has {cards}", cards=cards)
    if shown.cards and len({seat.cards for seat in view.seats if seat.in_hand}) > 1:
        yield Plural("{count} card", "{count} cards", count=shown.cards)
    status = shown.status - _ALWAYS_SHOWN - ({"folded"} if last else set())
    if last and not full:
        status -= {"standing", "dealer"}
    rest = replace(shown, status=status, bet=0, locked=0, net=None)
    yield from reversed((rest if full else replace(rest, open_tokens=())).tags)


def clock_line(deadline: float) -> Text:
    """With a time of day, since a countdown can stand still on a phone."""
    return Sentence("⏳ Until {time}, {when}", time=time_of_day(deadline), when=countdown(deadline))


def pause_line(table: Table) -> Text:
    closes = countdown(clock.next_due(table) or 0)
    if table.reason == "short":
        return _SHORT.filled(when=closes)
    if table.reason == "away" and table.policy.refereed:
        return Sentence("⏸ Everyone is away. The match ends as it stands {when}.", when=closes)
    free_at, ends_at = replaceable_at(table), clock.waits_until(table)
    if table.reason == "away":
        why = Sentence("⏸ Everyone is away.")
    else:
        why = Sentence("⏸ The host called a break. If it lasts until {time}, the match ends.")
        why = why.filled(time=date_and_time(ends_at))
    if table.policy.refereed or not free_at or free_at >= ends_at:
        return why
    free = Sentence("Anyone may replace this table {when}.", when=countdown(free_at))
    return joined(" ", [why, free])


def bold_names(table: Table) -> list[Text]:
    return [bold(name) for name in table.names]


def named_or_counted(names: Sequence[Text], most: int) -> Text:
    many = Plural("{count} player", "{count} players", count=len(names))
    return listed(names) if len(names) <= most else many


def with_escaped_names(text: Text, table: Table) -> Text:
    return with_names(text, [escaped(name) for name in table.names])


def played_line(table: Table, move: Text) -> Text:
    """Says what a typed move was taken to be."""
    return Sentence("You played **{move}**.", move=with_escaped_names(move, table))
