"""Finished matches, added up into each player's record and the server's standings."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot import ratings
from bot.ratings import Skill
from bot.store.database import Database


class Finish(NamedTuple):
    """How one human did."""

    user_id: int
    name: str
    place: int
    shifts: int = 0
    best_hand: str | None = None
    best_merit: Sequence[int] = ()


class Outcome(NamedTuple):
    table_id: str
    guild_id: int
    variant: str
    ended_at: float
    finishes: Sequence[Finish]

    @property
    def rated(self) -> bool:
        return len(self.finishes) > 1


class Record(NamedTuple):
    variant: str
    matches: int
    wins: int
    shifts: int
    best_hand: str | None
    rating: int | None


class Standing(NamedTuple):
    name: str
    wins: int
    matches: int
    rating: int


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


_PLAYER = "guild_id = ? AND variant = ? AND user_id = ?"


def add(db: sqlite3.Connection, outcome: Outcome) -> None:
    """Within the transaction that ends the match."""
    table_id, guild_id, variant, ended_at, finishes = outcome
    skills = [_count(db, (guild_id, variant, f.user_id), f) for f in finishes]
    db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (table_id, f.user_id, guild_id, variant, ended_at, f.place, outcome.rated)
            for f in finishes
        ],
    )
    if not outcome.rated:
        return
    skills = ratings.after_match(skills, [finish.place for finish in finishes])
    db.executemany(
        "UPDATE players SET rated_matches = rated_matches + 1, rated_wins = rated_wins + ?,"
        f" mu = ?, sigma = ?, rating = ? WHERE {_PLAYER}",
        [
            (f.place == 1, *skill, skill.rating, guild_id, variant, f.user_id)
            for f, skill in zip(finishes, skills, strict=True)
        ],
    )
    db.executemany(
        "INSERT INTO months VALUES (?, ?, ?, ?, 1, ?)"
        " ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins",
        [(guild_id, variant, month_of(ended_at), f.user_id, f.place == 1) for f in finishes],
    )


def _count(db: sqlite3.Connection, key: tuple[int, str, int], finish: Finish) -> Skill:
    """Add a match to a player's record, and return their skill before it."""
    db.execute(
        "INSERT INTO players VALUES (?, ?, ?, ?, 1, ?, ?, NULL, NULL, 0, 0, ?, ?, NULL)"
        " ON CONFLICT DO UPDATE SET name = excluded.name, matches = matches + 1,"
        " wins = wins + excluded.wins, shifts = shifts + excluded.shifts",
        (*key, finish.name, finish.place == 1, finish.shifts, *Skill()),
    )
    [(mu, sigma, best)] = db.execute(
        f"SELECT mu, sigma, best_merit FROM players WHERE {_PLAYER}", key
    )
    merit = list(finish.best_merit)
    if finish.best_hand and (best is None or merit < json.loads(best)):
        db.execute(
            f"UPDATE players SET best_hand = ?, best_merit = ? WHERE {_PLAYER}",
            (finish.best_hand, json.dumps(merit), *key),
        )
    return Skill(mu, sigma)


async def records_of(database: Database, guild_id: int, user_id: int) -> list[Record]:
    rows = await database.read(
        "SELECT variant, matches, wins, shifts, best_hand, rating"
        " FROM players INDEXED BY players_by_user"
        " WHERE user_id = ? AND guild_id = ? ORDER BY matches DESC",
        user_id,
        guild_id,
    )
    return [Record(*row) for row in rows]


async def by_rating(database: Database, guild_id: int, variant: str, most: int) -> list[Standing]:
    rows = await database.read(
        "SELECT name, rated_wins, rated_matches, rating FROM players"
        " WHERE guild_id = ? AND variant = ? AND rating NOT NULL ORDER BY rating DESC LIMIT ?",
        *(guild_id, variant, most),
    )
    return [Standing(*row) for row in rows]


async def in_month(
    database: Database, guild_id: int, variant: str, month: str, most: int
) -> list[Standing]:
    rows = await database.read(
        "SELECT name, months.wins, months.matches, rating"
        " FROM months CROSS JOIN players USING (guild_id, variant, user_id)"
        " WHERE guild_id = ? AND variant = ? AND month = ?"
        " ORDER BY months.wins DESC, months.matches LIMIT ?",
        *(guild_id, variant, month, most),
    )
    return [Standing(*row) for row in rows]


async def since(
    database: Database, guild_id: int, variant: str, moment: float, most: int
) -> list[Standing]:
    rows = await database.read(
        "SELECT name, sum(place = 1) AS won, count(*) AS played, rating"
        " FROM results INDEXED BY results_by_time"
        " CROSS JOIN players USING (guild_id, variant, user_id)"
        " WHERE guild_id = ? AND variant = ? AND rated AND ended_at > ?"
        " GROUP BY user_id ORDER BY won DESC, played, sum(place) LIMIT ?",
        *(guild_id, variant, moment, most),
    )
    return [Standing(*row) for row in rows]
