"""The real bot on simcord's simulated Discord, in a browser.

simcord has no public hooks for what this package changes, which is why its version is pinned.
"""

import asyncio
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from aiolimiter import AsyncLimiter
from simcord.preview import Preview

from bot.app import SabaccBot
from bot.demo import portraits, shortcuts
from bot.demo.people import PLAYERS, People, gather, give_avatar
from bot.demo.places import Places
from bot.demo.simulation import SETTLE_TIMEOUT, Simulation, lag
from bot.settings import Settings


@asynccontextmanager
async def demo(
    players: int | Sequence[str], port: int | None = None, **start: object
) -> AsyncIterator[Preview]:
    """Serve a channel with a lobby open, and keep its clocks running.

    `players` is how many there are, or their display names.
    """
    names = PLAYERS[:players] if isinstance(players, int) else players
    with TemporaryDirectory() as folder:
        bot = SabaccBot(Settings(database=Path(folder) / "demo.db"))
        # The simulated clock stands still during a click, so a wait for the budget would never end.
        bot.sender.budget.limiter = AsyncLimiter(10**6, 1)
        env = simcord.Env(bot, shard_count=1)
        env.backend.bot_user.name = env.backend.bot_user.global_name = "Sabacc"
        give_avatar(env, env.backend.bot_user.id, portraits.dealer)
        # Countdowns are drawn by the browser, so the simulated clock must match its own. It is set
        # before the bot starts, or the bot would live through every day since the clock's first.
        env.backend.advance_clock(lag(env))
        await env.start()
        try:
            guild = env.create_guild("The Cantina")
            channel, lounge = map(guild.create_text_channel, ("sabacc", "lounge"))
            members = await gather(lounge, env, names)
            await members[0].slash(channel, "sabacc start", **start)
            env.settle_timeout = SETTLE_TIMEOUT
            preview = env.preview(channel, viewers=members, layout="channel", port=port)
            _add_to_page(preview)
            People(preview)
            simulation = Simulation(env, preview, Places(preview, lounge).act)
            async with preview:
                shortcuts.take(preview)
                clock = asyncio.create_task(simulation.keep_time())
                try:
                    yield preview
                finally:
                    clock.cancel()
        finally:
            await bot.services.close()
            await env.shutdown()


def _add_to_page(preview: Preview) -> None:
    """Our scripts wrap those with which simcord's page reaches its server and draws messages."""
    ours = Path(__file__).with_name("static")
    files = {f"/demo/{file.name}": str(file) for file in ours.iterdir()}
    for name in ("transport.js", "messages.js"):
        files |= {f"/{name}": str(ours / name), f"/simcord-{name}": name}
    styles = {str(file): "text/css" for file in ours.glob("*.css")}
    # Private: the page runs only what its own server lists, and these are the lists.
    server = preview._server
    vars(server).update(
        _STATIC_FILES=server._STATIC_FILES | files,
        _STATIC_CONTENT_TYPES=server._STATIC_CONTENT_TYPES | styles,
    )


async def run_demo(players: int, port: int | None, *, open_browser: bool) -> None:
    async with demo(players, port) as preview:
        print(
            f"The demo is at {preview.url}\n"
            "It is the real bot on a simulated Discord, and keeps nothing.\n"
            "The bar at the top switches player, channel, DMs, threads and theme.\n"
            f"Type at the bottom to chat, / for commands, or @Sabacc. {PLAYERS[0]} is an admin.\n"
            "In #lounge, press someone's name to challenge them.\n"
            "Ctrl+C stops it.",
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
