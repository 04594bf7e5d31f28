"""What a server's admins have set."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.store import servers as store
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Server:
    pictures: bool = True


_SERVER = TypeAdapter(Server)
_UNTOUCHED = Server()


class Servers:
    """Kept in memory, since every message asks. Only servers that changed something have a row."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Server] = {}
        self._lock = asyncio.Lock()

    def __getitem__(self, guild_id: int | None) -> Server:
        return self._known.get(guild_id or 0, _UNTOUCHED)

    async def load(self) -> None:
        records = await store.load(self._database)
        self._known = {guild_id: _SERVER.validate_json(r) for guild_id, r in records.items()}

    def drop(self, guild_id: int) -> None:
        self._known.pop(guild_id, None)

    async def change(self, guild_id: int, edit: Callable[[Server], Server]) -> None:
        async with self._lock:
            server = edit(self[guild_id])
            await store.save(self._database, guild_id, _SERVER.dump_json(server).decode())
            self._known[guild_id] = server
