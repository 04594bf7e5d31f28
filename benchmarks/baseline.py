"""The least that a bot with a database can do for a click: commit a row and edit a message."""

import os

import aiosqlite
import discord


class Baseline(discord.Client):
    async def setup_hook(self) -> None:
        self.database = await aiosqlite.connect(os.environ["SABACC_DATABASE"])
        await self.database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE clicks (id)"
        )

    async def on_ready(self) -> None:
        print("Ready, in a server", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.database.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
        await self.database.commit()
        await interaction.response.edit_message(content=f"Click {interaction.id}")


def main(_argv: list[str]) -> None:
    client = Baseline(intents=discord.Intents(guilds=True), max_messages=None)
    client.run(os.environ["DISCORD_TOKEN"])
