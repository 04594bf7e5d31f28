"""Droids for Coruscant Shift. The hard one tries each selection against sampled shifts."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from sabacc.advice import Advice, Level, Style, sometimes
from sabacc.betting.droid import casual, hard
from sabacc.betting.droid.odds import Odds
from sabacc.betting.droid.reading import Reading, is_betting, rivals
from sabacc.cards import Card, total
from sabacc.chance import Chance
from sabacc.coruscant import hands
from sabacc.coruscant.hands import DECK, HAND, SILVER, Target
from sabacc.moves import Move
from sabacc.sentences import Sentence
from sabacc.view import View

_TUNING = casual.Tuning(bets=0.35, raises=0.42, all_in=0.62, size=0.5)
_SAMPLES = 96
# How the hard droid's own selections end: the distance from the target, and the cards in suit.
_DISTANCES = (0.68, 0.20, 0.05, 0.03, 0.02, 0.01)
_SUITS = (0.07, 0.42, 0.37, 0.12, 0.02, 0.0)


def advise(view: View, level: Level, style: Style, random: Random) -> Advice:
    assert view.hand and isinstance(view.in_force, Target)
    target, kept = view.in_force, view.hand.kept
    locked, free, against = view.hand.cards[:kept], view.hand.cards[kept:], rivals(view)

    def chance(picks: Sequence[int], to_come: int) -> float:
        cards = [*locked, *(free[at] for at in picks)]
        return _chance(total(cards) - target.number, target.suits(cards), to_come, against)

    if is_betting(view):
        if level == "hard":
            return hard.bet(view, style, random, read(view), _prospect(view, against))
        return casual.bet(view, level, style, random, _prospect(view, against), _TUNING)
    if level == "hard" and not locked:
        picks = max(hands.subsets(HAND, 1), key=lambda picks: chance(picks, HAND - len(picks)))
    elif level == "easy":
        picks = hands.best_addition(locked, free[:2], target)  # It looks at only two cards.
    else:
        picks = hands.best_addition(locked, free, target)
        if not locked and len(picks) > 1 and sometimes(style.fidget, random):
            picks = picks[:-1]  # It lets a good card go, to see what the shift brings.
    move = Move("lock", tuple(map(str, picks))) if picks else Move("stand")
    if level != "hard":
        return Advice(move)
    estimate = chance(picks, 0 if locked else HAND - len(picks))
    odds = Odds.of(view, read(view), estimate, "settle" if locked else "draw")
    advice = odds.advice(move, Sentence("That selection wins about {chance} of the time."))
    return advice.weighing(
        lambda other: chance([*map(int, other.picks)], 0 if locked else HAND - len(other.picks))
    )


def read(view: View) -> Reading:
    # Whoever locks more cards has more of them in suit, as a rule.
    shown = tuple(min(max(seat.locked - 2, 0), 2) for seat in view.seats)
    return Reading("coruscant-shift", view.round - 1, False, round(_prospect(view, 1), 6), shown)


def _prospect(view: View, against: int) -> float:
    """The chance that the locked cards, with the best additions, beat so many rivals."""
    assert view.hand and isinstance(view.in_force, Target)
    target, kept, shifted = view.in_force, view.hand.kept, view.round > 1
    cards, free = list(view.hand.cards[:kept]), view.hand.cards[kept:]
    if shifted:
        cards += [free[at] for at in hands.best_addition(cards, free, target)]
    to_come = 0 if shifted else HAND - kept
    return _chance(total(cards) - target.number, target.suits(cards), to_come, against)


@cache
def _shifts(size: int) -> list[dict[int, int]]:
    """For each sample of new cards: every total that they can add, with its most cards in suit."""
    chance, deck, target = Chance.from_seed(size), list(DECK), Target(0, SILVER[0])
    samples: list[Sequence[Card]] = []
    while len(samples) < _SAMPLES:
        chance.shuffle(deck)
        samples += [deck[at : at + size] for at in range(0, len(deck) - HAND, HAND)]
    found = []
    for cards in samples:
        sums = {0: 0}
        for card in cards:
            for added, suits in list(sums.items()):
                more = suits + target.suits([card])
                sums[added + card.value] = max(sums.get(added + card.value, 0), more)
        found.append(sums)
    return found


@cache
def _endings(miss: int, to_come: int) -> Counter[tuple[int, int]]:
    return Counter(
        min((abs(miss + added), -suits) for added, suits in sums.items())
        for sums in _shifts(to_come)
    )


@lru_cache(maxsize=8192)
def _chance(miss: int, suits: int, to_come: int, rivals: int) -> float:
    endings, wins = _endings(abs(miss), to_come), 0.0
    for (distance, less), times in endings.items():
        in_suit = suits - less
        level = sum(_DISTANCES[distance : distance + 1]) * (
            sum(_SUITS[:in_suit]) + _SUITS[in_suit] / 2
        )
        wins += times * (sum(_DISTANCES[distance + 1 :]) + level + 0.01 / (1 + distance)) ** rivals
    return min(wins / endings.total(), 1)
