"""Deals, tries, streaks and boards. Each is read by its key, however many rows there are."""

from collections.abc import Sequence
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database


class Streak(NamedTuple):
    last_day: int = 0
    days: int = 0
    best: int = 0

    def on(self, day: int) -> int:
        """It stands until a whole day has been missed."""
        return self.days if day <= self.last_day + 1 else 0

    def after_playing(self, day: int) -> "Streak":
        if day <= self.last_day:
            return self
        days = self.on(day) + 1
        return Streak(day, days, max(days, self.best))


class Try(NamedTuple):
    day: int
    par: int
    credits: int | None  # None unless it was played to the end


class Share(NamedTuple):
    """A result that is on a server's board, and has yet to be posted there."""

    guild_id: int
    day: int
    user_id: int
    name: str
    credits: int
    par: int
    post_in: int
    asked_at: float

    @property
    def key(self) -> tuple[int, int, int]:
        return self.guild_id, self.day, self.user_id


class Entry(NamedTuple):
    """A line of a board."""

    place: int
    user_id: int
    name: str
    credits: int
    par: int


_STREAK = "SELECT last_day, days, best FROM daily_streaks WHERE user_id = ?"
_SHARE = "guild_id = ? AND day = ? AND user_id = ?"
_SHARE_COLUMNS = ", ".join(Share._fields)


async def rivals_and_par(database: Database, day: int) -> tuple[list[str], int] | None:
    rows = await database.read("SELECT rivals, par FROM daily_deals WHERE day = ?", day)
    return next(((rivals.split(), par) for rivals, par in rows), None)


async def add_deal(database: Database, day: int, rivals: Sequence[str], par: int) -> None:
    await database.write("INSERT INTO daily_deals VALUES (?, ?, ?)", day, " ".join(rivals), par)


async def delete_deals(database: Database) -> None:
    await database.write("DELETE FROM daily_deals")


async def try_of(database: Database, user_id: int, day: int) -> Try | None:
    sql = "SELECT day, par, credits FROM daily_tries WHERE user_id = ? AND day = ?"
    return next((Try(*row) for row in await database.read(sql, user_id, day)), None)


async def begin_try(database: Database, user_id: int, day: int, par: int) -> None:
    sql = "INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?, NULL)"
    await database.write(sql, user_id, day, par)


async def delete_try(database: Database, user_id: int, day: int) -> None:
    await database.write("DELETE FROM daily_tries WHERE user_id = ? AND day = ?", user_id, day)


async def end_try(db: aiosqlite.Connection, user_id: int, ended: Try) -> Streak:
    """Only a try that was played to the end adds to the streak."""
    await db.execute("REPLACE INTO daily_tries VALUES (?, ?, ?, ?)", (user_id, *ended))
    rows = await db.execute_fetchall(_STREAK, (user_id,))
    streak = next((Streak(*row) for row in rows), Streak())
    if ended.credits is not None:
        streak = streak.after_playing(ended.day)
        await db.execute("REPLACE INTO daily_streaks VALUES (?, ?, ?, ?)", (user_id, *streak))
    return streak


async def streak_of(database: Database, user_id: int) -> Streak:
    return next((Streak(*row) for row in await database.read(_STREAK, user_id)), Streak())


async def has_shared(database: Database, guild_id: int, day: int, user_id: int) -> bool:
    sql = f"SELECT 1 FROM daily_shares WHERE {_SHARE}"
    return bool(await database.read(sql, guild_id, day, user_id))


async def add_share(database: Database, share: Share) -> bool:
    """False if it was there already."""
    sql = f"INSERT OR IGNORE INTO daily_shares ({_SHARE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return bool(await database.write(sql, *share))


async def unposted(database: Database) -> list[Share]:
    sql = f"SELECT {_SHARE_COLUMNS} FROM daily_shares WHERE post_in NOT NULL AND listed"
    return [Share(*row) for row in await database.read(f"{sql} ORDER BY asked_at")]


async def note_posted(database: Database, share: Share) -> None:
    sql = f"UPDATE daily_shares SET post_in = NULL, asked_at = NULL WHERE {_SHARE}"
    await database.write(sql, *share.key)


async def delete_share(database: Database, share: Share) -> None:
    await database.write(f"DELETE FROM daily_shares WHERE {_SHARE}", *share.key)


async def unlist(database: Database, guild_id: int, user_id: int) -> None:
    """The rows stay, or they could share the same result again."""
    sql = "UPDATE daily_shares SET listed = 0, name = '' WHERE user_id = ? AND guild_id = ?"
    await database.write(sql, user_id, guild_id)


async def board(database: Database, guild_id: int, day: int) -> list[Entry]:
    rows = await database.read(
        "SELECT rank() OVER (ORDER BY credits - par DESC) AS place, user_id, name, credits, par"
        " FROM daily_shares WHERE guild_id = ? AND day = ? AND listed ORDER BY place, rowid",
        *(guild_id, day),
    )
    return [Entry(*row) for row in rows]
