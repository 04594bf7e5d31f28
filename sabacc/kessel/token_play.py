"""When the hard droid spends a shift token."""

from sabacc.advice import Advice
from sabacc.kessel import odds
from sabacc.kessel.kits import SYLOP
from sabacc.kessel.seat import Seat
from sabacc.moves import Move, Offer

_FAVOURITES = (
    "general-audit",
    "target-audit",
    "general-tariff",
    "target-tariff",
    "direct-transaction",
)
_TAXES = {"general-tariff": 1, "general-audit": 2, "target-tariff": 2, "target-audit": 3}
_REFUNDS = {"refund": 2, "extra-refund": 3}
_TABLE = ("markdown", "major-fraud", "cook-the-books", "sylop-six")


def favourites(seat: Seat) -> Advice:
    pick = seat.offers["tokens"].pick
    assert pick is not None
    keys = [key for key in _FAVOURITES if key in {choice.key for choice in pick.choices}]
    return Advice(Move("tokens", tuple(keys[: pick.most])), "Taxes take chips whatever you hold.")


def best_token(seat: Seat) -> Advice | None:
    offers = [offer for offer in seat.offers.values() if offer.key.startswith("token:")]
    if not offers:
        return None
    judge = _Judge(seat)
    gains = {move: judge.gain(move) for offer in offers for move in _moves(offer)}
    move = max(gains, key=lambda m: gains[m] - judge.price(m))
    if gains[move] <= judge.price(move):
        return None
    return Advice(move, f"Played now, it is worth about {gains[move]:.1f} chips to you.")


def _moves(offer: Offer) -> list[Move]:
    if offer.pick:
        return [Move(offer.key, (choice.key,)) for choice in offer.pick.choices]
    return [Move(offer.key)]


class _Judge:
    """Values in the droid's own chips. A rival's chip counts for a share of one."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.share = 1 / len(seat.rivals)
        self.open = [r for r in seat.rivals if "immune" not in seat.view.seats[r].tags]
        self.base = self._best(seat.plan, seat.stock, seat.pot)

    def _best(self, plan: odds.Plan, stock: int, pot: int, free: bool = False) -> float:
        return max(self.seat.actions(plan, self.seat.hand, stock, pot, free).values())

    def price(self, move: Move) -> float:
        """What the token may fetch later. That is little, if there may be no later."""
        key = move.key.removeprefix("token:")
        if self.base < 1:
            return 0.02
        if key in _TAXES:
            reach = self.share if move.picks else 1 if key == "general-tariff" else 0.6
            return 0.9 * _TAXES[key] * reach
        return 1.5 if key == "direct-transaction" else 0.7 if key in _REFUNDS else 0.3

    def gain(self, move: Move) -> float:
        seat, key = self.seat, move.key.removeprefix("token:")
        plan, stock, pot = seat.plan, seat.stock, seat.pot
        targets = [int(target) for target in move.picks]
        if key in _TAXES:
            victims = targets or [r for r in self.open if "tariff" in key or seat.standing(r)]
            return self.share * sum(self._harm(victim, _TAXES[key]) for victim in victims)
        if key in _REFUNDS:
            chips = min(pot, _REFUNDS[key])
            return self._best(plan, stock + chips, pot - chips) - self.base
        if key in _TABLE:
            return self._best(seat.plan_for(seat.effects.after(key)), stock, pot) - self.base
        if key == "free-draw":
            return self._best(plan, stock, pot, free=True) - self.base
        if key == "embezzlement":
            chips = sum(seat.view.seats[rival].staked > 0 for rival in self.open)
            return self._best(plan, stock, pot + chips) - self.base + chips * self.share / 3
        if key == "direct-transaction":
            likely = odds.likely_hands(seat.read(targets[0]), plan.outlook.deck, seat.effects)
            mine = sum(p * plan.holding(hand, stock, pot, 0) for hand, p in likely)
            # They are left with this hand, which hurts most when they cannot mend it.
            theirs = (mine - plan.holding(seat.hand, stock, pot, 0)) / (1 + seat.later)
            return mine - self.base + theirs * self.share
        return self._by_rule_of_thumb(key, targets)

    def _harm(self, victim: int, tax: int) -> float:
        stack = self.seat.view.seats[victim].stack
        chips = min(stack, tax) * (1 if self.seat.options.token_tax == "destroyed" else 0.6)
        # Leaving someone nothing to draw with is worth more, and so is reining in the leader.
        return chips + (0 < stack <= tax) + stack / 100

    def _by_rule_of_thumb(self, key: str, targets: list[int]) -> float:
        seat = self.seat
        chance = seat.plan.chance(seat.hand)
        if key == "exhaustion":
            content = seat.read(targets[0]).settled == odds.SETTLED
            return content * (1.5 * self.share + 0.3) / (1 + 2 * seat.later)
        if key == "prime-sabacc":
            paired = seat.hand[0] == seat.hand[1] or max(seat.hand) == SYLOP
            return paired * (1 - chance) * (seat.pot + 2) * 11 / 36
        armed = any("token" in tag for r in seat.rivals for tag in seat.view.seats[r].tags)
        if key == "immunity":
            return armed * (0.4 * chance + 0.2 * seat.later)
        after = [r for r in seat.rivals if r > (seat.view.seat or 0)] or seat.rivals
        return 0.4 * (after[0] in self.open and not seat.standing(after[0]))  # Embargo
