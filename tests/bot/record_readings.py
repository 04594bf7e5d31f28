"""Records what this code makes of a recorded database, and of more saved games than that holds.

Run `python -m tests.bot.record_readings NAME` once, on the release's own code, after
`record_format`. It writes `formats/NAME/`, which is kept for good.
"""

import asyncio
import json
import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import sabacc
from tests.bot.readings import FORMATS, LAST_HAND, apply, position, query, rules_and_events, stacks

BLINDS = {"small_blind": 1, "big_blind": 2, "rise_every": 2, "credits": 500}
GAMES = [
    ("spike", {"preset": "han-solo", "deck": "double", **BLINDS}),
    ("spike", {"preset": "galaxys-edge", "gain_fee": 1, "swap_fee": 2, "credits": 500}),
    ("spike", {"preset": "galaxys-edge", "bet_after_dice": True, "open_table": True, **BLINDS}),
    ("spike", {"deck": "standard", "ranking": "boxed", "betting": False}),
    ("kessel", {"preset": "tabletop", "max_rounds": 3}),
    ("kessel", {"preset": "outlaws", "token_tax": "to-pot", "max_rounds": 3}),
    ("kessel-d6", {"chips": 3}),
    ("kessel-d8", {"chips": 3}),
    ("coruscant-shift", BLINDS),
    ("traditional", {"credits": 2000, "first_call_round": 2, "bomb_percent": 50}),
]
MATCHES_EACH = 60


def choose(game, chance):
    """Any move, but only the smallest bets, and no fold where a check is free."""
    seat = game.waiting_on[0]
    view = game.view(seat)
    keys = [offer.key for offer in view.offers]
    while True:
        move = sabacc.droid("random", chance.randrange(2**32)).choose(view)
        amount = view.offers[keys.index(move.key)].amount
        quits = move.key in ("fold", "junk")
        if not quits or ("check" not in keys and chance.random() < 0.2):
            return [seat, move.key, list(move.picks), amount.least if amount else None]


def play_out(save):
    """Nobody goes all in or bust, so that a correction to those rules changes no record."""
    for seed in range(100):
        game, chance, steps = sabacc.loads(save), Random(seed), []
        first = game.view(None).deal
        while game.waiting_on:
            # Not before those who have just joined are dealt in.
            ends = game.is_open and game.view(None).deal > first
            step = LAST_HAND if ends else choose(game, chance)
            apply(game, step)
            steps.append([step, stacks(game)])
            if getattr(game.options, "betting", False) and min(stacks(game)) < 20:
                break
        else:
            return {"start": position(sabacc.loads(save)), "steps": steps, "end": position(game)}
    raise RuntimeError("Every line of play left somebody short.")


def features(game, step):
    """What a save made now would have in it."""
    view, state = game.view(None), json.loads(sabacc.dumps(game))["state"]
    kind = game.variant, getattr(game.options, "preset", None), game.is_open
    found = {(kind, state.get("phase") or view.task)}
    found |= {(game.variant, key) for key in ("sabacc_pot", "fees", "result") if state.get(key)}
    if "phase" in state:
        found |= {(game.variant, "token", state["action"]["token"])}
        found |= {("effect", key) for key, on in state["effects"].items() if on}
        found |= {key for player in state["players"] for key, on in player["hold"].items() if on}
        found |= {key for player in state["players"] for key, on in player.items() if on}
    elif step:
        found |= {(game.variant, "after", step[1].partition(":")[0])}
    return found


def more_saves():
    """Play matches, and keep each position that has something new in it."""
    seen = set()
    for variant, options in GAMES:
        for seed in range(MATCHES_EACH):
            game, chance = sabacc.new_game(variant, 3, seed=seed, **options), Random(seed)
            step = None
            for moves in count():
                if not seen >= (found := features(game, step)):
                    seen |= found
                    yield sabacc.dumps(game)
                if game.result or moves > 80:
                    break
                if variant == "kessel" and seed == 1 and moves == 4:
                    game.leave(2)
                elif seed == 2 and game.orders_on_offer(1) and not game.orders(1):
                    game.set_order(1, game.orders_on_offer(1)[0], True)
                else:
                    apply(game, step := choose(game, chance))


def main(name):
    saves = [save for (save,) in query(name, "SELECT game FROM tables WHERE game NOT NULL")]
    games = [{"save": json.loads(save)} | play_out(save) for save in (*saves, *more_saves())]
    with TemporaryDirectory() as folder:
        read = asyncio.run(rules_and_events(name, Path(folder)))
    (FORMATS / name).mkdir()
    lines = (json.dumps(game, separators=(",", ":")) + "\n" for game in games)
    (FORMATS / name / "games.jsonl").write_text("".join(lines), "utf-8")
    (FORMATS / name / "read.json").write_text(json.dumps(read, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
