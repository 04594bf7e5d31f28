"""The chance of winning the match from each way to play a round, by expectimax to its reveal.

Rivals are not simulated: each is a spread of likely hands, and a threat of tokens.
"""

from functools import lru_cache

from sabacc.kessel.droid.odds import Deck
from sabacc.kessel.droid.outlook import Outlook
from sabacc.kessel.droid.reveal import Purse, Reveal
from sabacc.kessel.hands import Values

_EXCHANGED = (4, 4)  # as good as any hand, to a player who can still exchange it for a rival's


class Plan:
    """In every method, `turns` is how many the player has still to take in this round."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.reveal = outlook, Reveal(outlook)
        self._values: dict[tuple[Purse, int], dict[Values, float]] = {}

    def holding(self, hand: Values, purse: Purse, turns: int) -> float:
        if not turns:
            return self.reveal.worths(purse)[hand]
        values = self._values.setdefault((purse, turns), {})
        if hand not in values:
            worths = self.reveal.worths(purse)
            value = self._turn(hand, purse, turns) if purse.stock else worths[hand]
            if self.outlook.can_exchange:
                value = max(value, worths[_EXCHANGED])
            values[hand] = values[hand[::-1]] = value
        return values[hand]

    def drawing(self, hand: Values, side: int, deck: Deck, purse: Purse, turns: int) -> float:
        """The purse and the turns are those left after this draw."""
        old = self.holding(hand, purse, turns)
        made = self._keeping(hand[1 - side], deck, purse, turns)
        return sum([p * max(old, new) for new, p in zip(made, deck.values(), strict=True)])

    def _keeping(self, kept: int, deck: Deck, purse: Purse, turns: int) -> list[float]:
        if turns:
            return [self.holding((kept, value), purse, turns) for value in deck]
        worths = self.reveal.worths(purse)
        return [worths[kept, value] for value in deck]

    def _turn(self, hand: Values, purse: Purse, turns: int) -> float:
        """Stand for good or draw blind, unless the discard that then lies there is better."""
        outlook, paid = self.outlook, purse.paying()
        best = self.reveal.worths(purse)[hand]
        if outlook.audit and not purse.audited and (turns > 1 or not outlook.acts_last):
            best += outlook.audit * (self.reveal.worths(purse.after_audit())[hand] - best)
        deck, old = outlook.odds.deck, self.holding(hand, paid, turns - 1)
        sides = [
            list(zip(self._keeping(kept, deck, paid, turns - 1), deck.values(), strict=True))
            for kept in hand
        ]
        for made in sides:
            best = max(best, old + sum([p * (new - old) for new, p in made if new > old]))
        gains = sum([p * (new - best) for made in sides for new, p in made if new > best])
        return best + 0.85 * gains  # Both discards may be good, and only one can be taken.


@lru_cache(maxsize=16)
def plan_for(outlook: Outlook) -> Plan:
    """Cached, since a draw and its discard, or a token and the next move, mostly share a plan."""
    return Plan(outlook)
