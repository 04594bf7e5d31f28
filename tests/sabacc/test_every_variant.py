"""What must hold at every point of every game, checked on seeded random matches."""

from dataclasses import dataclass
from functools import cache

import pytest

import sabacc
from sabacc import VARIANTS, IllegalMove, Move
from sabacc.chance import Chance
from tests.sabacc.english import english
from tests.sabacc.insides import INSIDES, quiet, redealt
from tests.sabacc.random_play import EVERY_PRESET, one_of, random_move, random_options

pytestmark = pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)

MATCHES_PER_TABLE_SIZE = 4  # The first keeps the preset as it is.
SAMPLES_PER_MATCH = 8  # For the checks that are too slow to make after every move.
MOST_STEPS = 5_000


@dataclass
class Step:
    where: str
    before: sabacc.Game
    seat: int
    move: Move | None  # None: the seat leaves
    events: list
    after: sabacc.Game

    def replay(self, game):
        return game.play(self.seat, self.move) if self.move else game.leave(self.seat)


def play_match(key, preset, players, number):
    seed = 100 * players + number
    luck = Chance(f"{key} {preset} {seed}")
    options = random_options(VARIANTS[key].options, preset, luck) if number else {}
    game = sabacc.new_game(key, players, seed=seed, preset=preset, **options)
    steps, staying = [], list(range(players))
    while game.result is None and len(steps) < MOST_STEPS:
        where = f"step {len(steps)} with {players} players, seed {seed}, options {options}"
        if number % 2 and luck.roll(40) == 1:
            if INSIDES[key].knockout:
                staying = [seat for seat in staying if game.view().seats[seat].in_match]
            seat, move = one_of([*staying, *game.waiting_on * 2], luck), None
            staying.remove(seat)
        else:
            seat = one_of(game.waiting_on, luck)
            move = random_move(game.offers(seat), luck)
        step = Step(where, game, seat, move, [], game.copy())
        step.events = step.replay(step.after)
        steps.append(step)
        game = step.after
    return steps


@cache
def matches(key, preset):
    return [
        play_match(key, preset, players, number)
        for players in range(2, 9)
        if players in VARIANTS[key].seats
        for number in range(MATCHES_PER_TABLE_SIZE)
    ]


def every_step(key, preset):
    return [step for match in matches(key, preset) for step in match]


def some_steps(key, preset):
    """A sample of each match, with its last step and every departure."""
    luck, chosen = Chance("sample"), []
    for match in matches(key, preset):
        moves = [step for step in match[:-1] if step.move]
        luck.shuffle(moves)
        chosen += [*moves[:SAMPLES_PER_MATCH], *(s for s in match if not s.move), match[-1]]
    return chosen


def extreme_moves(offer):
    if offer.amount:
        amounts = {offer.amount.least, *offer.amount.usual, offer.amount.most}
        return [Move(offer.key, amount=amount) for amount in amounts]
    if offer.pick:
        keys = tuple(choice.key for choice in offer.pick.choices)
        fewest, most = keys[: offer.pick.least], keys[::-1][: offer.pick.most]
        return [Move(offer.key, fewest), Move(offer.key, most)]
    return [Move(offer.key)]


def spoiled_moves(offer):
    good = extreme_moves(offer)[0]
    amounts = [0, 1]
    if offer.amount:
        least, most = offer.amount.least, offer.amount.most
        amounts = [None, least - 1, most + 1, -most, float(least), str(least), True]
    picks = [(*good.picks, "no such pick")]
    if offer.pick:
        keys = tuple(choice.key for choice in offer.pick.choices)
        picks.append(keys[:1] * max(offer.pick.least, 2))
        picks += [keys[: offer.pick.least - 1]] if offer.pick.least else []
        picks += [keys] if len(keys) > offer.pick.most else []
    return [
        *(Move(offer.key, good.picks, amount) for amount in amounts),
        *(Move(offer.key, wrong, good.amount) for wrong in picks),
    ]


def public_offers(game):
    return [
        (
            seat,
            game.automatic_move(seat),
            offer.label,
            offer._replace(pick=None, after=None, total=None),
        )
        for seat in game.waiting_on
        for offer in game.offers(seat)
        if offer.public
    ]


def test_cards_and_credits_are_conserved(key, preset):
    insides = INSIDES[key]
    for step in every_step(key, preset):
        assert insides.found(step.after) == insides.expected(step.after), step.where


def test_nothing_is_negative(key, preset):
    for step in every_step(key, preset):
        view = step.after.view()
        numbers = [n for seat in view.seats for n in (seat.stack, seat.staked, seat.cards or 0)]
        numbers += dict(english(view.counters)).values()
        assert min(numbers) >= 0, step.where


def test_every_match_ends_with_a_place_for_each_seat(key, preset):
    for *_, last in matches(key, preset):
        game = last.after
        assert game.result is not None, last.where
        assert game.waiting_on == ()
        assert len(game.result.places) == len(english(game.result.notes)) == game.players
        ordered = sorted(game.result.places)
        assert all(place == 1 + ordered.index(place) for place in ordered), last.where


def test_whoever_leaves_places_below_all_who_stay(key, preset):
    for match in matches(key, preset):
        gone = {step.seat for step in match if not step.move}
        places = match[-1].after.result.places
        for step in (step for step in match if not step.move):
            seats = step.before.view().seats
            # Whoever was already out keeps their place among the others who are out.
            below_all = seats[step.seat].in_match and not INSIDES[key].knockout
            rivals = {at for at, seat in enumerate(seats) if seat.in_match or below_all}
            assert all(places[step.seat] > places[at] for at in rivals - gone), step.where


def test_only_the_awaited_have_offers(key, preset):
    for step in some_steps(key, preset):
        game = step.before
        for seat in None, *range(game.players):
            keys = [offer.key for offer in game.view(seat).offers]
            assert bool(keys) == (seat in game.waiting_on), step.where
            assert len(keys) == len(set(keys)), step.where


def test_every_offered_move_works_and_so_does_the_default(key, preset):
    insides = INSIDES[key]
    for step in some_steps(key, preset):
        for seat in step.before.waiting_on:
            offers, default = step.before.offers(seat), step.before.default_move(seat)
            assert default.key in [offer.key for offer in offers], step.where
            for move in {default, *(move for offer in offers for move in extreme_moves(offer))}:
                game = step.before.copy()
                game.play(seat, move)
                assert insides.found(game) == insides.expected(game), (step.where, move)
                assert game.waiting_on or game.result, (step.where, move)


def test_any_other_move_is_refused_and_changes_nothing(key, preset):
    steps = some_steps(key, preset)
    seen = {step.move.key: step.move for step in steps if step.move}
    for step in steps:
        game = step.before.copy()
        seat = game.waiting_on[0]
        offers, default = game.offers(seat), game.default_move(seat)
        elsewhere = [move for name, move in seen.items() if all(o.key != name for o in offers)]
        spoiled = [move for offer in offers for move in spoiled_moves(offer)]
        wrong = [(seat, m) for m in (Move("no such move"), default.key, *elsewhere, *spoiled)]
        wrong += [(s, default) for s in range(-1, game.players + 1) if s not in game.waiting_on]
        for mover, move in wrong:
            with pytest.raises(IllegalMove):
                game.play(mover, move)
        assert sabacc.dumps(game) == sabacc.dumps(step.before), step.where
        assert step.replay(game) == step.events, step.where


def test_nothing_can_be_done_after_the_end(key, preset):
    for *_, last in matches(key, preset):
        game = last.after.copy()
        for seat in range(game.players):
            with pytest.raises(IllegalMove, match="over"):
                game.play(seat, last.before.default_move(last.before.waiting_on[0]))
            with pytest.raises(IllegalMove, match="over"):
                game.leave(seat)
            with pytest.raises(IllegalMove, match="over"):
                game.default_move(seat)
            assert game.view(seat).offers == ()
        assert sabacc.dumps(game) == sabacc.dumps(last.after), last.where


def test_a_saved_game_is_the_same_game_and_goes_on_the_same_way(key, preset):
    for step in some_steps(key, preset):
        game = sabacc.loads(sabacc.dumps(step.before))
        assert (game.options, game.state) == (step.before.options, step.before.state), step.where
        assert game.view(step.seat) == step.before.view(step.seat), step.where
        assert step.replay(game) == step.events, step.where
        assert sabacc.loads(sabacc.dumps(game)).state == step.after.state, step.where


def test_a_game_that_reuses_unchanged_seats_shows_what_a_fresh_copy_does(key, preset):
    for match in matches(key, preset)[::3]:
        game = match[0].before.copy()
        for number, step in enumerate(match):
            step.replay(game)
            if number % 5:  # Several seats can move between two views.
                assert game.view() == step.after.copy().view(), step.where


def test_a_view_does_not_depend_on_what_its_seat_cannot_see(key, preset):
    luck, insides = Chance("views"), INSIDES[key]
    for step in some_steps(key, preset):
        game = step.after
        for seat in {None, step.seat, one_of(range(game.players), luck)}:
            twin = redealt(game, seat, luck)
            assert insides.found(twin) == insides.found(game), "the redeal itself is wrong"
            assert twin.view(seat) == game.view(seat), step.where
            if seat is not None:
                assert twin.orders(seat) == game.orders(seat), step.where
                assert twin.orders_on_offer(seat) == game.orders_on_offer(seat), step.where
            assert public_offers(twin) == public_offers(game), step.where


def test_public_events_do_not_depend_on_hidden_cards_until_the_rules_show_some(key, preset):
    luck = Chance("events")
    for step in some_steps(key, preset):
        twin = redealt(step.before, None, luck)
        try:
            events = step.replay(twin)
        except IllegalMove:
            # Only a private offer may vanish with the cards that it was about.
            (offer,) = (o for o in step.before.offers(step.seat) if o.key == step.move.key)
            assert offer.pick or not offer.public, step.where
        else:
            assert quiet(key, events) == quiet(key, step.events), step.where
            if quiet(key, events) == [event for event in events if event.to is None]:
                assert twin.state.turns == step.after.state.turns, step.where


def test_a_private_event_shows_a_seat_only_its_own_cards(key, preset):
    for step in every_step(key, preset):
        shown = [hand for event in step.events for hand in event.hands]
        # A card may be drawn, and then given up face up in a shift, all in one step.
        thrown = {card for event in step.events if event.kind == "shift" for card in event.cards}
        for event in step.events:
            if event.to is not None:
                hands = [step.after.view(event.to).hand, *(h for h in shown if h.seat == event.to)]
                own = {card for hand in hands if hand for card in hand.cards}
                drawn = event.kind == "drawn" and event.to == step.seat
                assert own.union(thrown if drawn else ()).issuperset(event.cards), step.where


def test_the_random_droid_finishes_a_match_from_its_views(key, preset):
    game = sabacc.new_game(key, 3, seed=1, preset=preset)
    droid = sabacc.droid("random", seed=1)
    for _ in range(MOST_STEPS):
        for seat in game.waiting_on[:1]:
            game.play(seat, droid.choose(game.view(seat)))
    assert game.result is not None
