"""Who sits where, and who goes through."""

import random
from math import ceil, inf

from bot.features.gatherings import fixtures
from bot.features.tournaments.state import Heat, Tournament
from bot.tables import outcome
from bot.tables.lobby import new_id
from bot.tables.table import Table
from sabacc.game import places


def tables_for(tournament: Tournament, players: int) -> int:
    return ceil(players / tournament.table_size)


def begin(tournament: Tournament, players: list[int], now: float) -> None:
    """Deal the players round the tables like cards, which balances their sizes and strengths."""
    tables = tables_for(tournament, len(players))
    # Two from each, or as many as fill a final, but no more than half of a table.
    half = (len(players) // tables + 1) // 2
    advance = 1 if tables == 1 else min(max(tournament.table_size // tables, 2), half)
    tournament.stages.append(
        [
            Heat(players=players[n::tables], table_id=new_id(), advance=advance)
            for n in range(tables)
        ]
    )
    tournament.since = now


def settle(tournament: Tournament, table_id: str, table: Table | None, now: float) -> None:
    heat = fixtures.find(tournament, table_id)
    if not isinstance(heat, Heat) or fixtures.move_if_lost(heat, table):
        return
    heat.places, heat.played = {}, table is not None and fixtures.was_played(table)
    if table and (len(tournament.heats) > 1 or _has_winner(table)):
        fixtures.note_cuts(tournament, table)
        _rank(tournament, heat, table)
    if not tournament.unsettled:
        _next_stage(tournament, now)


def _has_winner(final: Table) -> bool:
    """Not if its thread kept being deleted, since a player may have done that."""
    played = final.phase == "finished" or final.under_way
    return final.reason == "walkover" or (played and final.reason != "gone")


def _rank(tournament: Tournament, heat: Heat, table: Table) -> None:
    players = {tournament.entrants[player].user_id: player for player in heat.players}
    finishes = sorted(zip(_places(table), table.seats, strict=True), key=lambda finish: finish[0])
    heat.places = {players[s.user_id]: p for p, s in finishes if s.user_id and s.user_id in players}
    gone = {
        players.get(seat.user_id)
        for seat in table.seats
        if seat.forfeit or seat.user_id in table.barred
    }
    gone |= {player for player in heat.players if tournament.entrants[player].withdrawn}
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
    result = outcome.as_it_stands(table)
    if table.phase == "finished":
        return result.places
    return places(list(zip((seat.forfeit for seat in table.seats), result.places, strict=True)))


def _next_stage(tournament: Tournament, now: float) -> None:
    through = {p: rank for heat in tournament.heats for rank, p in enumerate(heat.through)}
    ranked = sorted(through, key=through.__getitem__)
    players = [player for player in ranked if tournament.entrants[player].available]
    if len(tournament.heats) == 1 or len(players) < 2:
        tournament.phase = "finished"
    else:
        begin(tournament, players, now)


def final_places(tournament: Tournament) -> dict[int, int]:
    """For all who sat at a table: by how far they got, and then by their place there."""
    reached: dict[int, tuple[int, float]] = {}
    for number, stage in enumerate(tournament.stages):
        for heat in stage:
            placed = heat.places or {}
            for player in heat.players:
                # Whoever has been forgotten is still someone to finish ahead of.
                forgotten = tournament.entrants[player].user_id is None
                if player in placed or player in reached or forgotten:
                    reached[player] = -number, placed.get(player, inf)
    for player, place in tournament.podium.items():
        reached[player] = -len(tournament.stages), place
    return dict(zip(reached, places(list(reached.values())), strict=True))
