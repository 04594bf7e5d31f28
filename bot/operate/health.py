"""A file beside the database, touched while all is well. It needs no open port."""

import asyncio
import os
import time
from contextlib import suppress
from pathlib import Path

from bot.app import SabaccBot
from bot.operate.problem import Problem

BEAT = 10
FRESH_FOR = 60
QUIET = 60  # seconds with no answer from Discord, after which the bot asks for one


def _health_file(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")


def _mark_failing(file: Path) -> None:
    """A date of 0 means failing. A date can be set even on a full disk."""
    file.touch()
    os.utime(file, (0, 0))


async def beat(bot: SabaccBot, database: Path) -> None:
    try:
        await bot.wait_until_ready()
        store = bot.services.database
        while True:
            await bot.services.caretaker.rescue_if_lost()
            await store.probe()
            if bot.sender.failing or bot.services.tasks.now() - bot.sender.heard_at > QUIET:
                await bot.services.transport.probe()
            with suppress(OSError):
                if store.trouble:
                    await asyncio.to_thread(_mark_failing, _health_file(database))
                elif bot.services.healthy:
                    await asyncio.to_thread(_health_file(database).touch)
            await asyncio.sleep(BEAT)
    finally:
        with suppress(OSError):
            _health_file(database).unlink()


def require_healthy(database: Path) -> None:
    try:
        touched_at = _health_file(database).stat().st_mtime
    except OSError:
        raise Problem(f"No bot is connected with {database}.", 1) from None
    if not touched_at:
        raise Problem(f"The bot cannot save to {database}. Its log says what to do.", 1)
    quiet = time.time() - touched_at
    if quiet < -FRESH_FOR:
        raise Problem("The bot has given no sign since the clock was put back. See its log.", 1)
    if quiet > FRESH_FOR:
        raise Problem(
            f"The bot was last connected, saving and sending {quiet:.0f} s ago. See its log.", 1
        )
    print("The bot is connected, saving and sending.")
