"""Each server's settings."""

import json
from contextlib import suppress
from typing import Literal, NamedTuple

from aiosqlite import Connection

from bot.store.database import Database


async def load(database: Database) -> dict[int, str]:
    return dict(await database.read("SELECT guild_id, record FROM servers"))


async def save(database: Database, guild_id: int, record: str) -> None:
    await database.write("REPLACE INTO servers VALUES (?, ?)", guild_id, record)


async def zone(db: Connection, guild_id: int) -> str | None:
    """For what a transaction files by month."""
    for (record,) in await db.execute_fetchall(
        "SELECT record FROM servers WHERE guild_id = ?", (guild_id,)
    ):
        with suppress(ValueError, AttributeError):  # Then the server has the defaults.
            found: str | None = json.loads(record).get("zone")
            return found
    return None


# "closed": Discord refused a DM. "told": it did, and the player has heard so.
State = Literal["on", "off", "closed", "told"]


class Inbox(NamedTuple):
    state: State = "on"
    channel_id: int | None = None  # discord.py remembers only the last 128


async def find_inbox(database: Database, user_id: int) -> Inbox:
    rows = await database.read("SELECT state, channel_id FROM inboxes WHERE user_id = ?", user_id)
    return Inbox(*rows[0]) if rows else Inbox()


async def set_state(database: Database, user_id: int, state: State) -> None:
    await database.write(
        "INSERT INTO inboxes (user_id, state) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET state = excluded.state",
        user_id,
        state,
    )


async def set_channel(database: Database, user_id: int, channel_id: int) -> None:
    await database.write(
        "INSERT INTO inboxes VALUES (?, 'on', ?)"
        " ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id",
        user_id,
        channel_id,
    )
