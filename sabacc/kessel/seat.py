"""A Kessel view as a droid reads it: what each move is worth in chips."""

from functools import cached_property

from sabacc.advice import percent
from sabacc.kessel import odds
from sabacc.kessel.hands import Effects
from sabacc.kessel.kits import SIDES, Cards
from sabacc.kessel.odds import Values
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import TURNS
from sabacc.kessel.views import KesselFacts
from sabacc.view import View


class Seat:
    def __init__(self, view: View) -> None:
        assert isinstance(view.facts, KesselFacts) and isinstance(view.options, KesselOptions)
        assert view.seat is not None
        self.view, self.facts, self.options = view, view.facts, view.options
        self.hand, self.effects = self.facts.hand, self.facts.effects
        self.stock, self.pot = view.seats[view.seat].stack, view.seats[view.seat].staked
        self.offers = {offer.key: offer for offer in view.offers}
        self.rivals = [n for n, seat in enumerate(view.seats) if seat.in_hand and n != view.seat]
        self.later = TURNS - self.facts.turn  # turns after this one
        self.discards = [pile.face_up for pile in view.piles if pile.face_up is not None]

    def standing(self, rival: int) -> bool:
        return "standing" in self.view.seats[rival].tags

    def read(self, rival: int) -> odds.Rival:
        shown, suits = self.view.seats[rival], [faces[0].suit for faces in self.facts.kit.faces]
        content = self.standing(rival) and shown.stack > 0
        to_come = min(self.later + (rival in self.facts.to_act), shown.stack)
        known = {card.suit: card.value for card in shown.known} if content or not to_come else {}
        settled = odds.SETTLED if content else min(shown.staked + to_come, odds.SETTLED - 1)
        return odds.Rival(settled, tuple(known.get(suit, 0) for suit in suits))

    def plan_for(self, effects: Effects) -> odds.Plan:
        rivals = tuple(sorted(map(self.read, self.rivals)))
        deck = odds.deck_of([card.value for card in self.facts.kit.faces[0]])
        refund_one = self.options.losing_pair == "refund-one"
        return odds.Plan(odds.Outlook(rivals, deck, self.effects, effects, refund_one))

    @cached_property
    def plan(self) -> odds.Plan:
        return self.plan_for(self.effects)

    def taking(self, side: int) -> Values:
        return odds.swapped(self.hand, side, self.discards[side][-1].value)

    def choices(self) -> dict[str, Values]:
        """After a draw or a roll: the hand that each answer leaves."""
        side, drawn = self.facts.side, self.facts.drawn
        if drawn:
            return {"keep-old": self.hand, "keep-new": odds.swapped(self.hand, side, drawn)}
        if self.facts.phase == "prime":
            return dict.fromkeys(self.offers, self.hand)
        return {key: odds.swapped(self.hand, side, int(key[-1])) for key in self.offers}

    def unseen(self, side: int) -> odds.Deck:
        left = list(self.facts.kit.faces[side])
        if isinstance(self.facts.kit, Cards):
            assert self.view.hand is not None
            known = (card for rival in self.rivals for card in self.view.seats[rival].known)
            for card in (*self.view.hand.cards, *self.discards[side], *known):
                if card in left and len(left) > 1:
                    left.remove(card)
        return odds.deck_of([card.value for card in left])

    def actions(
        self, plan: odds.Plan, hand: Values, stock: int, pot: int, free: bool
    ) -> dict[str, float]:
        """The expected chips after standing, and after each draw."""
        values = {"stand": plan.holding(hand, stock, pot, self.later)}
        if (stock or free) and not self.facts.embargoed:
            after = (stock, pot, self.later) if free else (stock - 1, pot + 1, self.later)
            for side in SIDES:
                taken = odds.swapped(hand, side, self.discards[side][-1].value)
                values[f"take:{side}"] = plan.holding(taken, *after)
                values[f"draw:{side}"] = plan.drawing(hand, side, self.unseen(side), *after)
        return values

    def values(self) -> dict[str, float]:
        phase, chips = self.facts.phase, (self.stock, self.pot)
        if phase == "act":
            values = self.actions(self.plan, self.hand, *chips, self.facts.free_draw)
            # A draw put off may never come, as when the round ends early. Prefer to make it now.
            values["stand"] -= 0.02 if self.later else 0
            return values
        if phase == "prime":
            plans = {
                key: self.plan_for(self.effects.after(f"prime:{key[-1]}")) for key in self.offers
            }
            return {key: plan.holding(self.hand, *chips, 1) for key, plan in plans.items()}
        draws = self.later if phase == "keep" else 0
        return {key: self.plan.holding(hand, *chips, draws) for key, hand in self.choices().items()}

    def explain(self, key: str) -> str:
        kind, _, rest = key.partition(":")
        now = self.plan.chance(self.hand)
        if kind == "stand":
            return f"This hand wins about {percent(now)} of rounds, and a draw is not worth it."
        if kind == "draw":
            side = int(rest)
            hands = ((odds.swapped(self.hand, side, v), p) for v, p in self.unseen(side))
            better = sum(p for hand, p in hands if self.plan.chance(hand) > now)
            return (
                f"This hand wins about {percent(now)} of rounds, and {better:.0%} of draws beat it."
            )
        if self.facts.phase == "prime":
            chance = self.plan_for(self.effects.after(f"prime:{rest}")).chance(self.hand)
        else:
            chance = self.plan.chance(
                self.taking(int(rest)) if kind == "take" else self.choices()[key]
            )
        return f"That leaves a hand that wins about {percent(chance)} of rounds."
