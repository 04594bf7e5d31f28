"""A night's last match, and who can still win the night by it."""

from collections.abc import Collection, Sequence

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.nights import evening, scoring
from bot.features.nights.scoring import FIRST
from bot.features.nights.state import Night


def call(night: Night, undealt: Collection[str]) -> None:
    """The next match is the last. `undealt` are the tables that are in their break."""
    night.finale_called = True
    for sitting in night.under_way:
        sitting.finale |= sitting.table_id in undealt


def call_early(night: Night, user: User, now: float) -> None:
    if night.live and night.finale_called:
        raise Refusal("The finale has been called already.")
    evening.bring_last_call_forward(night, user, now)


def can_win(night: Night) -> list[int]:
    """The players who could yet have the most points, from first to last."""
    totals = {player: placing.score or 0 for player, placing in scoring.standings(night).items()}
    to_play = dict.fromkeys(night.waiting, 1)  # matches
    rivals_of: dict[int, list[int]] = {}
    for sitting in night.under_way:
        for player in sitting.players:
            to_play[player] = 1 if sitting.finale else 2
            rivals_of[player] = [p for p in sitting.players if p != player and sitting.finale]
    totals |= {player: 0 for player in to_play if player not in totals}

    def has_a_chance(player: int) -> bool:
        best, rivals = totals[player] + FIRST * to_play.get(player, 0), rivals_of.get(player, [])
        elsewhere = (other for other in totals if other != player and other not in rivals)
        if any(totals[other] - FIRST * to_play.get(other, 0) > best for other in elsewhere):
            return False
        return _can_all_be_passed(sorted((totals[rival] for rival in rivals), reverse=True), best)

    ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    return [player for player in ranked if player not in night.cut_by and has_a_chance(player)]


def _can_all_be_passed(totals: Sequence[int], best: int, placed: int = 0) -> bool:
    """With the leaders placed last, in any ties. The first `placed` of them are dealt with."""
    rivals = len(totals)

    def falls_short(tied: int) -> bool:
        above = rivals + 1 - placed - tied
        return round(totals[placed] + FIRST * (placed - above) / rivals) <= best

    return placed == rivals or any(
        falls_short(tied) and _can_all_be_passed(totals, best, placed + tied)
        for tied in range(1, rivals - placed + 1)
    )
