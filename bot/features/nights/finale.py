"""A night's last match, and who can still win the night by it."""

from collections.abc import Collection, Sequence

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.nights import evening, scoring
from bot.features.nights.scoring import FIRST
from bot.features.nights.state import Call, Night
from bot.tables.lobby import new_id


def call(night: Night, undealt: Collection[str]) -> None:
    """The next match is the last. `undealt` are the tables that are in their break."""
    night.finale_called = True
    if sum(guest.playing_on for guest in night.entrants) < 2:
        evening.stop_dealing(night)
        return
    for sitting in night.under_way:
        if sitting.table_id in undealt:
            sitting.finale = True
            if sitting.thread_id:  # It may have had its greeting.
                night.calls.append(Call(new_id(), "finale", [], sitting.thread_id, due=0))


def call_early(night: Night, user: User, now: float) -> None:
    if night.live and night.finale_called:
        raise Refusal("The finale has been called already.")
    evening.bring_last_call_forward(night, user, now)


def can_win(night: Night) -> list[int]:
    """The players who could yet have the most points, from first to last."""
    totals = {player: placing.score or 0 for player, placing in scoring.standings(night).items()}
    resting = (p for p, guest in enumerate(night.entrants) if guest.plan == "break")
    to_play = dict.fromkeys([*night.waiting, *resting] if night.dealing else [], 1)  # matches
    for sitting in night.under_way:
        if night.dealing or len(sitting.players) > 1:
            to_play |= dict.fromkeys(sitting.players, 1 if sitting.finale else 2)
    totals |= {player: 0 for player in to_play if player not in totals}
    tables = [s.players for s in night.under_way if s.finale and len(s.players) > 1]

    def has_a_chance(player: int) -> bool:
        best = totals[player] + FIRST * to_play.get(player, 0)
        if any(total - FIRST * to_play.get(other, 0) > best for other, total in totals.items()):
            return False
        return all(
            _can_all_fall_short(sorted(totals[p] for p in table if p != player), len(table), best)
            for table in tables
        )

    ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    return [player for player in ranked if player not in night.cut_by and has_a_chance(player)]


def _can_all_fall_short(totals: Sequence[int], size: int, best: int, below: int = 0) -> bool:
    """Whether rivals at a table can all end on `best` or less, with the highest totals placed last.

    `totals` are in rising order, and `below` counts those who have been placed under them.
    """

    def falls_short(tied: int) -> bool:
        above = size - below - tied
        leader_ends_on = round(totals[-1] + FIRST * (below - above) / (size - 1))
        rest = totals[:-tied]
        return leader_ends_on <= best and _can_all_fall_short(rest, size, best, below + tied)

    return not totals or any(map(falls_short, range(1, len(totals) + 1)))
