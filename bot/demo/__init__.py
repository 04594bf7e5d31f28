"""The real bot on simcord's simulated Discord, in a browser.

simcord has no public hooks for what this package changes, which is why its version is pinned.
"""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from aiolimiter import AsyncLimiter
from simcord.preview import Preview

from bot.app import SabaccBot
from bot.demo.places import Places
from bot.demo.simulation import SETTLE_TIMEOUT, Simulation, lag
from bot.settings import Settings

PLAYERS = ("Han", "Lando", "Leia", "Chewie", "Kay", "Hondo", "Maz", "Greedo")


@asynccontextmanager
async def demo(players: int, port: int | None = None, **start: object) -> AsyncIterator[Preview]:
    """Serve a channel with a lobby open, and keep its clocks running."""
    with TemporaryDirectory() as folder:
        bot = SabaccBot(Settings(database=Path(folder) / "demo.db"))
        # The simulated clock stands still during a click, so a wait for the budget would never end.
        bot.sender.budget.limiter = AsyncLimiter(10**6, 1)
        env = simcord.Env(bot, shard_count=1)
        env.backend.bot_user.name = env.backend.bot_user.global_name = "Sabacc"
        # Countdowns are drawn by the browser, so the simulated clock must match its own. It is set
        # before the bot starts, or the bot would live through every day since the clock's first.
        env.backend.advance_clock(lag(env))
        await env.start()
        try:
            guild = env.create_guild("The Cantina")
            channel = guild.create_text_channel("sabacc")
            admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
            first, *others = map(env.create_user, PLAYERS[:players])
            members = [guild.add_member(first, roles=[admin]), *map(guild.add_member, others)]
            await members[0].slash(channel, "sabacc start", **start)
            env.settle_timeout = SETTLE_TIMEOUT
            preview = env.preview(channel, viewers=members, layout="channel", port=port)
            _add_to_page(preview)
            simulation = Simulation(env, preview, Places(preview).act)
            async with preview:
                clock = asyncio.create_task(simulation.keep_time())
                try:
                    yield preview
                finally:
                    clock.cancel()
        finally:
            await bot.services.close()
            await env.shutdown()


def _add_to_page(preview: Preview) -> None:
    """Our script takes the place of the one through which simcord's page reaches its server."""
    ours = Path(__file__).with_name("static")
    files = {f"/demo/{file.name}": str(file) for file in ours.iterdir()}
    files |= {"/transport.js": str(ours / "transport.js"), "/simcord-transport.js": "transport.js"}
    # Private: the page runs only what its own server lists, and these are the lists.
    server = preview._server
    vars(server).update(
        _STATIC_FILES=server._STATIC_FILES | files,
        _STATIC_CONTENT_TYPES=server._STATIC_CONTENT_TYPES | {str(ours / "page.css"): "text/css"},
    )


async def run_demo(players: int, port: int | None, *, open_browser: bool) -> None:
    async with demo(players, port) as preview:
        print(
            f"The demo is at {preview.url}\n"
            "It is the real bot on a simulated Discord, and keeps nothing.\n"
            "The bar at the top switches between players, and between channel, DMs and threads.\n"
            f"Type at the bottom to chat, or / for commands. {PLAYERS[0]} is an admin.\n"
            "Ctrl+C stops it.",
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
