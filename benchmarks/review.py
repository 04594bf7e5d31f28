"""Whether a review spares sound play and finds plain blunders, and how long it takes.

python -m benchmarks.review [--matches N]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from multiprocessing import Pool

import sabacc
from bot.features.review.queries import MOST_KEPT
from bot.tables.house_rules import usual_rules
from sabacc import Move, View, arena
from sabacc.betting.droid import score
from sabacc.ranking import Worth
from sabacc.review import review

Game = tuple[str, str | None]  # a variant and a preset
GAMES: list[Game] = [
    (key, preset) for key, kind in sabacc.VARIANTS.items() for preset in kind.presets or [None]
]


def _is_sabacc(worth: Worth | None) -> bool:
    if worth is None:
        return False
    if worth.variant == "kessel":
        return worth.key in ("pure", "prime", "pair")
    return _miss(worth) == 0 and (worth.variant != "coruscant-shift" or worth.suited > 1)


def _is_a_miss(worth: Worth) -> bool:
    return worth.key in ("total", "difference") and worth.number != 0


def _miss(worth: Worth) -> int:
    if worth.variant == "traditional":
        return abs(23 - abs(worth.number))
    return worth.off if worth.variant == "coruscant-shift" else abs(worth.number)


def discard_a_sabacc(view: View) -> Move | None:
    if view.phase != "discard" or not any(_is_sabacc(offer.after) for offer in view.offers):
        return None
    worse = [(_miss(o.after), o.key) for o in view.offers if o.after and _is_a_miss(o.after)]
    return Move(max(worse)[1]) if worse else None


def fold_a_sabacc(view: View) -> Move | None:
    best = view.phase == "bet" and view.hand and _is_sabacc(view.hand.rank)
    return Move("fold") if best and not score.is_won(view) else None


def stand_on_the_worst(view: View) -> Move | None:
    """Bombed out, or far off on the last turn, with a draw on offer."""
    worth = view.hand and view.hand.rank
    if not worth or all(offer.verb != "draw" for offer in view.offers):
        return None
    far = _is_a_miss(worth) and _miss(worth) >= (4 if worth.key == "difference" else 8)
    return Move("stand") if worth.key == "bomb" or (far and view.round == view.rounds) else None


BLUNDERS = discard_a_sabacc, fold_a_sabacc, stand_on_the_worst


@dataclass
class Noted:
    """A droid that notes its decisions, and makes one blunder if it gets the chance."""

    level: str
    blunder: Callable[[View], Move | None] | None = None
    decisions: list[tuple[View, Move]] = field(default_factory=list)
    blundered: View | None = None

    def seeded(self, seed: int) -> "Noted":
        self._seeds = count(seed * 1000)
        return self

    def choose(self, view: View) -> Move:
        if self.blunder and not self.blundered and (move := self.blunder(view)):
            self.blundered = view
        else:  # A new seed for each move, as Hint has.
            move = sabacc.droid(self.level, next(self._seeds)).choose(view)
        self.decisions.append((view, move))
        return move


def played(
    game: Game, level: str, blunder: Callable[[View], Move | None] | None = None
) -> Iterator[Noted]:
    """Matches of the usual length against one, two and three normal droids in turn."""
    variant, preset = game
    rules = usual_rules(variant).setting("preset", preset) if preset else usual_rules(variant)
    for seed in count():
        player, rivals = Noted(level, blunder), [partial(sabacc.droid, "normal")] * (1 + seed % 3)
        options = rules.for_players(len(rivals) + 1).chosen
        list(arena.matches(variant, [player.seeded, *rivals], range(seed, seed + 1), **options))
        yield player


def _blunders(game: Game, level: str, matches: int) -> Iterator[str]:
    for blunder in BLUNDERS:
        made = [p for p in islice(played(game, level, blunder), matches) if p.blundered]
        shown = [[m.view is p.blundered for m in review(p.decisions)] for p in made]
        if made:
            first, either = sum(any(s[:1]) for s in shown), sum(map(any, shown))
            yield f"{level}, {blunder.__name__}: first {first}, shown {either}, of {len(made)}"


def _longest(game: Game) -> float:
    """As many decisions as are kept, made at random, and judged on cold caches."""
    decisions = (d for player in played(game, "random") for d in player.decisions)
    kept = list(islice(decisions, MOST_KEPT))
    start = time.process_time()
    review(kept)
    return time.process_time() - start


def measure(matches: int, game: Game) -> str:
    lines = [f"{game[0]} {game[1] or ''}", f"{MOST_KEPT} decisions: {_longest(game):.2f} s"]
    for level in "hard", "normal":
        clean = sum(not review(p.decisions) for p in islice(played(game, level), matches))
        lines += [f"{level}: nothing to fault in {clean} of {matches}"]
        lines += _blunders(game, level, matches)
    return "\n  ".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--jobs", type=int, help="(default: one for each core)")
    args = parser.parse_args()
    with Pool(args.jobs, maxtasksperchild=1) as pool:
        for lines in pool.imap(partial(measure, args.matches), GAMES):
            print(lines, flush=True)


if __name__ == "__main__":
    main()
