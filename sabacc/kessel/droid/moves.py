"""What each move with the cards or the dice is worth to the hard droid."""

from collections.abc import Callable
from functools import cached_property
from math import prod

from sabacc.kessel.droid.odds import Deck, deck_of, odds_for
from sabacc.kessel.droid.outlook import Outlook, outlook_of
from sabacc.kessel.droid.plan import Plan, plan_for
from sabacc.kessel.droid.reveal import Purse
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.hands import Values, swapped
from sabacc.kessel.kits import SIDES, Cards
from sabacc.moves import Move


class Moves:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.outlook = seat, outlook_of(seat)
        self.purse = Purse(seat.stock, seat.pot)

    def best(self, stubbornness: float = 0) -> str:
        """`stubbornness` is taken from the value of standing, unless on a pair."""
        values = {key: value for key, value in self._values().items() if key in self.seat.offers}
        if stand := values.get("stand"):  # Pay for no card that makes next to no difference.
            values["stand"] += 0.002 * stand * max(1 - stand, 0)
            if stubbornness and not self.outlook.odds.paired(self.seat.hand):
                values["stand"] -= stubbornness
        return max(values, key=lambda key: round(values[key], 9))

    def weigh(self, move: Move) -> float | None:
        return self._values().get(move.key)

    def actions(
        self, plan: Plan, hand: Values, purse: Purse, later: int, *, free: bool = False
    ) -> dict[str, float]:
        """The chance of winning the match after standing, and after each draw."""
        seat, values = self.seat, {"stand": self.standing(plan, purse, later)(hand)}
        if (purse.stock or free) and "embargoed" not in seat.view.seats[seat.number].status:
            paid = purse if free else purse.paying()
            for side in SIDES:
                taken = swapped(hand, side, seat.discards[side][-1].value)
                values[f"take:{side}"] = plan.holding(taken, paid, later)
                values[f"draw:{side}"] = plan.drawing(hand, side, self.unseen[side], paid, later)
        return values

    def under(self, token: str) -> Outlook:
        """The outlook once this token has changed the ranking."""
        effects = self.seat.effects.after(token)
        return self.outlook._replace(odds=odds_for(self.seat.facts.kit, effects))

    @cached_property
    def ends_on_a_stand(self) -> float:
        """The chance that this turn is the round's last, if the droid stands."""
        seat = self.seat
        if not seat.later or not seat.options.early_end:
            return not seat.later
        return prod(map(self._stands, seat.rivals))

    def _stands(self, rival: int) -> float:
        seat = self.seat
        if rival not in seat.facts.to_act:
            return seat.standing(rival)
        if not seat.view.seats[rival].stack:
            return 1
        bluffs = self.outlook.rivals[seat.rivals.index(rival)].reading.bluffs
        return 0.9 if seat.standing(rival) else 0.35 + 0.65 * bluffs

    def standing(self, plan: Plan, purse: Purse, later: int) -> Callable[[Values], float]:
        """What it is worth to stand on each hand."""
        ends, outlook, at_once = self.ends_on_a_stand, plan.outlook, plan
        # If the round ends at once, no rival draws again or plays a later token. That needs a
        # second plan, which is made only if the end is certain or tokens make its timing matter.
        if later and (ends == 1 or (ends and (outlook.spoiler or outlook.can_exchange))):
            rivals = tuple(r._replace(reading=r.reading.standing(r.stock)) for r in outlook.rivals)
            spoiler = 0 if outlook.acts_last else outlook.spoiler
            at_once = plan_for(outlook._replace(rivals=rivals, spoiler=spoiler))
        audit = 0 if not purse.stock or (ends == 1 and outlook.acts_last) else outlook.audit

        def holding(hand: Values, purse: Purse) -> float:
            over = at_once.holding(hand, purse, 0)
            if ends == 1:
                return over
            return ends * over + (1 - ends) * plan.holding(hand, purse, later)

        def value(hand: Values) -> float:
            spared = holding(hand, purse)
            if not audit:
                return spared
            return audit * holding(hand, purse.after_audit()) + (1 - audit) * spared

        return value

    @cached_property
    def unseen(self) -> list[Deck]:
        seat, decks = self.seat, []
        known = [card for rival in seat.rivals for card in seat.view.seats[rival].known]
        for side in SIDES:
            left = list(seat.facts.kit.faces[side])
            if isinstance(seat.facts.kit, Cards):
                for card in (*seat.cards, *seat.discards[side], *known):
                    if card in left and len(left) > 1:
                        left.remove(card)
            decks.append(deck_of([card.value for card in left]))
        return decks

    def plan(self, key: str = "") -> Plan:
        picks_prime = self.seat.view.phase == "prime"
        return plan_for(self.under(key.replace("die", "prime")) if picks_prime else self.outlook)

    def _values(self) -> dict[str, float]:
        seat = self.seat
        if seat.view.phase == "draw":
            free = seat.facts.free_draw
            return self.actions(self.plan(), seat.hand, self.purse, seat.later, free=free)
        turns = {"discard": seat.later, "prime": 1}.get(seat.view.phase, 0)
        choices = seat.choices().items()
        return {key: self.plan(key).holding(hand, self.purse, turns) for key, hand in choices}
