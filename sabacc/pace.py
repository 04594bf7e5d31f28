"""How long a match takes: a curve for each way to play, fitted by `benchmarks.lengths_fit`."""

from math import exp
from typing import NamedTuple

from sabacc.betting.options import BettingOptions
from sabacc.kessel.options import KesselOptions
from sabacc.options import Options
from sabacc.spike.options import SpikeOptions
from sabacc.traditional.options import TraditionalOptions

_MOST_DEALS = 800  # eight players who each deal a hundred times


class Pace(NamedTuple):
    seconds: float  # of a deal between two players
    crowding: float  # the power of the players by which a deal grows
    # How the two `_house_rules` stretch a deal, as powers of e.
    first_rule: float
    second_rule: float
    # These four count only where there are credits or chips to lose.
    haste: float = 0  # how high stakes shorten a deal: those with nothing left decide less
    drain: float = 0  # how much nearer each deal brings players to going out
    drain_power: float = 1  # the power of the stakes in that drain
    suddenness: float = 1  # above 1, few go out at first and then many


PACES: dict[tuple[str, str], Pace] = {
    ("spike", "betting"): Pace(106, 0.82, -0.09, -0.03, 2.51, 0.36, 1.34, 0.64),
    ("spike", "no betting"): Pace(78.4, 0.96, 0, 0),
    ("spike", "cards first, betting"): Pace(101, 0.94, 0.04, -0.01, 0.63, 2.35, 2.31, 1.03),
    ("spike", "cards first, no betting"): Pace(53.7, 0.94, 0, 0),
    ("kessel", "refund-one"): Pace(76.2, 1, 0.16, -0.06, -0.24, 2.03, 1.22, 1.87),
    ("kessel", "tax-one"): Pace(89.3, 0.88, 0.07, -0.06, 0.34, 2.65, 1.04, 3.04),
    ("kessel-d6", "refund-one"): Pace(71.9, 0.97, 0.09, -0.11, 0.42, 1.47, 1.06, 2.25),
    ("kessel-d6", "tax-one"): Pace(69.1, 0.91, 0.06, -0.15, 0.15, 2.53, 1.15, 3.69),
    ("coruscant-shift", "betting"): Pace(51.2, 0.8, -0.03, 0.41, 0.58, 1.1, 1.76, 0.8),
    ("coruscant-shift", "no betting"): Pace(22, 0, 0, 0),
    # The fit gives a crowding of 0.46, which runs long with four or more players.
    ("traditional", "betting"): Pace(120, 0.4, -0.02, 1.64, -0.44, 0.74, 1.01, 0.95),
    ("traditional", "no betting"): Pace(86.3, 0.31, 0.41, 1.8),
    ("kessel-d8", "refund-one"): Pace(75.6, 0.87, 0.17, -0.2, 0.71, 1.11, 1.08, 2.12),
    ("kessel-d8", "tax-one"): Pace(72, 0.88, 0.09, -0.16, -0.41, 3.94, 1.34, 2.52),
}


def style(options: Options) -> str:
    """With the variant, the key to `PACES`: the rules that change the curve's whole shape."""
    if isinstance(options, KesselOptions):
        return options.losing_pair
    assert isinstance(options, BettingOptions)
    order = "cards first, " if isinstance(options, SpikeOptions) and options.cards_first else ""
    return order + ("betting" if options.betting else "no betting")


def expected_minutes(pace: Pace, options: Options, players: int) -> float:
    """Add up the deals, each for as many players as should still be in."""
    first, second = _house_rules(options)
    deal_seconds = pace.seconds * exp(pace.first_rule * first + pace.second_rule * second)
    most_deals, deals_each = _limits(options)
    seconds = drained = dealt_each = 0.0
    for deal in range(1, most_deals + 1):
        rivals = (players - 1) * exp(-(drained**pace.suddenness))
        if rivals < 0.01 or dealt_each > deals_each - 1e-6:
            break
        # With less than one rival left, most matches are over, and the median hardly grows.
        going_on = min(rivals * 1.5, 1) ** 3
        still_in, stakes = max(1 + rivals, 2), _stakes(options, deal)
        crowd = (still_in / 2) ** pace.crowding
        seconds += going_on * deal_seconds * crowd * exp(-pace.haste * stakes)
        drained += pace.drain * stakes**pace.drain_power
        dealt_each += 1 / still_in
    return seconds / 60


def _limits(options: Options) -> tuple[int, int]:
    """The most deals in all, and the most by each player."""
    if isinstance(options, KesselOptions):
        return options.max_rounds or _MOST_DEALS, _MOST_DEALS
    assert isinstance(options, BettingOptions)
    return (options.hands, _MOST_DEALS) if options.hands else (_MOST_DEALS, options.deals_each)


def _stakes(options: Options, deal: int) -> float:
    """The price of playing, as a share of a starting stack."""
    if isinstance(options, KesselOptions):
        return 1 / options.chips
    assert isinstance(options, BettingOptions)
    if not options.betting:
        return 0
    stakes = options.stakes(deal)
    return min((stakes.to_play + stakes.big_blind / 2) / options.credits, 1)


def _house_rules(options: Options) -> tuple[float, float]:
    """The two rules of each game that do most to the length of a deal."""
    if isinstance(options, KesselOptions):
        return options.tokens == "off", options.early_end
    assert isinstance(options, BettingOptions)
    no_raises = options.betting and not options.max_raises
    if isinstance(options, TraditionalOptions):
        return no_raises, (options.first_call_round - 1) / 9
    return no_raises, isinstance(options, SpikeOptions) and any(options.fees)
