"""How droids bet, given their chance of holding the best hand."""

from random import Random

from sabacc.advice import Advice, Level, percent
from sabacc.moves import Amount, Move
from sabacc.view import View

SHIFT = 1 / 6  # the chance of doubles


def is_betting(view: View) -> bool:
    return view.offers[0].verb == "bet"


def rivals(view: View) -> int:
    return sum(seat.in_hand for seat in view.seats) - 1


def bet(view: View, level: Level, random: Random, chance: float, tell: float = 1) -> Advice:
    """Against a bet, the hard droid raises its chance to the power of `tell`."""
    assert view.seat is not None
    me = view.seats[view.seat]
    top = max(seat.staked for seat in view.seats)
    stay, more = view.offers[:2]
    owed = 0 if stay.key == "check" else min(max(top - me.staked, 1), me.stack)
    pot = sum(min(seat.staked, me.staked + owed) for seat in view.seats)
    # 0 for an average hand at this table, and 1 for one that is well worth backing.
    even = 1 / (rivals(view) + 1)
    room = min(1 - even, 2 * even)
    edge = min((chance - even) / room, 1)

    def put_in(share_of_pot: float, reason: str = "") -> Advice:
        assert more.amount is not None
        return Advice(Move(more.key, amount=_size(more.amount, pot + owed, share_of_pot)), reason)

    stay_in, fold = Move(stay.key), Move("fold")
    if level == "easy":
        if more.amount and not owed and random.random() < (0.4 if edge > 0 else 0.1):
            return put_in(0)
        scared = owed and edge < 0.1 and (owed > pot / 3 or random.random() < 0.35)
        return Advice(fold if scared else stay_in)
    if level == "normal":
        bluff = not owed and random.random() < 0.06
        if more.amount and (edge > (0.6 if owed else 0.25) or bluff):
            return put_in(0.5)
        return Advice(fold if owed and edge < owed / (pot + owed) - 0.45 else stay_in)

    odds = f"This hand wins about {percent(chance)} of the time"
    if not owed:
        if more.amount and edge > 0.12:
            return put_in(0.4 + edge, f"{odds}: make them pay to stay in.")
        if more.amount and rivals(view) <= 2 and random.random() < 0.2:
            return put_in(0.7, f"{odds}, but a bluff now and then keeps them guessing.")
        return Advice(stay_in, f"{odds}: see more for free.")
    # Whoever bets tends to have something, and more so the more they bet. A wild bet says less.
    size = owed / max(pot - owed, 1)
    wary = (chance**tell) ** (1.1 if owed > 5 * (pot - 2 * owed) else 1 + 0.3 * min(size, 1))
    needed = owed / (pot + owed)
    if more.amount and (wary - even) / room > 0.45:
        return put_in(0.8, f"{odds}: it is worth more than this bet.")
    if wary >= needed:
        return Advice(stay_in, f"{odds}, and a call needs {percent(needed)} to pay.")
    return Advice(fold, f"{odds}, less against a bet, and a call needs {percent(needed)} to pay.")


def _size(amount: Amount, pot: int, share: float) -> int:
    return min(max(round(pot * share), amount.least), amount.most)
