"""A Kessel view, with the lookups that every level of droid needs."""

from sabacc.kessel.hands import Effects, Values, swapped
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.tokens import TOKENS
from sabacc.kessel.views import KesselFacts
from sabacc.turns import clockwise
from sabacc.view import View


class Seat:
    def __init__(self, view: View) -> None:
        assert isinstance(view.facts, KesselFacts) and isinstance(view.options, KesselOptions)
        assert view.seat is not None and view.hand and isinstance(view.in_force, Effects)
        self.view, self.facts, self.options = view, view.facts, view.options
        self.number, self.cards, self.tokens = view.seat, view.hand.cards, view.hand.tokens
        self.hand, self.effects = self.facts.hand, view.in_force
        self.stock, self.pot = view.seats[view.seat].stack, view.seats[view.seat].staked
        self.offers = {offer.key: offer for offer in view.offers}
        others = clockwise(view.seat, len(view.seats))[1:]
        self.rivals = [number for number in others if view.seats[number].in_hand]
        self.later = view.rounds - view.round  # turns after this one
        self.discards = [pile.face_up for pile in view.piles if pile.face_up is not None]

    def standing(self, number: int) -> bool:
        return "standing" in self.view.seats[number].status

    def immune(self, number: int) -> bool:
        return "immune" in self.view.seats[number].status

    @property
    def faces_tokens(self) -> bool:
        return any(self.view.seats[rival].tokens for rival in self.rivals)

    def exposed_to(self, token: str) -> list[int]:
        """The rivals whom a token would touch, or at whom it could be aimed."""
        aim = TOKENS[token].aim
        rivals = self.rivals[:1] if aim == "left" else self.rivals
        anyone = not aim.endswith("standing")
        return [r for r in rivals if not self.immune(r) and (anyone or self.standing(r))]

    def can_play(self, token: str) -> bool:
        """Whether it holds a token that could touch a rival, now or later in the round."""
        spent = self.facts.kit.open_tokens and self.facts.conduct[self.number].played_token
        return token in self.tokens and not spent and bool(self.exposed_to(token))

    def turns_of(self, rival: int) -> int:
        """How many turns a rival has still to take in this round."""
        return self.later + (rival in self.facts.to_act) if self.view.phase != "imposter" else 0

    def taking(self, side: int) -> Values:
        return swapped(self.hand, side, self.discards[side][-1].value)

    def choices(self) -> dict[str, Values]:
        """After a draw or a roll: the hand that each answer leaves."""
        side, drawn = self.facts.side, self.facts.drawn
        if drawn:
            return {"keep-old": self.hand, "keep-new": swapped(self.hand, side, drawn)}
        if self.view.phase == "prime":
            return dict.fromkeys(self.offers, self.hand)
        return {o.key: swapped(self.hand, side, o.die) for o in self.view.offers if o.die}
