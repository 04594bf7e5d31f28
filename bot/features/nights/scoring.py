"""A night's points and its standings."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum, sqrt

from bot.features.gatherings import fixtures
from bot.features.nights import matches, seating, stories
from bot.features.nights.state import Night, Sitting
from bot.features.standings.queries.seasons import Placing
from bot.tables import outcome
from bot.tables.table import Table
from sabacc import Event
from sabacc.game import places

FIRST = 12  # points for first place, and minus that for last
READING = 6  # seconds, for a match's final standings


def points(placed: Mapping[int, int]) -> dict[int, float]:
    """A match's points add up to zero, so playing more or easier matches gains nothing."""
    rivals = len(placed) - 1

    def lead(place: int) -> int:
        return sum((other > place) - (other < place) for other in placed.values())

    return {player: FIRST * lead(place) / rivals for player, place in placed.items() if rivals}


def settle(
    night: Night,
    table_id: str,
    table: Table | None,
    events: Sequence[Event],
    now: float,
    showdown_pause: float,
) -> None:
    sitting = fixtures.find(night, table_id)
    if not isinstance(sitting, Sitting):
        return
    seated = night.seated_at(sitting)
    if fixtures.move_if_lost(sitting, table):
        sitting.since = now
        for player in seated:
            night.entrants[player].table_id = sitting.table_id
        return
    night.rested_at = max(night.rested_at, now + showdown_pause + READING)
    seating.get_up(night, sitting, table, now)
    sitting.places = {}
    if table is None or table.reason == "gone":
        sitting.thread_id = None
    if table and table.game:
        fixtures.note_cuts(night, table)
        _score(night, sitting, table, _weight(table, events))
        stories.note(night, table, events)


def _weight(table: Table, events: Sequence[Event]) -> float:
    """About what a lead would have become, so that nobody gains by having a match stopped."""
    policy = matches.policy_of(table)
    if not policy.ends_for:
        return 1
    share = min(sum(event.ends_hand for event in events) / policy.hands, 1)
    # A big pot can undo a lead in credits, but chips that are lost never come back.
    return sqrt(share) if table.match.view().unit == "chip" else share


def _score(night: Night, sitting: Sitting, table: Table, weight: float) -> None:
    """Droids don't count. A player who has been forgotten still does."""
    final = outcome.places_of_people(table)
    seats = {n: table.seats[n] for n in final}
    walked_out = {n: seat.forfeit and not seat.removed for n, seat in seats.items()}
    sitting.played = fixtures.was_played(table)
    keys = [(walked_out[n], final[n] * sitting.played) for n in final]
    placed = dict(zip(final, places(keys), strict=True))
    players = {n: sitting.strangers.get(n, night.player_of(s.user_id)) for n, s in seats.items()}
    for number, won in points(placed).items():
        player = players[number]
        may_gain = sitting.played and not seats[number].stepped_in
        if player is not None and (may_gain or won < 0):
            sitting.points[player] = won if walked_out[number] else won * weight
    sitting.places = {player: placed[n] for n, player in players.items() if player is not None}


def contenders_of(night: Night) -> set[int]:
    """Those who may take the title: losing least by walking out is not enough."""
    scored = {player for sitting in night.sittings for player in sitting.points}
    played = {player for s in night.sittings if s.played for player in s.points}
    return played if len(scored) > 1 else set()


def standings(night: Night) -> dict[int, Placing]:
    """By player, from first to last. Between equals, whoever played more is ahead."""
    scores: dict[int, list[float]] = {}
    for sitting in night.sittings:
        for player, won in sitting.points.items():
            scores.setdefault(player, []).append(won)
    keys = {player: (-_total(won), -len(won)) for player, won in scores.items()}
    ranked = sorted(keys, key=keys.__getitem__)
    found, contenders = {}, contenders_of(night)
    for player, place in zip(ranked, places([keys[player] for player in ranked]), strict=True):
        guest, score = night.entrants[player], scores[player]
        title = place == 1 and player in contenders and player not in night.cut_by
        found[player] = Placing(guest.user_id, guest.name, place, title, _total(score), len(score))
    return found


def _total(won: Iterable[float]) -> int:
    """Only totals are rounded, so that no size of table gains by it."""
    return round(fsum(won))
