"""The real bot on simcord's simulated Discord, in a browser."""

import asyncio
import time
import webbrowser
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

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
                clock = asyncio.create_task(_Simulation(env, preview).keep_time())
                try:
                    yield preview
                finally:
                    clock.cancel()
        finally:
            await bot.cantina.close()
            await env.shutdown()


def _lag(env: simcord.Env) -> float:
    return max(time.time() - env.now().timestamp(), 0)


class _Simulation:
    """Shares the simulator, which does one thing at a time, between the page and the clock."""

    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self._env, self._preview = env, preview
        self._turn = asyncio.Lock()
        self._shown = len(env.http_requests)
        # An action that meets a tick gets an error, after which the page takes no more clicks.
        # simcord has no public hook for this, which is why its version is pinned.
        self._perform = preview._action
        preview._action = self._act  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            async with self._turn:
                with suppress(TimeoutError):  # The bot is still busy: the next tick catches up.
                    await self._env.advance_time(_lag(self._env))
                    if len(self._env.http_requests) != self._shown:
                        await self._show()

    async def _act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            receipt = await self._perform(context_id, body)
            # The page polls, so it can be a refresh behind. The bot judges what is stale.
            if any(problem["code"] == "stale-revision" for problem in receipt["diagnostics"]):
                current = {**body, "published_revision": receipt["revision"]}
                receipt = await self._perform(context_id, current)
            # After a slow click, the page's clicks are refused until the next refresh.
            if receipt["settlement"] == "timeout":
                await self._show_when_settled()
            return receipt

    async def _show_when_settled(self) -> None:
        while True:
            with suppress(TimeoutError):
                return await self._show()

    async def _show(self) -> None:
        await self._preview.refresh()
        self._shown = len(self._env.http_requests)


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
