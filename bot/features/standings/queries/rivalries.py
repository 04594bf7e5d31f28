"""Running totals of rated matches, over all of a server's games: head-to-heads and streaks."""

from collections.abc import Sequence

import aiosqlite

from bot.features.standings.progress import Progress
from bot.tables.queries import Finish
from bot.tables.summary import HeadToHead

_ADD_ONE = (
    "INSERT INTO head_to_heads VALUES (?, ?, ?, 1)"
    " ON CONFLICT (guild_id, user_id, rival_id) DO UPDATE SET ahead = ahead + 1"
)
# A loss is added as no wins, which ends the streak.
_ADD_TO_STREAK = (
    "INSERT INTO streaks VALUES (?, ?, ?)"
    " ON CONFLICT (guild_id, user_id) DO UPDATE SET wins = (wins + 1) * excluded.wins"
)

Players = Sequence[tuple[Finish, Progress]]  # Each has a user's id.


async def add(db: aiosqlite.Connection, guild_id: int, players: Players) -> None:
    """Within the transaction that ends a rated match. It fills in each one's progress."""
    await _add_head_to_heads(db, guild_id, players)
    await _add_streaks(db, guild_id, players)


async def _add_head_to_heads(db: aiosqlite.Connection, guild_id: int, players: Players) -> None:
    beaten = [
        (own, rival, progress)
        for own, progress in players
        for rival, _ in players
        if own.may_gain and own.place < rival.place
    ]
    await db.executemany(_ADD_ONE, [(guild_id, a.user_id, b.user_id) for a, b, _ in beaten])
    users = [finish.user_id for finish, _ in players]
    marks = ", ".join("?" * len(users))
    rows = await db.execute_fetchall(
        "SELECT user_id, rival_id, ahead FROM head_to_heads"
        f" WHERE guild_id = ? AND user_id IN ({marks}) AND rival_id IN ({marks})",
        (guild_id, *users, *users),
    )
    totals = {(user_id, rival_id): ahead for user_id, rival_id, ahead in rows}
    for own, rival, progress in beaten:
        ahead = totals[own.user_id, rival.user_id]
        behind = totals.get((rival.user_id, own.user_id), 0)
        progress.head_to_heads.append(HeadToHead(own.seat, rival.seat, ahead, behind))


async def _add_streaks(db: aiosqlite.Connection, guild_id: int, players: Players) -> None:
    winners = [(own, progress) for own, progress in players if own.place == 1 and own.may_gain]
    rows = [(guild_id, own.user_id, 1) for own, _ in winners]
    rows += [(guild_id, own.user_id, 0) for own, _ in players if own.place > 1]
    await db.executemany(_ADD_TO_STREAK, rows)
    for own, progress in winners:
        sql = "SELECT wins FROM streaks WHERE guild_id = ? AND user_id = ?"
        [(progress.streak,)] = await db.execute_fetchall(sql, (guild_id, own.user_id))
