"""The arguments of `sabacc-bot play` and `sabacc-bot simulate`."""

import argparse
from contextlib import suppress

from bot.common.refusal import Refusal
from bot.tables.house_rules import HouseRules
from sabacc import VARIANTS
from sabacc.droids import LEVELS
from sabacc.sentences import ENGLISH
from sabacc.words import either, listed


def add_play(parser: argparse.ArgumentParser) -> None:
    _add_rules(parser)
    parser.add_argument("--droids", type=int, default=3, help="how many opponents (default: 3)")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")
    parser.set_defaults(run=lambda args: _play(parser, args))


def add_simulate(parser: argparse.ArgumentParser) -> None:
    _add_rules(parser)
    parser.add_argument(
        "--droids",
        nargs="+",
        choices=("random", *LEVELS),
        default=[*reversed(LEVELS), "random"],
        help="one level for each seat (default: one of each)",
    )
    parser.add_argument("--games", type=int, default=1000, help="(default: 1000)")
    parser.add_argument("--seed", type=int, default=0, help="that of the first game (default: 0)")
    parser.set_defaults(run=lambda args: _simulate(parser, args))


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", nargs="?", choices=VARIANTS, default="spike")
    parser.add_argument("--preset")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="such as betting=off"
    )


def _rules(parser: argparse.ArgumentParser, args: argparse.Namespace, seats: int) -> HouseRules:
    rules = HouseRules(args.variant)
    # Nobody could join an open table here, or call its last hand.
    kind, controls = rules.kind, {n: c for n, c in rules.game_controls.items() if n != "open_table"}
    if seats not in kind.seats:
        parser.error(f"{kind.name} seats {kind.seats[0]} to {kind.seats[-1]} players, not {seats}")
    changes = {}
    for rule in [f"preset={args.preset}", *args.rule] if args.preset else args.rule:
        name, _, typed = rule.partition("=")
        if name not in controls:
            known = ENGLISH.word(listed(controls))
            parser.error(f"{kind.name} has no rule {name!r}. Its rules are {known}")
        try:
            changes[name] = controls[name].read(typed)
        except Refusal:
            allowed = ENGLISH.word(either(controls[name].choices or [controls[name].span]))
            parser.error(f"{name} takes {allowed}, not {typed!r}")
    try:
        return HouseRules(args.variant, changes)
    except ValueError as error:
        parser.error(str(error))


def _play(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    from bot.terminal.play import play  # The running bot has no need of rich.

    with suppress(EOFError):
        play(_rules(parser, args, args.droids + 1), args.level, args.droids, args.seed)


def _simulate(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    from bot.terminal.simulate import simulate

    if args.games < 1:
        parser.error("--games must be at least 1")
    simulate(_rules(parser, args, len(args.droids)), args.droids, args.games, args.seed)
