"""The chance of winning the match, from each hand that the player may turn over."""

from functools import lru_cache
from math import exp, prod, sqrt
from typing import NamedTuple

from sabacc.kessel import hands
from sabacc.kessel.droid.odds import Key, Spread
from sabacc.kessel.droid.outlook import Outlook, Rival
from sabacc.kessel.droid.reading import likely_keys
from sabacc.kessel.droid.threats import worth
from sabacc.kessel.hands import Values

_STEEPNESS = 1.4  # of the logistic curve, if each round's loser pays two or three chips
_AUDIT = 3  # the chips that an Audit is assumed to cost
_CHIP = 1e-5  # a tie-break for more chips, so that play stays sensible in a decided match


class Purse(NamedTuple):
    stock: int
    pot: int
    audited: bool = False  # earlier in the plan, which leaves the rivals one token fewer

    def paying(self) -> "Purse":
        return Purse(self.stock - 1, self.pot + 1, self.audited)

    def after_audit(self) -> "Purse":
        return Purse(max(self.stock - _AUDIT, 0), self.pot, audited=True)


def _after_losing(key: Key, stock: int, pot: int, refund_one: bool) -> int:
    if key[0] == hands.NO_PAIR:
        return max(stock - key[1], 0)
    return stock + min(pot, 1) if refund_one else max(stock - 1, 0)


class Reveal:
    """What each hand is worth when the cards are turned over."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, odds = outlook, outlook.odds
        self._keys = [likely_keys(r.reading, outlook.played_for, odds) for r in outlook.rivals]
        # The chips that each rival keeps, by the key that they lose with.
        self._beaten = [{key: self._left(r, key) for key in odds.keys} for r in outlook.rivals]
        self._no_better = [_from_worst_up(keys) for keys in self._keys]
        self.unbeaten = {key: prod(share[key] for share in self._no_better) for key in odds.keys}
        self._won: dict[tuple[int, bool], dict[Key, float]] = {}
        self._lost: dict[tuple[int, bool], float] = {}
        self._worths: dict[Purse, Spread] = {}

    def worths(self, purse: Purse) -> dict[Values, float]:
        if purse not in self._worths:
            odds, spoiler = self._outlook.odds, self._outlook.spoiler
            by_key = self._by_key(purse)
            kept = {
                hand: by_key[ends[0][0]]
                if len(ends) == 1
                else sum([p * by_key[k] for k, p in ends])
                for hand, ends in odds.endings.items()
            }
            if spoiler:
                spoilt = self._spoilt(purse, kept)
                kept = {hand: v - spoiler * max(v - spoilt, 0) for hand, v in kept.items()}
            self._worths[purse] = kept
        return self._worths[purse]

    def _taxed(self, purse: Purse) -> Purse:
        return purse._replace(stock=max(purse.stock - self._outlook.tariff, 0))

    def _spoilt(self, purse: Purse, kept: dict[Values, float]) -> float:
        """The worth of a random hand, after a rival's token has taken the player's good one."""
        stock, pot, audited = self._taxed(purse)
        odds, refund_one = self._outlook.odds, self._outlook.refund_one
        fresh = sum([p * kept[hand] for hand, p in odds.dealt.items()])
        left = ((_after_losing(key, stock, pot, refund_one), p) for key, p in odds.dealt_keys)
        beaten = sum([p * self._losing(chips, audited) for chips, p in left])
        return (fresh + beaten) / 2

    def _by_key(self, purse: Purse) -> dict[Key, float]:
        stock, pot, audited = self._taxed(purse)
        won, found = self._winning(stock + pot, audited), {}
        for key, chance in self.unbeaten.items():
            left = _after_losing(key, stock, pot, self._outlook.refund_one)
            found[key] = chance * won[key] + (1 - chance) * self._losing(left, audited)
        return found

    def _left(self, rival: Rival, key: Key) -> int:
        """A losing rival's chips. One with no pair is assumed to have paid for every draw."""
        draws = rival.reading.draws
        spent = draws if key[0] == hands.NO_PAIR else min(draws, 1)
        return _after_losing(key, rival.stock - spent, rival.pot + spent, self._outlook.refund_one)

    def _winning(self, chips: int, audited: bool) -> dict[Key, float]:
        """The chance of the match after winning the round, by the winning hand's key."""
        if (chips, audited) not in self._won:
            against = []
            for at, rival in enumerate(self._outlook.rivals):
                keys, beaten = self._keys[at], self._beaten[at]
                duels = {n: self._against_one(chips, rival, n, audited) for n in {*beaten.values()}}
                tied = self._against_one(chips, rival, rival.stock + rival.pot, audited)
                worse, found = 0.0, {}
                for key in reversed(keys):
                    share = self._no_better[at][key]
                    found[key] = (worse + keys[key] * tied) / share if share else tied
                    worse += keys[key] * duels[beaten[key]]
                against.append(found)
            self._won[chips, audited] = {
                key: _outlasting_all([found[key] for found in against]) + _CHIP * chips
                for key in self.unbeaten
            }
        return self._won[chips, audited]

    def _losing(self, chips: int, audited: bool) -> float:
        """The chance of the match after losing the round, to any rival with equal odds."""
        if not chips:
            return 0
        if (chips, audited) not in self._lost:
            rivals, against = self._outlook.rivals, []
            for rival, keys, beaten in zip(rivals, self._keys, self._beaten, strict=True):
                left = round(sum([chance * beaten[key] for key, chance in keys.items()]))
                won = self._against_one(chips, rival, rival.stock + rival.pot, audited)
                lost = self._against_one(chips, rival, left, audited)
                against.append(lost + (won - lost) / len(rivals))
            self._lost[chips, audited] = _outlasting_all(against) + _CHIP * chips
        return self._lost[chips, audited]

    def _against_one(self, mine: int, rival: Rival, theirs: int, audited: bool) -> float:
        outlook = self._outlook
        if not theirs:  # If nobody has a chip, the round's winner takes the match.
            return 1
        if not mine:
            return 0
        if outlook.rounds_left == 0:
            return 0.5 if mine == theirs else mine > theirs
        spent = audited * worth("target-audit") / len(outlook.rivals)
        threat = max(rival.threat - spent, 0)
        return _outlasting(mine - threat, theirs - outlook.threat, outlook.rounds_left)


def _from_worst_up(keys: dict[Key, float]) -> dict[Key, float]:
    total, found = 0.0, {}
    for key in reversed(keys):
        total = found[key] = total + keys[key]
    return found


@lru_cache(maxsize=8192)
def _outlasting(mine: float, theirs: float, rounds_left: int | None) -> float:
    """The chance of beating one rival. Both stocks are net of the other's token threat."""
    lead = _STEEPNESS * (_diminished(mine) - _diminished(theirs))
    if rounds_left:
        lead = max(lead, (mine - theirs) * 0.7 / sqrt(rounds_left), key=abs)
    return 1 / (1 + exp(-lead))


def _diminished(chips: float) -> float:
    return sqrt(chips) if chips > 1 else (chips + 1) / 2


def _outlasting_all(chances: list[float]) -> float:
    """From the chance against each, by Luce's rule: the odds against add up."""
    return 1 / (1 + sum(1 / chance - 1 for chance in chances)) if all(chances) else 0
