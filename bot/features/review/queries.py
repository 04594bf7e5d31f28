"""The decisions of a match alone, each with the game as it stood."""

from typing import NamedTuple

from bot.store.database import Database, Writes
from bot.timekeeping import DAY
from sabacc import Move

MOST_KEPT = 100  # decisions of one match
KEEP_DAYS = 14
OLD = "decided_at < ? AND NOT (SELECT live FROM tables WHERE id = table_id)", KEEP_DAYS * DAY

_COUNT = (
    "INSERT INTO reviews VALUES (?, ?, 1, ?) ON CONFLICT (table_id)"
    " DO UPDATE SET decisions = decisions + 1, decided_at = excluded.decided_at"
)
_ADD = (
    "INSERT INTO decisions SELECT table_id, decisions, ?, ?, ?, ?, ? FROM reviews"
    " WHERE table_id = ?"
)
_TRIM = (
    "DELETE FROM decisions WHERE table_id = ?"
    f" AND number <= (SELECT decisions - {MOST_KEPT} FROM reviews WHERE table_id = ?)"
)


class Decision(NamedTuple):
    game: str
    seat: int
    move: Move


def to_keep(table_id: str, user_id: int, decision: Decision, now: float) -> Writes:
    game, seat, move = decision
    return {
        _COUNT: [(table_id, user_id, now)],
        _ADD: [(game, seat, move.key, " ".join(move.picks), move.amount, table_id)],
        _TRIM: [(table_id, table_id)],
    }


async def kept(database: Database, table_id: str, user_id: int) -> tuple[list[Decision], int]:
    """The user's decisions in order, and how many they made in all."""
    rows = await database.read(
        "SELECT game, seat, move, picks, amount, number FROM reviews JOIN decisions"
        " USING (table_id) WHERE table_id = ? AND user_id = ? ORDER BY number",
        *(table_id, user_id),
    )
    decisions = [
        Decision(game, seat, Move(key, tuple(picks.split()), amount))
        for game, seat, key, picks, amount, _ in rows
    ]
    return decisions, rows[-1][-1] if rows else 0
