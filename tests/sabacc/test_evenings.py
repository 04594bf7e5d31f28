"""What must hold all through an evening at an open table, on seeded comings and goings."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from operator import methodcaller

import pytest

import sabacc
from sabacc import VARIANTS, IllegalMove
from sabacc.chance import Chance
from tests.sabacc.english import english
from tests.sabacc.insides import INSIDES, quiet, redealt
from tests.sabacc.random_play import BETTING_PRESETS, one_of, random_move, random_options
from tests.sabacc.rigging import kinds

pytestmark = pytest.mark.parametrize(("key", "preset"), BETTING_PRESETS)

EVENINGS = 16
STEPS = 120  # at most, before the last hand is called
MOST_STEPS = 1_000


@dataclass
class Step:
    where: str
    before: sabacc.Game
    name: str  # of the method called
    arguments: tuple
    events: list | None  # None if it was refused
    after: sabacc.Game

    def replay(self, game):
        try:
            return methodcaller(self.name, *self.arguments)(game)
        except IllegalMove:
            return None


def next_deed(game, luck):
    """A legal move, or else anything that anyone might ask for, allowed or not."""
    if game.waiting_on and luck.roll(5) > 1:
        seat = one_of(game.waiting_on, luck)
        return "play", (seat, random_move(game.offers(seat), luck))
    name = one_of(["new", "join", "join", "leave", "leave", "rebuy", "rebuy", "rebuy"], luck)
    return ("join", ()) if name == "new" else (name, (luck.roll(game.players) - 1,))


def play_evening(key, preset, seed):
    luck, variant = Chance(f"{key} {preset} {seed}"), VARIANTS[key]
    options = random_options(variant.options, preset, luck) | {"betting": True, "open_table": True}
    # Short stacks make for rebuys.
    stakes = ("ante", "sabacc_ante", "big_blind")
    options["credits"] = sum(options.get(name, 2) for name in stakes) + one_of([1, 5, 40], luck)
    game = sabacc.new_game(key, one_of(variant.seats, luck), seed=seed, preset=preset, **options)
    steps, bell = [], luck.roll(STEPS)
    while game.result is None and len(steps) < MOST_STEPS:
        name, arguments = next_deed(game, luck)
        if len(steps) == bell:
            name, arguments = "call_last_hand" if seed % 3 else "wind_up", ()
        where = f"step {len(steps)} ({name}), seed {seed}, options {options}"
        step = Step(where, game, name, arguments, None, game.copy())
        step.events = step.replay(step.after)
        steps.append(step)
        game = step.after
    return steps


@cache
def evenings(key, preset):
    return [play_evening(key, preset, seed) for seed in range(EVENINGS)]


def every_step(key, preset):
    return [step for evening in evenings(key, preset) for step in evening]


def some_steps(key, preset):
    """For the slower checks: all that was done out of turn, and one move in five."""
    steps = enumerate(every_step(key, preset))
    return [s for n, s in steps if s.events is not None and (s.name != "play" or n % 5 == 0)]


def stacks_bought(evening):
    """After each step, by seat, counted from what the table was told."""
    rebuys = Counter()
    for step in evening:
        rebuys.update(
            event.text.split()[0] for event in step.events or () if "rebuys" in event.text
        )
        yield step, [1 + rebuys[f"{{{seat}}}"] for seat in range(step.after.players)]


def test_the_evenings_meet_all_that_can_happen(key, preset):
    steps = every_step(key, preset)
    told = {kind for step in steps for kind in kinds(step.events or ())}
    assert told >= {"join", "leave", "out", "rebuy", "rise", "last", "void", "showdown"}
    assert any(step.name == "join" and step.arguments and step.events for step in steps)
    assert any(not step.after.waiting_on and not step.after.result for step in steps)


def test_no_card_is_lost_and_the_credits_are_those_that_were_bought(key, preset):
    for evening in evenings(key, preset):
        deck = INSIDES[key].expected(evening[0].before)
        for step, bought in stacks_bought(evening):
            expected = Counter({**deck, "credits": sum(bought) * step.after.options.credits})
            assert INSIDES[key].found(step.after) == expected, step.where
            assert step.after.state.sabacc_pot >= 0, step.where
            assert min(min(p.stack, p.paid) for p in step.after.state.players) >= 0, step.where


def test_an_evening_ends_with_nets_that_sum_to_zero_and_decide_the_places(key, preset):
    for evening in evenings(key, preset):
        *_, (last, bought) = stacks_bought(evening)
        game, result = last.after, last.after.result
        assert result is not None, last.where
        seats = zip(game.view().seats, bought, strict=True)
        nets = [seat.stack - stacks * game.options.credits for seat, stacks in seats]
        assert sum(nets) == 0, last.where
        dealt, latest = set(), set(range(evening[0].before.players))
        for event in (event for step in evening for event in step.events or ()):
            if event.kind == "deal":
                dealt, latest = dealt | latest, set()
            elif event.kind == "dealt":
                latest.add(event.to)
            elif event.kind == "void":
                latest = set()
        dealt |= latest
        assert set(result.absent) == set(range(game.players)) - dealt, last.where
        for seat in dealt:
            said = f"{nets[seat]:+,}" if nets[seat] else "even"
            assert english(result.notes)[seat].split()[0] == said, last.where
            assert result.places[seat] == 1 + sum(nets[s] > nets[seat] for s in dealt), last.where


def test_after_the_call_only_a_hand_that_was_promised_is_dealt(key, preset):
    for evening in evenings(key, preset):
        [bell] = (step for step in evening if step.name in ("call_last_hand", "wind_up"))
        before = bell.before.view()
        waiting = {at for at, seat in enumerate(before.seats) if "arriving" in seat.status}
        more, deals = evening[-1].after.view().deal - before.deal, 0
        for step in evening[evening.index(bell) :]:
            if step.name == "leave" and not deals:
                waiting -= set(step.arguments)
            deals += "deal" in kinds(step.events or ())
        opponents = sum(seat.in_match for seat in evening[-1].after.view().seats) > 1
        if bell.name == "wind_up" or not waiting:
            assert more == 0, bell.where
        else:
            assert more == 1 or (more == 0 and not opponents), bell.where


def test_the_table_is_never_over_full_and_waits_only_for_want_of_players(key, preset):
    for step in every_step(key, preset):
        game = step.after
        playing = sum(seat.in_match for seat in game.view().seats)
        assert playing <= VARIANTS[key].seats[-1], step.where
        assert game.result or bool(game.waiting_on) == (playing > 1), step.where


def test_a_refusal_changes_nothing_and_a_rebuy_works_exactly_when_it_is_offered(key, preset):
    for step in every_step(key, preset):
        if step.events is None:
            assert step.name != "play", step.where
            assert step.after.state == step.before.state, step.where
        if step.name == "rebuy":
            assert step.before.may_rebuy(*step.arguments) == bool(step.events), step.where


def test_a_saved_evening_goes_on_the_same_way(key, preset):
    for step in some_steps(key, preset):
        game = sabacc.loads(sabacc.dumps(step.before))
        assert step.replay(game) == step.events, step.where
        assert sabacc.loads(sabacc.dumps(game)).state == step.after.state, step.where


def test_nothing_hidden_reaches_a_newcomer_a_leaver_or_anyone_else(key, preset):
    luck = Chance("secrets")
    for step in some_steps(key, preset):
        game = step.after
        for seat in {None, game.players - 1, luck.roll(game.players) - 1}:
            assert redealt(game, seat, luck).view(seat) == game.view(seat), step.where
        if step.name != "play":
            events = step.replay(redealt(step.before, None, luck))
            assert quiet(key, events) == quiet(key, step.events), step.where


def test_the_droids_play_legally_among_empty_seats(key, preset):
    droids = [sabacc.droid(level, 1) for level in ("easy", "normal", "hard")]
    for number, step in enumerate(some_steps(key, preset)):
        for seat in step.after.waiting_on[:1]:
            game = step.after.copy()
            game.play(seat, droids[number % 3].choose(game.view(seat)))
            assert game.state != step.after.state, step.where
