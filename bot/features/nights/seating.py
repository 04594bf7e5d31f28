"""When a night deals new tables, who sits with whom, and who is free to be seated again."""

import random
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations, count, permutations
from math import ceil

from bot.features.gatherings import fixtures
from bot.features.nights.state import Night, Sitting
from bot.tables.lobby import new_id
from bot.tables.table import Table
from sabacc import View

TABLE_SIZE = 5  # people, at most
# With a table's own minute for its players to press Join, this keeps any wait under three.
LONGEST_WAIT = 105
SHORTEST_WAIT = 30  # when nobody else is likely to want a seat
ARRIVALS = 5 * 60  # how long after the start those who are going are still expected


def deal_due(night: Night, lone: int) -> float | None:
    """People wait a little for new company. `lone` counts those who have only droids to play."""
    times = [night.entrants[player].waiting_since for player in night.waiting]
    if not times:
        return None
    if len(times) >= 2 * TABLE_SIZE:
        return max(times)
    playing = sum(guest.table_id is not None for guest in night.entrants) - lone
    early = min(times) < night.since + ARRIVALS
    coming = early and any(guest.available and not guest.arrived for guest in night.entrants)
    longest = min(times) + LONGEST_WAIT
    return longest if playing or coming else min(longest, max(times) + SHORTEST_WAIT)


def deal(night: Night, now: float, busy: Collection[int]) -> None:
    """Seat everyone who is waiting. `busy` are the threads that still show another table."""
    threads = {sitting.number: sitting.thread_id for sitting in night.sittings}
    taken = {sitting.number for sitting in night.sittings if sitting.places is None}
    numbers = (n for n in count(1) if n not in taken and threads.get(n) not in busy)
    for players, number in zip(_groups(night, night.waiting), numbers, strict=False):
        sitting = Sitting(
            players=players,
            table_id=new_id(),
            thread_id=threads.get(number),
            number=number,
            since=now,
        )
        night.sittings.append(sitting)
        for player in players:
            night.entrants[player].table_id = sitting.table_id
    night.dealing &= now < night.last_call


def _groups(night: Night, players: list[int]) -> list[list[int]]:
    """Of nearly equal size. Players are swapped while that separates any who have met."""
    met = Counter(pair for s in night.sittings for pair in permutations(s.players, 2))
    random.shuffle(players)
    tables = ceil(len(players) / TABLE_SIZE)
    groups = [players[n::tables] for n in range(tables)]

    def knows(player: int, group: list[int], but: int) -> int:
        return sum(met[player, other] for other in group if other != but)

    def swap(one: list[int], two: list[int]) -> bool:
        for i, a in enumerate(one):
            for j, b in enumerate(two):
                if knows(a, two, b) + knows(b, one, a) < knows(a, one, a) + knows(b, two, b):
                    one[i], two[j] = b, a
                    return True
        return False

    while any(swap(*pair) for pair in combinations(groups, 2)):
        pass
    return groups


def still_in(table: Table, view: View | None) -> set[int]:
    """The users whom a table keeps: in its match, or expected for it."""
    if view is None:
        return set(table.policy.invited)
    seats = zip(table.seats, view.seats, strict=True)
    return {seat.user_id for seat, shown in seats if seat.user_id and seat.human and shown.in_match}


def is_present(table: Table, user_id: int | None) -> bool:
    """Not if they never came, walked out, or have stopped answering."""
    seat = table.seat_of(user_id or 0)
    if seat is None:  # If the bot closed the table before its deal, they may yet have come.
        return table.game is None and table.reason in ("company", "gone")
    return not table.seats[seat].away


def release(night: Night, table_id: str, present: Mapping[int, bool], now: float) -> None:
    """Free these players of a table. Those who are not present are put on a break."""
    fixture = fixtures.find(night, table_id)
    for player in night.seated_at(fixture) if fixture else ():
        if player in present:
            guest = night.entrants[player]
            guest.table_id, guest.waiting_since = None, now
            if guest.plan == "play" and not present[player]:
                guest.intend("break")
