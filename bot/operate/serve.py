"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress

import discord

from bot.app import SabaccBot
from bot.operate import health
from bot.operate.problem import NO_TOKEN, Problem, logging_in
from bot.settings import Settings

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # It is quicker, and sends an upload's parts in one write.

log = logging.getLogger(__name__)

# A crash sooner than this waits out the rest, since 1,000 logins in a day reset the token.
SHORTEST_LIFE = 120
BACK_OFF = 30 * 60  # at most 48 starts in a day
# Python 3.11's are 700, 10 and 10. With a larger first, most of a click's garbage dies young.
GC_THRESHOLDS = 3000, 10, 200


def serve(settings: Settings) -> None:
    if settings.token is None:
        raise Problem(NO_TOKEN)
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    _collect_garbage_rarely()
    run(_serve(settings, settings.token.get_secret_value()))


def _collect_garbage_rarely() -> None:
    """A full collection stops every table, for longer the more there are, and finds little."""
    gc.freeze()  # Modules and classes are never garbage.
    gc.set_threshold(*GC_THRESHOLDS)


def back_off() -> None:
    """Docker restarts whatever exits, at once and whatever its status. So put off exiting."""
    # A container's first process ignores any signal that it does not handle.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        print(f"Mend that and start the bot again. Waiting {BACK_OFF // 60} minutes.", flush=True)
        time.sleep(BACK_OFF)


async def _serve(settings: Settings, token: str) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no SIGTERM to catch.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError):
        await _run(SabaccBot(settings), settings, token)
    log.info("Stopped. Every game is saved")


async def _run(bot: SabaccBot, settings: Settings, token: str) -> None:
    async with bot:
        with logging_in(unreachable=1):
            await bot.login(token)
        started = time.monotonic()
        pulse = asyncio.create_task(health.beat(bot, settings.database))
        try:
            await bot.connect()
        except Exception:
            log.exception("The connection to Discord failed for good")
            await asyncio.sleep(started + SHORTEST_LIFE - time.monotonic())
            raise Problem("The bot has stopped. The log says why.", 1) from None
        finally:
            pulse.cancel()
