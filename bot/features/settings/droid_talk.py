"""Keeping a server's tables in step with its setting for the droids' lines."""

from contextlib import suppress
from dataclasses import replace

from bot.features.settings.servers import Servers
from bot.store.faults import StoreError
from bot.tables.registry import Registry
from bot.tables.table import Table


def mark(servers: Servers, table: Table) -> None:
    if table.talk:
        table.talk = replace(table.talk, muted=not servers[table.guild_id].droid_talk)


async def mark_tables(tables: Registry, guild_id: int) -> None:
    """Any change to a table marks it, so each gets an empty one."""
    for session in tables.in_guild(guild_id):
        if session.live and session.table.talk:
            with suppress(StoreError):  # Its next move will do it.
                await session.change(lambda _: None)
