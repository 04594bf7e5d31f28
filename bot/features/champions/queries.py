"""Who reigns, which the standings already know, and who has been given the role."""

from typing import NamedTuple

from bot.store.database import Database


class Reign(NamedTuple):
    """That of a server's last night with a champion."""

    night_id: str = ""
    since: float = 0
    champions: frozenset[int] = frozenset()  # less any who have been forgotten or unranked


class Holder(NamedTuple):
    user_id: int
    role_id: int


_REIGNS = (
    "SELECT contests.guild_id, id, ended_at, user_id FROM ({servers}) AS server"
    " CROSS JOIN contests ON id = ("
    "  SELECT id FROM contests AS night WHERE guild_id = server.guild_id AND kind = 'night'"
    "  AND EXISTS (SELECT 1 FROM placings WHERE contest_id = night.id AND title)"
    "  ORDER BY ended_at DESC, rowid DESC LIMIT 1"
    ") CROSS JOIN placings ON contest_id = id WHERE title"
)


async def reigns(database: Database, guild_id: int | None = None) -> dict[int, Reign]:
    """By server: the one that is given, or else every one."""
    if guild_id is None:
        rows = await database.read(_REIGNS.format(servers="SELECT DISTINCT guild_id FROM contests"))
    else:
        rows = await database.read(_REIGNS.format(servers="SELECT ? AS guild_id"), guild_id)
    found: dict[int, Reign] = {}
    for server, night_id, since, user_id in rows:
        reign = found.setdefault(server, Reign(night_id, since))
        if user_id > 0:
            found[server] = reign._replace(champions=reign.champions | {user_id})
    return found


async def holders(database: Database) -> dict[int, dict[Holder, bool]]:
    """By server, each with whether Discord is known to have given them the role."""
    found: dict[int, dict[Holder, bool]] = {}
    for guild_id, user_id, role_id, given in await database.read("SELECT * FROM role_holders"):
        found.setdefault(guild_id, {})[Holder(user_id, role_id)] = bool(given)
    return found


_ONE = "guild_id = ? AND user_id = ? AND role_id = ?"


async def add_holder(database: Database, guild_id: int, holder: Holder) -> None:
    await database.write("REPLACE INTO role_holders VALUES (?, ?, ?, 0)", guild_id, *holder)


async def note_given(database: Database, guild_id: int, holder: Holder) -> None:
    await database.write(f"UPDATE role_holders SET given = 1 WHERE {_ONE}", guild_id, *holder)


async def drop_holder(database: Database, guild_id: int, holder: Holder) -> None:
    await database.write(f"DELETE FROM role_holders WHERE {_ONE}", guild_id, *holder)
