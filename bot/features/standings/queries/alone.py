"""A user's record of matches alone against droids, which is the same in every server.

It is kept with the matches in DMs, which only the user sees, and again without them.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

import aiosqlite

from bot.features.standings.progress import BESTS_AFTER, Progress, is_better
from bot.store.database import Database
from bot.tables.queries import Finish
from bot.tables.summary import HeadToHead

TABLES = "alone_games", "alone_rivals", "alone_streaks"
_WHOSE = "user_id = ? AND with_dms = ?"

Whose = tuple[int | None, bool]


class Rival(NamedTuple):
    seat: int
    persona: str
    place: int


class Match(NamedTuple):
    variant: str
    in_dm: bool
    own: Finish
    rivals: Sequence[Rival]

    @property
    def won(self) -> bool:
        return self.own.place == 1 and self.own.may_gain


class Record(NamedTuple):
    games: Sequence[tuple[str, int, int]] = ()  # a variant, its matches and its wins
    rivals: Sequence[tuple[str, int, int]] = ()  # a persona, and the finishes ahead and behind


async def add(db: aiosqlite.Connection, match: Match) -> Progress:
    """Within the transaction that ends it. What is told in a server owes nothing to DMs."""
    progress = await _add_to(db, (match.own.user_id, True), match)
    return progress if match.in_dm else await _add_to(db, (match.own.user_id, False), match)


async def _add_to(db: aiosqlite.Connection, whose: Whose, match: Match) -> Progress:
    is_best = await _add_to_game(db, whose, match)
    return Progress(
        match.own.seat,
        streak=await _add_to_streak(db, whose, match),
        best_hand=match.own.best_hand if is_best else None,
        head_to_heads=await _add_to_rivals(db, whose, match),
    )


async def _add_to_game(db: aiosqlite.Connection, whose: Whose, match: Match) -> bool:
    """Returns whether the player's hand is a best that is worth telling."""
    key, hand = (*whose, match.variant), match.own.best_hand
    sql = f"SELECT matches, wins, best_merit FROM alone_games WHERE {_WHOSE} AND variant = ?"
    matches, wins, best = next(iter(await db.execute_fetchall(sql, key)), (0, 0, None))
    better = is_better(hand, best)
    merit = json.dumps(hand.merit) if hand and better else best
    row = *key, matches + 1, wins + match.won, merit
    await db.execute("REPLACE INTO alone_games VALUES (?, ?, ?, ?, ?, ?)", row)
    return better and best is not None and matches >= BESTS_AFTER


async def _add_to_streak(db: aiosqlite.Connection, whose: Whose, match: Match) -> int:
    rows = await db.execute_fetchall(f"SELECT wins FROM alone_streaks WHERE {_WHOSE}", whose)
    wins = 1 + sum(before for (before,) in rows) if match.won else 0
    await db.execute("REPLACE INTO alone_streaks VALUES (?, ?, ?)", (*whose, wins))
    return wins


async def _add_to_rivals(db: aiosqlite.Connection, whose: Whose, match: Match) -> list[HeadToHead]:
    sql = f"SELECT persona, ahead, behind FROM alone_rivals WHERE {_WHOSE}"
    totals = {persona: score for persona, *score in await db.execute_fetchall(sql, whose)}
    own, pairs, rows = match.own, [], []
    for rival in match.rivals:
        ahead, behind = totals.get(rival.persona, (0, 0))
        if own.place > rival.place:
            pairs.append(HeadToHead(rival.seat, own.seat, behind + 1, ahead))
            rows.append((*whose, rival.persona, ahead, behind + 1))
        elif own.place < rival.place and own.may_gain:
            pairs.append(HeadToHead(own.seat, rival.seat, ahead + 1, behind))
            rows.append((*whose, rival.persona, ahead + 1, behind))
    await db.executemany("REPLACE INTO alone_rivals VALUES (?, ?, ?, ?, ?)", rows)
    return pairs


async def record_of(database: Database, user_id: int, *, with_dms: bool) -> Record:
    games = f"SELECT variant, matches, wins FROM alone_games WHERE {_WHOSE} ORDER BY matches DESC"
    rivals = f"SELECT persona, ahead, behind FROM alone_rivals WHERE {_WHOSE}"
    whose = user_id, with_dms
    return Record(await database.read(games, *whose), await database.read(rivals, *whose))
