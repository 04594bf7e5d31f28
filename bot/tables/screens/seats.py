"""The lines that the table and the panel share: the middle of the table, a seat, the clock."""

from collections.abc import Iterator, Sequence

from bot.common.names import DROID_MARK
from bot.screens.text import bold, countdown, date_and_time, dotted, escaped, time_of_day, unbroken
from bot.tables import clock
from bot.tables.hosting import replaceable_at
from bot.tables.table import SHORT_NAME, Table
from sabacc import View
from sabacc.cards import Card, spread
from sabacc.sentences import Plural, Sentence, Text, arranged
from sabacc.view import SeatView
from sabacc.wording import amount
from sabacc.words import joined, laid_out, listed, signed, with_names

ROOMY = 5  # seats. With more, the text view must be terse to fit on a phone.
TOKEN_MARK = "💠"
CROWN = "👑"
_TERSE_NAME, _CROWN_WIDTH = 8, 3  # letters
_LONGEST_CARDS, _LONGEST_FACTS, _LONGEST_LINE = 34, 25, 38  # characters
# Translators: {when} is such as "in 5 minutes".
_SHORT = Sentence("⏸ The next hand needs someone to join or rebuy. If not, the table ends {when}.")


def middle(view: View) -> list[Text]:
    """The pots, the discards and the dice."""
    pots = (laid_out("{} **{}**", name, value) for name, value in view.counters)
    ante = Sentence("Ante now **{amount}**", amount=view.risen_ante) if view.risen_ante else ""
    rolled = [die.words for die in view.dice if die.kind == "d6"]  # A target is among the effects.
    # Translators: a noun: "Dice 3 and 5"
    dice = Sentence("Dice {faces}", faces=listed(rolled)) if rolled else ""
    return [*map(unbroken, pots), _discards(view), unbroken(ante), unbroken(dice)]


def _discards(view: View) -> Text:
    piles = [pile.face_up for pile in view.piles if pile.face_up is not None]
    # Translators: of a discard pile
    tops = (pile[-1].words if pile else Sentence("empty") for pile in piles)
    cards = joined(", ", (unbroken(laid_out("**{}**", top)) for top in tops))
    # Translators: a noun, before the top card of each discard pile
    return cards and Plural("Discard\xa0{top}", "Discards\xa0{top}", top=cards, count=len(piles))


def brief(cards: Sequence[Card], beside: Text = "") -> Text:
    """By their values alone, if there are several and their names are long."""
    values = ", ".join(signed(card.value) for card in cards)
    names = spread(cards)
    return arranged(_first_if_short, names, values, beside) if len(cards) > 2 else names


def _first_if_short(names: str, values: str, beside: str) -> str:
    fits = len(names) <= _LONGEST_CARDS and len(names + beside) <= _LONGEST_LINE
    return names if fits else values


def effects(view: View, *, terse: bool = False) -> list[Text]:
    if terse and view.tokens_in_force:
        return [laid_out("⚡ {}", dotted(*view.tokens_in_force))]
    return [laid_out("⚡ {}", effect) for effect in view.effects]


def holdings(view: View, shown: SeatView, *, with_unit: bool = True) -> Text:
    if view.pot is not None:
        return laid_out("{}", shown.stack)
    # Where there is no pot in the middle, each player has their own.
    stack = amount(view.unit, shown.stack)
    if not shown.staked:
        return stack
    # Translators: chips in stock, and those in the player's own pot: "3 chips (1 in)"
    return Sentence(
        "{stack} ({bet} in)", stack=stack if with_unit else shown.stack, bet=shown.staked
    )


def name_and_crown(table: Table, number: int, *, terse: bool) -> tuple[Text, str]:
    """A crown takes the place of a long name's last letters, so that no line grows longer."""
    crowned, most = table.seats[number].crowned, _TERSE_NAME if terse else SHORT_NAME
    return table.short_names(most - _CROWN_WIDTH * crowned)[number], f" {CROWN}" * crowned


def seat_line(table: Table, view: View, number: int, *, terse: bool = False) -> Text:
    """Every fact that the picture has of a seat. A `terse` line seldom wraps on a phone."""
    seat, shown = table.seats[number], view.seats[number]
    name, crown = name_and_crown(table, number, terse=terse)
    marks = f" {DROID_MARK}" * bool(seat.droid) + crown + " 💡" * seat.hints
    if not shown.in_match:
        tags = shown._replace(tokens=0, open_tokens=()).tags
        # Translators: beside a name: the host removed this player. Any gender.
        why = [Sentence("removed")] if seat.removed and seat.forfeit else tags
        return dotted(laid_out("~~{}~~{}", escaped(name), marks), *why, shown.stack or "")
    on_turn = table.phase == "playing" and number in view.waiting_on
    # Translators: beside a name: ran out of time on the last turn
    timed_out = Sentence("timed out") if seat.timeouts else ""
    facts = (
        view.task_beside_name if on_turn else shown.last_words,
        Sentence("away") if seat.away else timed_out,
        *_details(view, shown._replace(tokens=0) if terse else shown, on_turn=on_turn),
        f"{shown.tokens}{TOKEN_MARK}" if terse and shown.tokens else "",
    )
    who = laid_out("{}{}{}", "👉 " if on_turn else "", bold(name), marks)
    held = unbroken(holdings(view, shown, with_unit=False))
    rest = dotted(*(arranged(_unbroken_if_few_words, fact) for fact in facts if fact))
    if terse and view.pot is None:
        held = arranged(_in_words_if_room, held, _in_numbers(shown), rest)
    return dotted(who, held, rest)


def token_key(view: View) -> Text:
    """Says what the mark on a terse line counts."""
    if not any(seat.tokens for seat in view.seats):
        return ""
    return laid_out("{} = {}", TOKEN_MARK, view.wording.token_count(1))


def _in_numbers(shown: SeatView) -> Text:
    return laid_out("{}\xa0({})" if shown.staked else "{}", shown.stack, shown.staked)


def _in_words_if_room(words: str, numbers: str, beside: str) -> str:
    return words if len(words + beside) <= _LONGEST_FACTS else numbers


def _unbroken_if_few_words(text: str) -> str:
    return text if text.count(" ") > 3 else text.replace(" ", "\xa0")


def _details(view: View, shown: SeatView, *, on_turn: bool) -> Iterator[Text]:
    """Those that the last action, which is shown unless they are on turn, does not tell."""
    last = None if on_turn else shown.last
    if known := [card for card in shown.known if not last or card is not last.card]:
        # Translators: beside a name: the cards that everyone knows them to hold
        yield Sentence("has {cards}", cards=brief(known))
    if shown.cards and not cards_each(view):
        yield Plural("{count} card", "{count} cards", count=shown.cards)
    status = shown.status - ({"folded", "standing"} if last else set())
    yield from shown._replace(status=status, bet=0, open_tokens=()).tags


def cards_each(view: View) -> Text:
    """Empty unless every hand is the same size."""
    sizes = {seat.cards for seat in view.seats if seat.in_hand}
    size = sizes.pop() if len(sizes) == 1 else None
    return Plural("{count} card each", "{count} cards each", count=size) if size else ""


def clock_line(deadline: float) -> Text:
    """With a time of day, since a countdown can stand still on a phone."""
    # Translators: {time} is "20:15:00", and {when} is "in 2 minutes".
    return Sentence("⏳ Until {time}, {when}", time=time_of_day(deadline), when=countdown(deadline))


def awaited_names(table: Table, view: View) -> Text:
    names = bold_short_names(table)
    return named_or_counted([names[seat] for seat in view.waiting_on], 2)


def pause_line(table: Table) -> Text:
    closes = countdown(clock.next_due(table) or 0)
    if table.reason == "short":
        return _SHORT.filled(when=closes)
    if table.reason == "away" and table.policy.refereed:
        # Translators: {when} is such as "in 5 minutes".
        return Sentence("⏸ Everyone is away. The match ends as it stands {when}.", when=closes)
    free_at, ends_at = replaceable_at(table), clock.waits_until(table)
    if table.reason == "away":
        why = Sentence("⏸ Everyone is away.")
    else:
        why = Sentence("⏸ The host called a break. If it lasts until {time}, the match ends.")
        why = why.filled(time=date_and_time(ends_at))
    if table.policy.refereed or not free_at or free_at >= ends_at:
        return why
    # Translators: {when} is such as "in 5 minutes".
    free = Sentence("Anyone may replace this table {when}.", when=countdown(free_at))
    return joined(" ", [why, free])


def bold_names(table: Table) -> list[Text]:
    return [bold(name) for name in table.names]


def bold_short_names(table: Table, *, terse: bool = False) -> list[Text]:
    return [bold(name) for name in table.short_names(_TERSE_NAME if terse else SHORT_NAME)]


def named_or_counted(names: Sequence[Text], most: int) -> Text:
    many = Plural("{count} player", "{count} players", count=len(names))
    return listed(names) if len(names) <= most else many


def with_escaped_names(text: Text, table: Table) -> Text:
    return with_names(text, [escaped(name) for name in table.names])


def played_line(table: Table, move: Text) -> Text:
    """Says what a typed move was taken to be."""
    return Sentence("You played **{move}**.", move=with_escaped_names(move, table))
