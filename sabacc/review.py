"""The decisions of a match in which the hard droid would have done otherwise, and it mattered.

A decision is judged from its seat's view alone, so neither hidden cards nor luck count.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import sqrt

from sabacc.advice import Advice
from sabacc.betting.droid import score
from sabacc.betting.droid.odds import Forecast
from sabacc.betting.droid.reading import is_betting, rivals
from sabacc.droids import droid
from sabacc.moves import Move, Offer
from sabacc.view import View

LEAST_LOSS = 0.05  # of the pot, or of the player's credits if those are fewer
LEAST_LOSS_FOR_CHIPS = 0.015  # Kessel's droid estimates the match, which one move changes less.
SECOND_MATTERS = 0.2  # of the first's weight
# The droid mixes its bets. One is sound if it makes `FAIR` like it in `SAMPLES` tries.
SAMPLES, FAIR = 60, 2
LIKE_IN_SIZE = 4  # A bet is like one of the droid's up to this many times its size.
# How much an estimate counts. A discard's outcome was in plain sight, and a token can wait a turn.
TRUST_IN_DISCARD, TRUST_IN_TOKEN = 2, 0.5
MISSED_VALUE = 0.3  # the share of a hand's edge that a bet would have been paid for


@dataclass(frozen=True, slots=True)
class Mistake:
    view: View
    played: Move
    advice: Advice
    loss: float  # of the chance of winning or of the pot

    @property
    def stake(self) -> float:
        """The pot with the move's credits in it, as a share of all that the player had."""
        view = self.view
        if view.pot is None or view.seat is None:
            return 1
        me = view.seats[view.seat]
        return (score.contested(view) + _put_in(view, self.played)) / max(me.stack + me.staked, 1)

    @property
    def weight(self) -> float:
        """The stake counts by its root, so that a big pot does not put a doubt before a blunder."""
        return _trust(self.view, self.advice) * self.loss * sqrt(self.stake)


def review(decisions: Iterable[tuple[View, Move]]) -> list[Mistake]:
    """At most two, worst first. They are of different hands, where one slip leads to the next."""
    found = filter(None, (judge(view, move) for view, move in decisions))
    ranked = sorted(found, key=lambda mistake: -mistake.weight)
    if not ranked:
        return []
    worst = ranked[0]
    others = (m for m in ranked if m.view.deal != worst.view.deal)
    return [worst, *[m for m in others if m.weight >= SECOND_MATTERS * worst.weight][:1]]


def judge(view: View, played: Move) -> Mistake | None:
    """None for a move that is sound, or nearly so, or that the droid has no way to weigh."""
    found = _judge_bet(view, played) if is_betting(view) else _judge_cards(view, played)
    least = LEAST_LOSS_FOR_CHIPS if view.unit == "chip" else LEAST_LOSS
    return found if found and found.loss * max(found.stake, 1) >= least else None


def _judge_cards(view: View, played: Move) -> Mistake | None:
    offer, hard = _offer_of(view, played), droid("hard", 0)
    if offer.token:  # The droid weighs a token only when it means to play it.
        return None
    advised = [hard.advise(view)]
    if _offer_of(view, advised[0].move).token:  # The cards may have been misplayed too.
        cards = tuple(other for other in view.offers if not other.token)
        advised.append(hard.advise(replace(view, offers=cards)))
    found = []
    for advice in advised:
        if weigh := advice.weigh:
            best, chosen = weigh(advice.move), 0 if offer.verb == "fold" else weigh(played)
            if best is not None and chosen is not None:
                found.append(Mistake(view, played, advice, best - chosen))
    return max(found, key=lambda mistake: mistake.loss, default=None)


def _trust(view: View, advice: Advice) -> float:
    if _offer_of(view, advice.move).token:
        return TRUST_IN_TOKEN
    return TRUST_IN_DISCARD if view.phase == "discard" else 1


def _judge_bet(view: View, played: Move) -> Mistake | None:
    hard, others, alike = droid("hard", 0), list[Advice](), 0
    for _ in range(SAMPLES):
        advice = hard.advise(view)
        if not _is_like(view, played, advice.move):
            others.append(advice)
        elif (alike := alike + 1) == FAIR:
            return None
    [(key, _)] = Counter(advice.move.key for advice in others).most_common(1)
    [(usual, _)] = Counter(a.move for a in others if a.move.key == key).most_common(1)
    advice = next(advice for advice in others if advice.move == usual)
    return Mistake(view, played, advice, _loss_by_bet(view, played, advice))


def _is_like(view: View, played: Move, other: Move) -> bool:
    return played.key == other.key and _put_in(view, played) <= LIKE_IN_SIZE * _put_in(view, other)


def _offer_of(view: View, move: Move) -> Offer:
    return next(offer for offer in view.offers if offer.key == move.key)


def _put_in(view: View, move: Move) -> int:
    offer = _offer_of(view, move)
    if offer.amount and move.amount:
        return offer.cost + move.amount - offer.amount.least
    return offer.cost


def _is_safe_without(view: View, credits: int) -> bool:
    """Whether the match would still be won if the seat lost that much more in this hand."""
    seats = [
        shown._replace(stack=shown.stack - credits) if seat == view.seat else shown
        for seat, shown in enumerate(view.seats)
    ]
    return score.is_won(replace(view, seats=tuple(seats), pot=(view.pot or 0) + credits))


def _loss_by_bet(view: View, played: Move, advice: Advice) -> float:
    """A rough share of the pot, from the chance that the droid gives its own hand."""
    pot, owed, put_in = score.contested(view), view.offers[0].cost, _put_in(view, played)
    risked = put_in / max(pot + put_in, 1)
    if not isinstance(advice, Forecast) or advice.odds is None:  # The match was safe.
        return 0 if _is_safe_without(view, put_in) else risked / 2
    wins, even = advice.odds.wins, 1 / (rivals(view) + 1)
    if played.key == "fold":
        given_up = wins if score.fold_loses(view) else wins - owed / max(pot + owed, 1)
        return given_up * max(wins / even, 1)  # A good hand would have won later bets too.
    if advice.move.key == "fold":
        return risked - wins
    if put_in < _put_in(view, advice.move):
        return MISSED_VALUE * (wins - even)
    if_called = wins * (1 - risked / 2)  # The greater the bet, the better the hands that call it.
    return risked * (max(even, put_in / max(pot + 2 * put_in, 1)) - if_called)
