"""Finished matches, added up into each player's record and the server's standings."""

import json
from datetime import datetime
from typing import NamedTuple

import aiosqlite

from bot.common import zones
from bot.common.names import FORGOTTEN
from bot.features.standings import ratings
from bot.features.standings.progress import BESTS_AFTER, Progress, is_better
from bot.features.standings.queries import rivalries
from bot.features.standings.ratings import Skill
from bot.store.database import Database
from bot.tables.queries import Finish, Outcome
from bot.tables.summary import PROVISIONAL_FOR, Rating
from sabacc.events import Shown
from sabacc.saves.events import StoredShown
from sabacc.saves.format import Format

BEST_HAND: Format[Shown] = Format("best hand", StoredShown)
TOP = 10  # players on a leaderboard


class Record(NamedTuple):
    variant: str
    matches: int
    wins: int
    shifts: int
    rating: int | None
    net: int
    best_hand: Shown | None
    provisional: bool = False


class Standing(NamedTuple):
    name: str
    wins: int
    matches: int
    rating: int
    beaten: int = 0  # the people that they finished ahead of, in a night or a month

    @property
    def provisional(self) -> bool:
        """On the board by rating, which counts all their rated matches."""
        return self.matches < PROVISIONAL_FOR


class Before(NamedTuple):
    """A player's record in a game, as a match ends."""

    matches: int = 0
    rated_matches: int = 0
    best_merit: str | None = None
    best_rating: int = ratings.START
    skill: Skill = Skill()


class Player(NamedTuple):
    user_id: int
    name: str
    matches: int


def month_of(moment: float, zone: str | None) -> str:
    return f"{datetime.fromtimestamp(moment, zones.clocks(zone)):%Y-%m}"


Key = tuple[int, str, int | None]
_PLAYER = "guild_id = ? AND variant = ? AND user_id = ?"
_RATE = (
    "UPDATE players SET rated_matches = rated_matches + 1, rated_wins = rated_wins + ?,"
    f" net = net + ?, mu = ?, sigma = ?, rating = ?, best_rating = ? WHERE {_PLAYER}"
)
_ADD_TO_MONTH = (
    "INSERT INTO months (guild_id, variant, user_id, month, matches, wins, beaten)"
    " VALUES (?, ?, ?, ?, 1, ?, ?) ON CONFLICT (guild_id, variant, month, user_id)"
    " DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins,"
    " beaten = beaten + excluded.beaten"
)


async def add(db: aiosqlite.Connection, outcome: Outcome, zone: str | None) -> list[Progress]:
    """Within the transaction that ends the match. One that is unrated is nobody's progress."""
    places = [finish.place for finish in outcome.finishes]
    keys = [(outcome.guild_id, outcome.variant, finish.user_id) for finish in outcome.finishes]
    records = [await _before(db, key) for key in keys]
    skills = [before.skill for before in records]
    after = ratings.after_match(skills, places) if outcome.rated else skills
    month, players = month_of(outcome.ended_at, zone), []
    for finish, key, before, new in zip(outcome.finishes, keys, records, after, strict=True):
        if finish.user_id is None:
            continue
        won = finish.place == 1
        rated = outcome.rated and (finish.may_gain or not (won or new.mu > before.skill.mu))
        beaten = sum(place > finish.place for place in places)
        await _count(db, key, finish, before)
        await db.execute(
            "INSERT INTO results (guild_id, variant, user_id, table_id, ended_at, place, rated,"
            " beaten) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*key, outcome.table_id, outcome.ended_at, finish.place, rated, beaten),
        )
        if rated:
            highest = max(before.best_rating, new.rating)
            await db.execute(_RATE, (won, finish.net, *new, new.rating, highest, *key))
            await db.execute(_ADD_TO_MONTH, (*key, month, won, beaten))
        players.append((finish, _progress(finish, before, new) if rated else Progress(finish.seat)))
    if not outcome.rated:
        return []
    await rivalries.add(db, outcome.guild_id, players)
    return [progress for _, progress in players]


async def _before(db: aiosqlite.Connection, key: Key) -> Before:
    columns = "matches, rated_matches, best_merit, best_rating, mu, sigma"
    rows = await db.execute_fetchall(f"SELECT {columns} FROM players WHERE {_PLAYER}", key)
    return next((Before._make((*row, Skill(mu, sigma))) for *row, mu, sigma in rows), Before())


def _progress(finish: Finish, before: Before, new: Skill) -> Progress:
    old, provisional = before.skill.rating, before.rated_matches + 1 < PROVISIONAL_FOR
    progress = Progress(finish.seat, Rating(finish.seat, new.rating, new.rating - old, provisional))
    # From the highest, every win would be a best.
    progress.best_rating = not provisional and old < before.best_rating < new.rating
    seasoned = before.best_merit is not None and before.matches >= BESTS_AFTER
    if seasoned and is_better(finish.best_hand, before.best_merit):
        progress.best_hand = finish.best_hand
    return progress


async def _count(db: aiosqlite.Connection, key: Key, finish: Finish, before: Before) -> None:
    """Add a match to a player's record."""
    await db.execute(
        "INSERT INTO players VALUES (?, ?, ?, ?, 1, ?, ?, NULL, NULL, 0, 0, ?, ?, NULL, 0, ?)"
        " ON CONFLICT (guild_id, variant, user_id) DO UPDATE SET name = excluded.name,"
        " matches = matches + 1, wins = wins + excluded.wins, shifts = shifts + excluded.shifts",
        (*key, finish.name, finish.place == 1, finish.shifts, *Skill(), ratings.START),
    )
    if (hand := finish.best_hand) and is_better(hand, before.best_merit):
        await db.execute(
            f"UPDATE players SET best_hand = ?, best_merit = ? WHERE {_PLAYER}",
            (BEST_HAND.dumps(hand), json.dumps(hand.merit), *key),
        )


async def records_of(database: Database, guild_id: int, user_id: int) -> list[Record]:
    rows = await database.read(
        "SELECT variant, matches, wins, shifts, rating, net, best_hand, rated_matches"
        " FROM players INDEXED BY players_by_user"
        " WHERE user_id = ? AND guild_id = ? ORDER BY matches DESC",
        *(user_id, guild_id),
    )
    return [
        Record._make((*row, hand and BEST_HAND.loads(hand), 0 < rated < PROVISIONAL_FOR))
        for *row, hand, rated in rows
    ]


async def by_rating(database: Database, guild_id: int, variant: str) -> list[Standing]:
    """Provisional ratings come after the rest, so that one lucky match tops no board."""
    top: list[Standing] = []
    for provisional in False, True:
        rows = await database.read(
            "SELECT name, rated_wins, rated_matches, rating FROM players"
            " WHERE guild_id = ? AND variant = ? AND rating NOT NULL AND (rated_matches < ?) = ?"
            " ORDER BY rating DESC LIMIT ?",
            *(guild_id, variant, PROVISIONAL_FOR, provisional, TOP - len(top)),
        )
        top += [Standing(*row) for row in rows]
    return top


async def in_month(database: Database, guild_id: int, variant: str, month: str) -> list[Standing]:
    rows = await database.read(
        "SELECT coalesce(name, ?), months.wins, months.matches, coalesce(rating, 0), beaten"
        " FROM months LEFT JOIN players USING (guild_id, variant, user_id)"
        " WHERE guild_id = ? AND variant = ? AND month = ?"
        " ORDER BY beaten DESC, months.wins DESC, months.matches LIMIT ?",
        *(FORGOTTEN, guild_id, variant, month, TOP),
    )
    return [Standing(*row) for row in rows]


async def months(database: Database, guild_id: int) -> list[str]:
    """Those with a rated match, the latest first."""
    sql = "SELECT DISTINCT month FROM months WHERE guild_id = ? ORDER BY month DESC"
    return [month for (month,) in await database.read(sql, guild_id)]


async def since(database: Database, guild_id: int, variant: str, moment: float) -> list[Standing]:
    rows = await database.read(
        "SELECT name, sum(place = 1) AS won, count(*) AS played, rating, sum(beaten) AS behind"
        " FROM results INDEXED BY results_by_time"
        " CROSS JOIN players USING (guild_id, variant, user_id)"
        " WHERE guild_id = ? AND variant = ? AND rated AND ended_at > ?"
        " GROUP BY user_id ORDER BY behind DESC, won DESC, played LIMIT ?",
        *(guild_id, variant, moment, TOP),
    )
    return [Standing(*row) for row in rows]


async def search(database: Database, guild_id: int, typed: str, most: int = -1) -> list[Player]:
    """The players whose name contains `typed`, or whose id is in it. The best rated are first."""
    rows = await database.read(
        "SELECT user_id, name, sum(matches), max(rating) AS best FROM players WHERE guild_id = ?"
        " GROUP BY user_id HAVING sum(instr(lower(name), lower(?))) OR instr(?, user_id)"
        " ORDER BY best DESC LIMIT ?",
        *(guild_id, typed, typed, most),
    )
    return [Player(*row[:-1]) for row in rows]
