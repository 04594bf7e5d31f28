"""A betting decision as a few numbers, and the row of a solved table that they select.

The trainer compiles these functions with numba, so they keep to numbers and tuples. Any change
to them needs `make train`.
"""

from typing import NamedTuple

STRENGTHS = 12
FOLD, STAY = 0, 1
# The other actions bet or raise by so many pots. The last is all in, unless stacks are very deep.
SIZES = (0.2, 0.5, 1.0, 2.5, 8.0, 60.0)
ACTIONS = 2 + len(SIZES)
NOBODY, ME, RIVAL = 0, 1, 2
NO_FINISH = -1
ROWS = 66 * 4 * 3 * 7 * 3 * 3 * 3 * 2 * STRENGTHS


class Spot(NamedTuple):
    stage: int  # which betting round, from 0 to 3
    shifted: int  # 1 if the hands were dealt anew since the last one
    strength: int
    shown: int  # how strong this seat's card play has looked, from 0 to 2
    rival_shown: int  # the same of the bettor, or else of whoever has looked strongest
    rivals: int  # still in the hand
    crowded: int  # 1 if more than two were dealt in
    behind: int  # rivals who act later in a round
    aggressor: int  # who bet last. Against a bet: ME if it raises this seat's own, or else NOBODY
    ante: int
    paid: int
    pot: int
    owed: int
    stack: int  # all that this seat could still put in and have matched
    least: int  # that a bet or raise adds, or 0 if none is allowed
    lead: int  # over the rival, after folding now
    to_come: int  # what folding every later hand would cost, or NO_FINISH to play for credits


def is_safe(spot: Spot) -> bool:
    """Folding this hand and all the rest wins the match."""
    return spot.to_come != NO_FINISH and spot.lead > 2 * spot.to_come


def must_win(spot: Spot) -> bool:
    """Folding would make the rival safe."""
    return spot.to_come != NO_FINISH and spot.lead < -2 * spot.to_come


def short_of_safe(spot: Spot) -> int:
    """How much more the rival must put in before winning the pot makes this seat safe."""
    return max((2 * spot.to_come - spot.lead - 2 * spot.pot) // 2 + 1, 0)


def rise(spot: Spot, action: int) -> int:
    """What an action puts in beyond a call. A fold is -1."""
    if action == FOLD and spot.owed and not must_win(spot):
        return -1
    if action <= STAY or not spot.least:
        return 0
    most = spot.stack - spot.owed
    if spot.to_come != NO_FINISH:
        if not short_of_safe(spot):
            return 0
        most = min(most, max(short_of_safe(spot), spot.least))
    wanted = max(int(SIZES[action - 2] * (spot.pot + spot.owed) + 0.5), spot.least)
    return most if wanted > 0.7 * most else wanted


def row(spot: Spot) -> int:
    shown, behind = spot.shown, min(spot.behind, 2)
    facing = _facing(spot)
    if spot.to_come != NO_FINISH:
        setting = 36 + _standing(spot)
        if spot.owed and spot.lead - 2 * spot.owed < -2 * spot.to_come:
            facing = 6  # Whatever its size, this bet is for the match.
    else:
        antes = spot.paid / spot.ante
        depth = spot.stack / max(spot.pot - spot.owed, 1)
        if spot.crowded:
            shown = 0
            setting = 12 + 6 * (min(spot.rivals, 4) - 1)
            setting += 3 * (depth > 4) + (antes > 1.2) + (antes > 6)
        else:
            setting = 4 * ((depth > 2) + (depth > 9)) + (antes > 1.2) + (antes > 3.2) + (antes > 9)
    index = ((setting * 4 + spot.stage) * 3 + behind) * 7 + facing
    index = (((index * 3 + spot.aggressor) * 3 + shown) * 3 + spot.rival_shown) * 2 + spot.shifted
    return index * STRENGTHS + spot.strength


def unsolved(spot: Spot) -> int:
    """For a spot with no row in the table: the dearer the call, the better the hand must be."""
    return STAY if spot.strength >= 20 * spot.owed / max(spot.pot + spot.owed, 1) else FOLD


def _facing(spot: Spot) -> int:
    if not spot.owed:
        return 0
    pots = spot.owed / max(spot.pot - spot.owed, 1)
    return 1 + (pots > 0.3) + (pots > 0.65) + (pots > 1.4) + (pots > 3.8) + (pots > 12)


def _standing(spot: Spot) -> int:
    """One of 30 buckets: 6 for the lead after a fold, by 5 for how far it is from safe."""
    lead, reach = spot.lead, spot.to_come
    if_folded = int(lead >= -2 * reach) + (lead > -2 * reach)
    if if_folded == 2:
        if_folded += int(lead > -reach) + (lead >= 0) + (lead > reach)
    pots = short_of_safe(spot) / max(spot.pot + spot.owed, 1)
    return 5 * if_folded + (pots > 0) + (pots > 0.6) + (pots > 2) + (pots > 5)
