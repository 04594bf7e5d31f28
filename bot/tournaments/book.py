"""One tournament's saved state. Like a table's, it is changed on a copy and then committed."""

import asyncio
from collections.abc import Callable
from copy import deepcopy
from typing import Concatenate, ParamSpec

from pydantic import TypeAdapter

from bot.store import tournaments as store
from bot.store.database import Database
from bot.tournaments.tournament import Tournament

P = ParamSpec("P")

_TOURNAMENT = TypeAdapter(Tournament)


def tournament_from(record: str) -> Tournament:
    return _TOURNAMENT.validate_json(record)


class Book:
    def __init__(
        self, tournament: Tournament, database: Database, now: Callable[[], float]
    ) -> None:
        self.tournament = tournament  # always the last committed state
        self.on_change: Callable[[], None] = lambda: None
        self._database = database
        self._now = now
        self._lock = asyncio.Lock()

    async def change(
        self, action: Callable[Concatenate[Tournament, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        async with self._lock:
            draft = deepcopy(self.tournament)
            action(draft, *args, **kwargs)
            await self._write(draft)
            self.tournament = draft
        self.on_change()

    async def save(self) -> None:
        """For a new tournament, whose opener shows it."""
        async with self._lock:
            await self._write(self.tournament)

    async def _write(self, draft: Tournament) -> None:
        record = _TOURNAMENT.dump_json(draft).decode()
        await store.save(self._database, draft.id, draft.guild_id, draft.done, self._now(), record)
