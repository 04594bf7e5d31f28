"""The `sabacc-bot` program."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec

import discord

from bot.app import SabaccBot
from bot.settings import Settings
from bot.store.database import StoreError
from bot.terminal import commands as terminal

BAD_SETTINGS = 78  # EX_CONFIG: restarting will not help, so supervisors should not.

GET_A_TOKEN = """To get one:
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Copy .env.example to .env, and paste the token after DISCORD_TOKEN=
To try the bot without one, run: sabacc-bot demo"""


class Problem(Exception):
    """Something that the operator must mend. The text says how."""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="sabacc-bot", description="Sabacc tables for Discord.")
    parser.add_argument(
        "--demo-if-no-token", action="store_true", help="start the demo instead of failing"
    )
    parser.set_defaults(run=_run)
    commands = parser.add_subparsers(title="commands (with none, it runs the bot)")
    demo = commands.add_parser("demo", help="try the bot in a browser, on a simulated Discord")
    demo.add_argument("--port", type=int, help="the port to serve on (default: any free one)")
    demo.add_argument("--players", type=int, default=4, choices=range(1, 9), metavar="1-8")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(run=_demo)
    terminal.add_play(commands.add_parser("play", help="play against droids, in the terminal"))
    terminal.add_simulate(commands.add_parser("simulate", help="pit droids against each other"))
    args = parser.parse_args(argv)
    try:
        with suppress(KeyboardInterrupt):
            args.run(args)
    except (Problem, StoreError) as problem:
        print(problem, file=sys.stderr)
        return BAD_SETTINGS
    return 0


def _run(args: argparse.Namespace) -> None:
    settings = Settings()
    if settings.token:
        discord.utils.setup_logging(level=logging.INFO)
        asyncio.run(_serve(SabaccBot(settings), settings.token.get_secret_value()))
    elif args.demo_if_no_token:
        print("There is no DISCORD_TOKEN in .env, so this is the demo.", flush=True)
        _demo(argparse.Namespace(port=None, players=4, no_browser=False))
    else:
        raise Problem(f"There is no DISCORD_TOKEN in the environment or in .env.\n{GET_A_TOKEN}")


async def _serve(bot: SabaccBot, token: str) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no SIGTERM to catch.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            async with bot:
                await bot.start(token)
    except discord.LoginFailure:
        raise Problem(f"Discord rejected the DISCORD_TOKEN.\n{GET_A_TOKEN}") from None


def _demo(args: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise Problem('The demo needs its extra. In the project\'s folder: pip install ".[demo]"')
    from bot.demo import run_demo

    asyncio.run(run_demo(args.players, args.port, open_browser=not args.no_browser))
