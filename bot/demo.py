"""The real bot on simcord's simulated Discord, in a browser."""

import asyncio
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.app import SabaccBot
from bot.settings import Settings

PLAYERS = ("Han", "Lando", "Leia", "Chewie", "Kay", "Hondo", "Maz", "Greedo")
TICK = 0.25
# simcord waits out any timer shorter than this before it answers a click.
SETTLE_TIMEOUT = 1.2


@asynccontextmanager
async def demo(players: int, port: int | None = None, **start: object) -> AsyncIterator[Preview]:
    """Serve a channel with a lobby open, and keep its clocks running."""
    with TemporaryDirectory() as folder:
        bot = SabaccBot(Settings(database=Path(folder) / "demo.db"))
        env = simcord.Env(bot, shard_count=1)
        env.backend.bot_user.name = env.backend.bot_user.global_name = "Sabacc"
        # Countdowns are drawn by the browser, so the simulated clock must match its own. It is set
        # before the bot starts, or the bot would live through every day since the clock's first.
        env.backend.advance_clock(_lag(env))
        await env.start()
        try:
            guild = env.create_guild("The Cantina")
            channel = guild.create_text_channel("sabacc")
            members = [guild.add_member(env.create_user(name)) for name in PLAYERS[:players]]
            await members[0].slash(channel, "sabacc start", **start)
            env.settle_timeout = SETTLE_TIMEOUT
            async with env.preview(
                channel, viewers=members, layout="channel", port=port
            ) as preview:
                clock = asyncio.create_task(_keep_time(env, preview))
                try:
                    yield preview
                finally:
                    clock.cancel()
        finally:
            await bot.cantina.close()
            await env.shutdown()


def _lag(env: simcord.Env) -> float:
    return max(time.time() - env.now().timestamp(), 0)


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    seen = len(env.http_requests)
    while True:
        await asyncio.sleep(TICK)
        with suppress(simcord.SetupError, TimeoutError):  # Both calls are refused in mid-click.
            # A refresh swallows a click made at that moment, so skip what a click has shown.
            if any("/interactions/" in request.path for request in env.http_requests[seen:]):
                seen = len(env.http_requests)
            await env.advance_time(_lag(env))
            if (requests := len(env.http_requests)) != seen:
                await preview.refresh()
                seen = requests


async def run_demo(players: int, port: int | None, *, open_browser: bool) -> None:
    async with demo(players, port) as preview:
        print(
            f"The demo is at {preview.url}\n"
            "It is the real bot on a simulated Discord, and keeps nothing.\n"
            "Switch between the players with 'Viewing as', at the top.\n"
            "It cannot show DMs: press My hand to see your cards. Ctrl+C stops it.",
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
