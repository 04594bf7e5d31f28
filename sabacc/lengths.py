"""Quick, Standard and Long: the options that give each, and how long any match should take."""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import Any, Literal

from sabacc.betting.options import MOST_HANDS, BettingOptions
from sabacc.kessel.options import MOST_CHIPS, KesselOptions
from sabacc.options import Options
from sabacc.pace import PACES, expected_minutes, style
from sabacc.variants import find

Length = Literal["quick", "standard", "long"]
LENGTHS: tuple[Length, ...] = ("quick", "standard", "long")
# What a length may set. It leaves every other option as the host chose it.
OPTIONS = frozenset({"hands", "deals_each", "rise_every", "chips", "max_rounds"})

AIMS: dict[Length, int] = {"quick": 6, "standard": 12, "long": 24}  # in minutes
# With fewer chips, one bad first round too often puts a player out.
_LEAST_CHIPS: dict[Length, int] = {"quick": 6, "standard": 7, "long": 8}
# The shorter lengths stop well under the most allowed, so that Long can be longer.
_MOST_CHIPS: dict[Length, int] = {"quick": 9, "standard": 17, "long": MOST_CHIPS}
_MOST_ROUNDS = 12
_CHIPS_A_ROUND = 2  # that an unlucky player loses

# Penalties, on the scale of the logarithm of the miss: 0.2 is like missing the aim by a fifth.
_UNEQUAL_DEALS = 0.15
_ROUND_LIMIT = 0.2
_EACH_HAND = 0.008  # so that hands which a match would seldom reach are not added


def suited(variant: str, chosen: dict[str, Any], length: Length, players: int) -> dict[str, Any]:
    """Every option of the variant: `chosen`, with those in `OPTIONS` set for this length."""
    kept = {name: value for name, value in chosen.items() if name not in OPTIONS}
    options = find(variant).options.choose(**kept)
    return dict(_suited(variant, options, length, _seated(variant, players)))


def suited_to_all(
    variant: str, chosen: dict[str, Any], length: Length, players: int
) -> dict[str, Any]:
    """As `suited`, for a match that ends at its first knock-out.

    Kessel gets a set number of rounds, and chips enough that few go out before the last.
    """
    options = find(variant).options.choose(**chosen)
    if not isinstance(options, KesselOptions):
        return suited(variant, chosen, length, players)
    one_round = options.model_copy(update={"chips": MOST_CHIPS, "max_rounds": 1})
    fitting = round(AIMS[length] / _minutes(variant, one_round, _seated(variant, players)))
    rounds = min(max(fitting, 1), _MOST_ROUNDS)
    chips = min(max(_CHIPS_A_ROUND * rounds + 2, _LEAST_CHIPS[length]), MOST_CHIPS)
    return dict(options) | {"chips": chips, "max_rounds": rounds}


def minutes(variant: str, chosen: dict[str, Any], players: int) -> int:
    """How long a match should take: 0 for an open table, which has no set length."""
    options = find(variant).options.choose(**chosen)
    if isinstance(options, BettingOptions) and options.open_table:
        return 0
    return max(round(_minutes(variant, options, _seated(variant, players))), 1)


def _seated(variant: str, players: int) -> int:
    """A lobby may have too few to deal, or too many for the game just chosen."""
    seats = find(variant).seats
    return min(max(players, seats[0]), seats[-1])


def _minutes(variant: str, options: Options, players: int) -> float:
    return expected_minutes(PACES[variant, style(options)], options, players)


@lru_cache(maxsize=1024)
def _suited(variant: str, options: Options, length: Length, players: int) -> Options:
    if isinstance(options, KesselOptions):
        return _with_chips(variant, options, length, players)
    assert isinstance(options, BettingOptions)
    return options if options.open_table else _with_hands(variant, options, length, players)


def _miss(variant: str, options: Options, length: Length, players: int) -> float:
    return abs(log(_minutes(variant, options, players) / AIMS[length]))


def _with_hands(
    variant: str, options: BettingOptions, length: Length, players: int
) -> BettingOptions:
    """The number of hands nearest the aim, and always more than in the next shorter match."""
    rank, least = LENGTHS.index(length), 1
    if rank:
        least += _with_hands(variant, options, LENGTHS[rank - 1], players).hands or 0

    def candidates() -> Iterator[tuple[float, BettingOptions]]:
        for hands in range(least, MOST_HANDS - len(LENGTHS) + rank + 2):
            update = {"hands": hands, "rise_every": _rise_every(options, hands)}
            candidate = options.model_copy(update=update)
            cost = _EACH_HAND * hands + _UNEQUAL_DEALS * bool(hands % players)
            yield _miss(variant, candidate, length, players) + cost, candidate
            if _minutes(variant, candidate, players) > 1.5 * AIMS[length]:
                return

    return min(candidates(), key=lambda pair: pair[0])[1]


def _rise_every(options: BettingOptions, hands: int) -> int:
    """Double the stakes for the second half, so that those behind can catch up."""
    stakes = options.stakes(1)
    affordable = 20 * max(stakes.to_play, stakes.big_blind) <= options.credits
    return (hands + 1) // 2 if options.betting and any(stakes) and affordable and hands > 3 else 0


def _with_chips(
    variant: str, options: KesselOptions, length: Length, players: int
) -> KesselOptions:
    """Play to the last player left if some stock of chips fits, and else limit the rounds."""
    least, most = _LEAST_CHIPS[length], _MOST_CHIPS[length]
    plans: list[tuple[int, int | None]] = [(chips, None) for chips in range(least, most + 1)]
    plans += [(least, rounds) for rounds in range(1, _MOST_ROUNDS + 1)]

    def cost(candidate: KesselOptions) -> float:
        limited = candidate.max_rounds is not None
        return _miss(variant, candidate, length, players) + _ROUND_LIMIT * limited

    updates = ({"chips": chips, "max_rounds": rounds} for chips, rounds in plans)
    return min((options.model_copy(update=update) for update in updates), key=cost)
