"""Who sits with whom on a night, and what becomes of them when they get up."""

import random
from collections import Counter
from collections.abc import Collection
from itertools import combinations, count, permutations
from math import ceil

from bot.features.gatherings import fixtures
from bot.features.nights import games, matches
from bot.features.nights.state import Call, Night, Sitting
from bot.tables.lobby import new_id
from bot.tables.table import Table


def deal(night: Night, now: float, busy: Collection[int]) -> None:
    """Seat everyone who is waiting. `busy` are the threads that have another table in play."""
    groups = _groups(night, night.waiting)
    game = games.next_game(night, max(map(len, groups), default=0))
    threads = {sitting.number: sitting.thread_id for sitting in night.sittings}
    for players in groups:
        taken = {sitting.number for sitting in night.under_way}
        taken |= {number for number, thread in threads.items() if thread in busy}
        number = _number_for(night, players, taken)
        sitting = Sitting(
            players=players,
            table_id=new_id(),
            thread_id=threads.get(number),
            number=number,
            since=now,
            game=game,
            finale=night.finale_called,
        )
        night.sittings.append(sitting)
        for player in players:
            night.entrants[player].table_id = sitting.table_id


def _number_for(night: Night, players: list[int], taken: set[int]) -> int:
    """That of the table where most of them last sat, so that few must change threads."""
    last = Counter(s.number for s in map(night.last_sitting_of, players) if s)
    numbers = [number for number, _ in last.most_common() if number not in taken]
    return numbers[0] if numbers else next(n for n in count(1) if n not in taken)


def _groups(night: Night, players: list[int]) -> list[list[int]]:
    """As few as will do, of nearly equal size. Those who have met are parted where they can be."""
    met = Counter(pair for s in night.sittings for pair in permutations(s.players, 2))
    random.shuffle(players)
    tables = ceil(len(players) / games.table_size(night))
    groups = [players[n::tables] for n in range(tables)]

    def gain(player: int, own: list[int], other: list[int]) -> int:
        """How many fewer meetings they would repeat by moving."""
        return sum(met[player, p] for p in own) - sum(met[player, p] for p in other)

    def swap(one: list[int], two: list[int]) -> bool:
        gains = [gain(b, two, one) for b in two]
        for i, a in enumerate(one):
            its_gain = gain(a, one, two)
            for j, b in enumerate(two):
                if its_gain + gains[j] + 2 * met[a, b] > 0:  # The two do not meet after all.
                    one[i], two[j] = b, a
                    return True
        return False

    while any(swap(*pair) for pair in combinations(groups, 2)):
        pass
    return groups


def admit(night: Night, table_id: str, players: list[int], now: float) -> None:
    """Add those of them who are still waiting to a table that has yet to deal."""
    sitting = fixtures.find(night, table_id)
    if not isinstance(sitting, Sitting) or sitting.thread_id is None:
        return
    waiting = night.waiting
    players = [player for player in players if player in waiting]
    if strangers := [player for player in players if is_new_to(night, sitting, player)]:
        night.calls.append(Call(new_id(), "seated", strangers, sitting.thread_id, now))
    sitting.players += players
    for player in players:
        night.entrants[player].table_id = table_id


def is_new_to(night: Night, sitting: Sitting, player: int) -> bool:
    """Whether they need calling to its thread, as they have not just played there."""
    last = night.last_sitting_of(player, before=sitting)
    return night.entrants[player].arriving or last is None or last.thread_id != sitting.thread_id


def release(night: Night, table: Table, player: int, now: float) -> None:
    """Free a guest whom a live table does not have. One who walked out of its match sits out."""
    sitting = fixtures.find(night, table.id)
    if not isinstance(sitting, Sitting) or player not in night.seated_at(sitting):
        return
    guest = night.entrants[player]
    guest.table_id, guest.waiting_since = None, now
    forgotten = player in sitting.strangers.values()
    had_a_seat = forgotten or any(seat.user_id == guest.user_id for seat in table.seats)
    if not (table.game and had_a_seat):
        sitting.players.remove(player)
        for call in night.calls:
            if call.about == "seated" and player in call.players:
                call.players.remove(player)
    elif guest.plan == "play":
        guest.intend("break")


def get_up(night: Night, sitting: Sitting, table: Table | None, now: float) -> None:
    """Its table is over. Whoever is away by the clock's rule sits out, and is told."""
    seats = {seat.user_id: seat for seat in table.seats} if table else {}
    away: list[int] = []
    if table and (table.reason == "company" or matches.policy_of(table).ends_for):
        for guest in (night.entrants[player] for player in night.waiting):
            guest.waited_for |= guest.arriving
    for player in night.seated_at(sitting):
        guest = night.entrants[player]
        guest.table_id, guest.arriving = None, False
        if table and table.game:
            guest.waiting_since, guest.waited_for = now, False
        if guest.playing_on and (seat := seats.get(guest.user_id)):
            guest.timeouts = seat.timeouts
            away += [player] * seat.away
            if seat.away or seat.left:
                guest.intend("break")
    if away and night.dealing:
        thread = sitting.thread_id if table and table.reason != "gone" else None
        night.calls.append(
            Call(new_id(), "away", away, thread or night.channel_id, night.rested_at)
        )


def note_called(night: Night, call_id: str) -> None:
    night.calls = [call for call in night.calls if call.id != call_id]
