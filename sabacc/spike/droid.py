"""Droids for Corellian Spike."""

from collections import Counter
from random import Random

from sabacc.advice import Advice, Level, percent
from sabacc.betting import droid as betting
from sabacc.cards import without
from sabacc.decks import DECKS
from sabacc.moves import Move
from sabacc.spike import hands, odds
from sabacc.spike.game import SpikeFacts
from sabacc.spike.odds import Values
from sabacc.spike.options import SpikeOptions
from sabacc.view import View
from sabacc.words import signed


def advise(view: View, level: Level, random: Random) -> Advice:
    seat = _Seat(view)
    if betting.is_betting(view):
        chance = seat.chance() if level == "hard" else seat.hunch()
        return betting.bet(view, level, random, chance)
    if level == "hard":
        return seat.blind_by_the_odds() if seat.field.blind else seat.by_the_odds()
    sharp = level == "normal"
    if seat.field.blind:
        return Advice(seat.blind_by_eye(content=3 if sharp else 7, sharp=sharp))
    return Advice(Move(seat.by_eye(content=2 if sharp else 5, sharp=sharp)))


class _Seat:
    def __init__(self, view: View) -> None:
        assert view.hand and isinstance(view.options, SpikeOptions)
        assert isinstance(view.facts, SpikeFacts)
        self.view, self.options, self.facts = view, view.options, view.facts
        self.cards = view.hand.cards
        self.hand: Values = tuple(sorted(card.value for card in self.cards))
        self.discards = view.piles[-1].face_up or ()
        self.keys = [offer.key for offer in view.offers]
        positive_wins = self.options.positive_wins or self.options.ranking != "closest"
        blind = self.options.preset == "galaxys-edge"
        rivals = betting.rivals(view)
        self.field = odds.Field(rivals, self.facts.actions_on_hand, positive_wins, blind)

    def _rests(self) -> dict[str, Values]:
        """By a card's place in the hand: what is left without it."""
        values = [card.value for card in self.cards]
        return {str(at): tuple(sorted(without(values, at))) for at in range(len(values))}

    def _kept(self) -> dict[str, Values]:
        """After a draw: the hand that each choice leaves."""
        return {f"discard:{at}": rest for at, rest in self._rests().items()} | {"keep": self.hand}

    def _blind_moves(self) -> tuple[dict[Move, Values], dict[Move, Values]]:
        """The hand that each sure move leaves, and the hand that each gain adds a card to."""
        rests = self._rests()
        sure, gains = {Move("stand"): self.hand}, {}
        if "swap" in self.keys:
            top = self.discards[-1].value
            sure |= {Move("swap", (at,)): odds.with_card(rest, top) for at, rest in rests.items()}
        if "draw" in self.keys:
            gains = {Move("draw"): self.hand} | {
                Move("replace", (at,)): r for at, r in rests.items()
            }
        return sure, gains

    # Easy and normal look at the total and nothing else.

    def hunch(self) -> float:
        now = odds.holding(self.hand, 0, self.field._replace(actions=1))
        return self._through_shifts(now, self.facts.actions_left + 1)

    def by_eye(self, content: int, sharp: bool) -> str:
        if "keep" in self.keys:
            kept = self._kept()
            return min(kept, key=lambda key: odds.distance(kept[key]))
        distance = odds.distance(self.hand)
        if sharp and "take" in self.keys:
            taken = abs(sum(self.hand) + self.discards[-1].value)
            if taken < distance and taken <= content:
                return "take"
        return "draw" if distance > content and "draw" in self.keys else "stand"

    def blind_by_eye(self, content: int, sharp: bool) -> Move:
        sure, gains = self._blind_moves()
        best = min(sure, key=lambda move: odds.distance(sure[move])) if sharp else Move("stand")
        if odds.distance(sure[best]) <= content or not gains:
            return best
        return min(gains, key=lambda move: odds.distance(gains[move]))

    # Hard works from the odds.

    def _through_shifts(self, chance: float, rolls: int) -> float:
        lasts = (1 - betting.SHIFT) ** rolls
        return lasts * chance + (1 - lasts) / (self.field.rivals + 1)

    def chance(self) -> float:
        draws = min(self.facts.actions_left, 2)
        # Looking two draws ahead is enough, so long as the rivals are given no more.
        actions = self.field.actions - (self.facts.actions_left - draws)
        held = odds.holding(self.hand, draws, self.field._replace(actions=actions))
        return self._through_shifts(held, self.facts.rolls_left)

    def by_the_odds(self) -> Advice:
        later = min(self.facts.actions_left - 1, 1)
        if "keep" in self.keys:
            kept = self._kept()
            chances = {key: odds.holding(left, later, self.field) for key, left in kept.items()}
            key = max(kept, key=lambda k: (chances[k], hands.score_values(kept[k], self.options)))
            return self._say(Move(key), chances[key], f"That leaves {signed(sum(kept[key]))}")

        unseen = self._unseen()
        chances = {"stand": odds.holding(self.hand, later, self.field)}
        if "take" in self.keys:
            chances["take"] = odds.taking(self.hand, self.discards[-1].value, later, self.field)
        if "draw" in self.keys and odds.distance(self.hand):
            chances["draw"] = odds.drawing(self.hand, unseen, later, self.field)
        key = max(chances, key=lambda k: round(chances[k], 9))
        if key == "stand":
            return self._say(Move(key), chances[key], "No card is likely to improve on this")
        if key == "take":
            best = self._nearest(self.discards[-1].value)
            return self._say(Move(key), chances[key], f"That card can make {signed(best)}")
        better = sum(p for v, p in unseen.items() if abs(self._nearest(v)) < abs(sum(self.hand)))
        return self._say(
            Move(key), chances[key], f"{better:.0%} of the unseen cards get you closer"
        )

    def blind_by_the_odds(self) -> Advice:
        later, unseen = min(self.facts.actions_left - 1, 1), self._unseen()
        sure, gains = self._blind_moves()
        chances = {move: odds.holding(hand, later, self.field) for move, hand in sure.items()}
        chances |= {m: odds.gaining(hand, unseen, later, self.field) for m, hand in gains.items()}
        move = max(chances, key=lambda m: round(chances[m], 9))
        why = f"That leaves {signed(sum(sure[move]))}" if move in sure else "Try for a better card"
        return self._say(move, chances[move], why)

    def _nearest(self, value: int) -> int:
        more = odds.with_card(self.hand, value)
        totals = [sum(hand) for hand in (more, *odds.less_one(more))]
        return min(totals, key=lambda total: (abs(total), total < 0))

    def _unseen(self) -> dict[int, float]:
        others = (seat for n, seat in enumerate(self.view.seats) if n != self.view.seat)
        seen = (*self.cards, *self.discards, *(card for seat in others for card in seat.known))
        deck = Counter(card.value for card in DECKS[self.options.deck])
        left = deck - Counter(card.value for card in seen) or deck
        size = left.total()
        return {value: copies / size for value, copies in left.items()}

    def _say(self, move: Move, chance: float, why: str) -> Advice:
        wins = percent(self._through_shifts(chance, self.facts.rolls_left))
        return Advice(move, f"{why}, for about a {wins} chance of winning the hand.")
