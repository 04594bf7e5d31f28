"""The `sabacc-bot` program."""

import argparse
import asyncio
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot import settings
from bot.operate import health
from bot.operate.check import check
from bot.operate.problem import BAD_SETTINGS, TRY_AGAIN, Problem
from bot.operate.serve import back_off, serve
from bot.store import backups, upkeep
from bot.store.faults import PassingError, StoreError
from bot.terminal import commands as terminal


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        with suppress(KeyboardInterrupt):
            args.run(args)
    except (Problem, StoreError, settings.SettingsError) as problem:
        print(problem, file=sys.stderr)
        status = problem.status if isinstance(problem, Problem) else BAD_SETTINGS
        status = TRY_AGAIN if isinstance(problem, PassingError) else status
        if args.back_off and status == BAD_SETTINGS:
            back_off()
        return status
    return 0


def _parser() -> argparse.ArgumentParser:
    # An abbreviation that worked once would have to work for good.
    parser = argparse.ArgumentParser(
        prog="sabacc-bot", description="Sabacc tables for Discord.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('sabacc-bot')}")
    parser.add_argument(
        "--demo-if-no-token", action="store_true", help="start the demo instead of failing"
    )
    parser.add_argument(
        "--back-off", action="store_true", help="wait before exiting for a bad token or setting"
    )
    parser.set_defaults(run=_run)
    commands = parser.add_subparsers(title="commands (with none, it runs the bot)")
    add = partial(commands.add_parser, allow_abbrev=False)

    demo = add("demo", help="try the bot in a browser, on a simulated Discord")
    demo.add_argument("--port", type=int, help="the port to serve on (default: any free one)")
    demo.add_argument("--players", type=int, default=4, choices=range(1, 9), metavar="1-8")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(run=_demo)
    terminal.add_play(add("play", help="play against droids, in the terminal"))
    terminal.add_simulate(add("simulate", help="pit droids against each other"))

    add("check", help="test the settings, database and token").set_defaults(run=lambda _: check())
    backup = add("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", nargs="?", default="", help="(default: dated, beside the database)")
    backup.set_defaults(run=_back_up)
    restore = add("restore", help="put a backup in place of the database, with the bot stopped")
    restore.add_argument("file", nargs="?", type=Path, help="(default: the newest backup)")
    restore.set_defaults(run=_restore)
    add("health", help="exit with 0 if the bot is connected, saving and sending").set_defaults(
        run=lambda _: health.require_healthy(settings.load().database)
    )
    return parser


def _run(args: argparse.Namespace) -> None:
    configured = settings.load()
    if configured.token is None and args.demo_if_no_token:
        print("There is no DISCORD_TOKEN in .env, so this is the demo.", flush=True)
        _demo(_parser().parse_args(["demo"]))
    else:
        serve(configured)


def _demo(args: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise Problem('The demo needs its extra. In the project\'s folder: pip install ".[demo]"')
    from bot.demo import run_demo

    asyncio.run(run_demo(args.players, args.port, open_browser=not args.no_browser))


def _back_up(args: argparse.Namespace) -> None:
    database = settings.load().database
    target = Path(args.file) if args.file else database.parent
    if target.is_dir() or args.file.endswith(("/", os.sep)):
        target /= backups.dated(database, time.time())
    upkeep.back_up(database, target)
    print(f"Saved {target}")


def _restore(args: argparse.Namespace) -> None:
    configured = settings.load()
    source, kept = upkeep.restore(configured.database, configured.backups_folder, args.file)
    print(f"Restored {source} to {configured.database}. Start the bot, and its games go on.")
    if kept:
        print(f"What it replaced is in {kept}, which the bot deletes in {backups.KEEP_DAYS} days.")
