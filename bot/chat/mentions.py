"""Slash commands as mentions that can be pressed, which need the ids that Discord gave them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import AppCommand
from discord.ext.commands import AutoShardedBot, Bot

from bot.screens.text import CommandIds
from bot.transport import errors
from bot.transport.sender import Sender

_OURS = ("sabacc", "sabacc-admin")
RETRY_AFTER = 10 * 60  # seconds


class Mentions:
    def __init__(self, client: discord.Client, sender: Sender) -> None:
        self._client, self._sender = client, sender
        # Under None, or under the server to which a host bot has synced them.
        self._ids: dict[int | None, dict[str, int]] = {None: {}}
        self._fetch_at: float | None = 0  # None once Discord has listed the commands

    def note_listed(self, commands: Iterable[AppCommand]) -> None:
        self._ids[None] |= {each.name: each.id for each in commands if each.name in _OURS}
        self._fetch_at = None

    def note_used(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data or {}
        if data.get("name") in _OURS:
            guild_id = interaction.guild_id if data.get("guild_id") else None
            self._ids.setdefault(guild_id, {})[data["name"]] = int(data["id"])

    async def ids(self, guild_id: int | None) -> CommandIds:
        """Those that are known. A host bot syncs for itself, so there they are fetched, once."""
        now, client = self._sender.now(), self._client
        due = self._fetch_at is not None and now >= self._fetch_at
        if due and isinstance(client, Bot | AutoShardedBot):
            self._fetch_at = now + RETRY_AFTER
            with suppress(*errors.FAULTS):
                self.note_listed(await self._sender.call(client.tree.fetch_commands))
        return self._ids[None] | self._ids.get(guild_id, {})
