"""The hand that decided a match, from how each hand ended in public."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.tables.outcome import as_it_stands, winners_of
from bot.tables.summary import DecidingHand
from bot.tables.table import Table
from sabacc.events import Event, Shown
from sabacc.game import Result
from sabacc.options import is_open_table


def may_have_one(table: Table) -> bool:
    """Not an open table, a tie, or a match that turned on somebody's leaving or ending it."""
    disturbed = any(seat.forfeit or seat.stepped_in for seat in table.seats)
    return len(winners_of(table)) == 1 and not (disturbed or is_open_table(table.match.options))


def deciding_hand(table: Table, endings: Sequence[Event]) -> DecidingHand | None:
    """`endings` are the showdowns and walkovers, in order."""
    result, [winner] = as_it_stands(table), winners_of(table)
    all_there = [ending.deal for ending in endings] == list(range(1, len(endings) + 1))
    if len(endings) < 2 or not all_there or any(ending.told for ending in endings):
        return None
    if result.standings[winner].unit == "credit":
        return _biggest_pot(winner, endings, _margin(winner, result))
    if result.standings[winner].gain is not None:  # With unequal purses, most chips is no lead.
        return None
    return _ahead_for_good(winner, endings)


def winnings(ending: Event) -> Counter[int]:
    """By seat. In Kessel, a pot is all the chips that the round had at stake."""
    won: Counter[int] = Counter()
    if ending.kind == "walkover" and ending.seat is not None:
        won[ending.seat] = ending.amount
    for paid in (part for part in ending.parts if part.kind == "pay"):
        won.update(dict.fromkeys(paid.seats, paid.amount // len(paid.seats)))
    staked = sum(h.chips.back + h.chips.lost + h.chips.taxed for h in ending.hands if h.chips)
    won.update({hand.seat: staked for hand in ending.hands if hand.won and hand.chips})
    return +won


def _margin(winner: int, result: Result) -> int:
    scores = [each.held if each.gain is None else each.gain for each in result.standings]
    return scores.pop(winner) - max(scores)


def _biggest_pot(winner: int, endings: Sequence[Event], margin: int) -> DecidingHand | None:
    """Only if the runner-up would have caught the winner by taking it instead."""
    ending = max(reversed(endings), key=lambda ending: winnings(ending)[winner])
    pot = winnings(ending)[winner]
    if not pot or 2 * pot < margin:
        return None
    return DecidingHand(winner, ending.deal, pot, _winning_hand(winner, ending))


def _ahead_for_good(winner: int, endings: Sequence[Event]) -> DecidingHand | None:
    found = None
    for ending, scores in zip(endings, _scores_after_each(endings), strict=True):
        rivals = (score for seat, score in scores.items() if seat != winner)
        if scores[winner] <= max(rivals, default=0):
            found = None
        elif found is None:
            found = DecidingHand(winner, ending.deal, 0, _winning_hand(winner, ending))
    return found


def _scores_after_each(endings: Sequence[Event]) -> Iterator[Counter[int]]:
    """Each seat's chips, or with no betting the hands that it has won."""
    wins: Counter[int] = Counter()
    for ending in endings:
        wins = wins + Counter(ending.winners)
        chips = Counter({hand.seat: hand.chips.stock for hand in ending.hands if hand.chips})
        yield chips or wins


def _winning_hand(seat: int, ending: Event) -> Shown | None:
    return next((hand for hand in ending.hands if hand.seat == seat and hand.won), None)
