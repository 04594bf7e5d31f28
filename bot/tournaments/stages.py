"""Who sits where, and who goes through."""

import random
from dataclasses import replace
from math import ceil

from bot.tables import clock, turns
from bot.tables.lobby import new_id
from bot.tables.table import Booking, Draft, Table
from bot.tournaments.tournament import Heat, Tournament
from sabacc.game import places

MOST_MOVES = 3  # of one table to a new thread


def tables_for(tournament: Tournament, players: int) -> int:
    return ceil(players / tournament.table_size)


def begin(tournament: Tournament, players: list[int], now: float) -> None:
    """Deal the players round the tables like cards, which balances their sizes and strengths."""
    tables = tables_for(tournament, len(players))
    # Two from each, or as many as fill a final, but no more than half of a table.
    half = (len(players) // tables + 1) // 2
    advance = 1 if tables == 1 else min(max(tournament.table_size // tables, 2), half)
    tournament.stages.append([Heat(players[n::tables], advance, new_id()) for n in range(tables)])
    tournament.since = now


def place(tournament: Tournament, number: int, thread_id: int) -> None:
    tournament.heats[number].thread_id = thread_id


def table_for(tournament: Tournament, number: int, lost: Table | None, now: float) -> Table:
    """A heat's table. If `lost` had begun its match, that goes on."""
    heat = tournament.heats[number]
    assert heat.thread_id is not None
    if lost and lost.game and lost.booking:
        booking = replace(lost.booking, earlier=(*lost.booking.earlier, lost.id))
        table = replace(
            lost, id=heat.table_id, channel_id=heat.thread_id, booking=booking, version=0
        )
        draft = Draft(table, now)
        draft.enter("playing")
        for seat in table.match.waiting_on:  # Started here, since a new table has no events.
            turns.start_clock(draft, seat, extra=clock.JITTER)
        return table
    title, invited = tournament.title(-1, number), tournament.users(heat.players)
    booking = Booking(tournament.id, tournament.channel_id, title, invited, heat.advance)
    where = tournament.guild_id, heat.thread_id
    return Table(
        heat.table_id, *where, tournament.host_id, tournament.rules, [], now, booking=booking
    )


def settle(tournament: Tournament, number: int, table: Table | None, now: float) -> None:
    """Take in a table that is over, or None for one whose save cannot be read."""
    if not tournament.live:  # It was called off while the table was being read.
        return
    heat = tournament.heats[number]
    if (table is None or table.reason == "gone") and len(heat.lost) < MOST_MOVES:
        heat.lost.append(heat.table_id)
        heat.table_id, heat.thread_id = new_id(), None
        return
    heat.places = {}
    if table:
        _rank(tournament, heat, table)
    if all(other.places is not None for other in tournament.heats):
        _next_stage(tournament, now)


def _rank(tournament: Tournament, heat: Heat, table: Table) -> None:
    players = {tournament.entrants[player].user_id: player for player in heat.players}
    finishes = sorted(zip(_places(table), table.seats, strict=True), key=lambda finish: finish[0])
    heat.places = {players[s.user_id]: p for p, s in finishes if s.user_id and s.user_id in players}
    gone = {
        players.get(seat.user_id)
        for seat in table.seats
        if seat.forfeit or seat.user_id in table.barred
    }
    stayers = [player for player in heat.places if player not in gone]
    rank = heat.places.__getitem__
    last = max(map(rank, stayers[: heat.advance]), default=0)
    heat.through = [player for player in stayers if rank(player) <= last]
    # A tie takes everyone in it through, unless then nobody would ever be knocked out.
    if len(tournament.heats) > 1 and len(heat.through) == len(heat.players):
        random.shuffle(stayers)
        heat.through, heat.cut = sorted(stayers, key=rank)[: heat.advance], True


def _places(table: Table) -> tuple[int, ...]:
    """A match that was cut short counts as it stood."""
    if table.game is None:
        return (1,) * len(table.seats)
    if table.game.result:
        return table.game.result.places
    seats = zip(table.seats, table.game.view().seats, strict=True)
    return places([(seat.forfeit, -shown.stack - shown.staked) for seat, shown in seats])


def _next_stage(tournament: Tournament, now: float) -> None:
    ranked = sorted(
        (
            (heat.through.index(player), player)
            for heat in tournament.heats
            for player in heat.through
        ),
        key=lambda finish: finish[0],
    )
    players = [player for _, player in ranked if tournament.entrants[player].user_id]
    if len(tournament.heats) == 1 or len(players) < 2:
        tournament.phase = "finished"
    else:
        begin(tournament, players, now)
