"""Counting a match as it ends, and keeping with its table what that changed."""

import aiosqlite

from bot.features.standings import deciding, progress
from bot.features.standings.queries import alone, results, summaries
from bot.store.database import Database
from bot.tables import forgetting, outcome, stored
from bot.tables.draft import Draft
from bot.tables.registry import Registry
from bot.tables.summary import DecidingHand
from bot.tables.table import Table
from sabacc.saves.events import loads_event


async def record(db: aiosqlite.Connection, draft: Draft, zone: str | None) -> None:
    """Within the transaction that ends the table. `zone` is its server's."""
    table, players = draft.table, []
    if not outcome.was_played(table):
        return
    if outcome.is_alone(table):
        match = _match_alone(draft)
        players = [await alone.add(db, match)] if match.own.user_id else []
    elif table.policy.in_stats:
        players = await results.add(db, outcome.of(draft), zone)
    table.summary = progress.summary(players, await _deciding_hand(db, draft))


def _match_alone(draft: Draft) -> alone.Match:
    table, result = draft.table, outcome.as_it_stands(draft.table)
    [own] = outcome.of(draft).finishes
    rivals: dict[str, alone.Rival] = {}
    for number, seat in enumerate(table.seats):
        if seat.persona and number not in result.absent:  # Of twins, only the first counts.
            rival = alone.Rival(number, seat.persona, result.places[number])
            rivals.setdefault(seat.persona, rival)
    own = own._replace(may_gain=not outcome.ended_early(table))
    return alone.Match(table.rules.variant, table.policy.in_dm, own, list(rivals.values()))


async def _deciding_hand(db: aiosqlite.Connection, draft: Draft) -> DecidingHand | None:
    table = draft.table
    if not deciding.may_have_one(table):
        return None
    bodies = await summaries.hand_endings(db, (*table.policy.earlier, table.id))
    try:
        events = [*map(loads_event, bodies), *draft.events]
    except ValueError:  # A damaged event must not keep the match from ending.
        return None
    endings = sorted((event for event in events if event.ends_hand), key=lambda event: event.deal)
    return deciding.deciding_hand(table, endings)


async def strike_out(database: Database, tables: Registry, guild_id: int, user_id: int) -> None:
    """Take an unranked user's ratings, scores and streaks out of the server's old tables."""
    for session in tables.in_guild(guild_id):
        if session.table.summary and user_id in session.table.members:
            await session.change(lambda draft: _strike_out(draft.table, user_id))

    def rewrite(record: str) -> str | None:
        table = stored.outline(record)
        if not (table and table.summary and table.guild_id == guild_id):
            return None
        _strike_out(table, user_id)
        return stored.TABLE.dumps(table)

    await forgetting.rewrite_old_tables(database, tables, user_id, rewrite)


def _strike_out(table: Table, user_id: int) -> None:
    for number, seat in enumerate(table.seats):
        if table.summary and seat.user_id == user_id:
            table.summary = table.summary.without(number)
