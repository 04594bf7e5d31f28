"""Moves in advance."""

import json
import random

import pytest

from bot.tables import stored
from bot.tables.queries import TableRow
from sabacc import Move
from sabacc.chance import Chance
from tests.bot.readings import query
from tests.support import look, reading
from tests.support.world import private


async def order(world, person, label):
    [panel] = world.panels(person)
    assert not look.is_on_turn(panel)
    return await world.press(person, label, panel)


def given(world, person):
    return look.orders(*world.panels(person))


@pytest.fixture
def dice(monkeypatch):
    """A list of the faces to come. After those, there are no doubles."""
    faces, plain = [], iter([1, 2] * 1000)
    monkeypatch.setattr(Chance, "roll", lambda *_: faces.pop(0) if faces else next(plain))
    return faces


@pytest.fixture
async def paced(world, monkeypatch):
    """Pauses so long that they pass only when the test moves the clock."""
    monkeypatch.setenv("SABACC_DROID_PAUSE", "6")
    monkeypatch.setattr("bot.tables.turns.LONGEST_PACE", 6)
    await world.restart()
    return world


async def test_a_check_and_a_stand_are_played_all_through_the_hand_and_no_further(world, dice):
    await world.deal(2)
    for label in ("Check", "Stand"):
        await order(world, world.han, label)
    assert given(world, world.han) == ["Stand", "Check"]
    for label in ("Check", "Stand") * 3:
        assert world.on_turn is world.lando
        await world.press(world.lando, label)
    assert world.kinds(world.han)[1:] == ["check", "stand"] * 3
    assert look.hand_number(world.table) == 2
    assert world.on_turn is world.han


@pytest.mark.parametrize(("label", "folds"), [("Check", False), ("Check or fold", True)])
async def test_a_bet_makes_a_check_lapse_and_folds_a_check_or_fold(world, label, folds):
    await world.deal(3)
    await order(world, world.han, label)
    await world.slash(world.lando, "bet", amount="5")
    assert bool(given(world, world.han)) == folds
    await world.press(world.leia, "Call")
    assert ("fold" in world.kinds(world.han)) == folds
    assert look.is_on_turn(*world.panels(world.han)) != folds


async def test_a_shift_makes_every_order_lapse_and_old_buttons_give_none(world, dice):
    await world.deal(2)
    old = look.button_id(*world.panels(world.han), "Check or fold")
    for label in ("Check or fold", "Stand"):
        await order(world, world.han, label)
    dice += [3, 3]
    await world.press(world.lando, "Check")
    await world.press(world.lando, "Stand")
    assert "shift" in world.kinds()
    assert not given(world, world.han)
    assert "hand has changed" in private(await world.press_id(world.han, old))
    assert not world.record.match.state.orders.get(0)


async def test_a_players_own_draw_makes_their_orders_lapse(world, dice):
    await world.deal(2)
    await order(world, world.han, "Check or fold")
    await world.press(world.lando, "Check")
    await world.press(world.han, "Draw")
    await world.press(world.han, "Keep all", *world.panels(world.han))
    assert not given(world, world.han)


async def test_an_order_shows_nowhere_in_public_and_can_be_taken_back(world):
    await world.deal(2)
    sent = len(world.requests)
    await order(world, world.han, "Check")
    await order(world, world.han, "Check or fold")
    assert given(world, world.han) == ["Check or fold"]
    await order(world, world.han, "Check or fold ✓")
    assert all("/interactions/" in request.path for request in world.requests[sent:])
    await world.press(world.lando, "Check")
    assert world.on_turn is world.han


@pytest.mark.parametrize("restart", [False, True])
async def test_an_order_is_played_after_a_pause_in_which_the_table_looks_as_ever(paced, restart):
    world = paced
    await world.deal(3)
    await order(world, world.leia, "Check")
    await world.press(world.lando, "Check")
    assert world.on_turn is world.leia
    assert look.deadline(world.table) == int(world.now) + 90
    assert not look.is_on_turn(*world.panels(world.leia))
    if restart:
        await world.restart(clean=False)
    await world.wait(5)
    assert "check" not in world.kinds(world.leia)
    await world.wait(7)
    assert world.kinds(world.leia) == ["check"]


async def test_an_order_can_be_taken_back_during_its_pause(paced):
    world = paced
    await world.deal(3)
    await order(world, world.leia, "Check")
    await world.press(world.lando, "Check")
    await order(world, world.leia, "Check ✓")
    await world.wait(13)
    assert look.is_on_turn(*world.panels(world.leia))
    assert not world.kinds(world.leia)


async def test_kessels_order_waits_too_unless_it_is_given_on_turn(paced):
    world = paced
    await world.deal(3, {"tokens": "off"}, variant="kessel")
    first = world.game.waiting_on[0]
    now, following = world.seated[first], world.seated[(first + 1) % 3]
    await order(world, following, "Stand all round")
    await world.press(now, "Stand all round", await world.more(now))
    assert world.on_turn is following
    await world.wait(12)
    assert world.kinds(following) == ["stand"]


async def test_a_stand_never_answers_whether_to_call_the_hand(world, dice):
    await world.deal(2, {"betting": False}, variant="traditional")
    await order(world, world.han, "Stand")
    await world.press(world.lando, "Stand")
    await world.press(world.lando, "Play on")
    assert "call-hand" in reading.offered(*world.panels(world.han))


@pytest.mark.parametrize("variant", ["spike", "coruscant-shift", "traditional"])
async def test_orders_given_at_random_never_stop_a_match_or_put_in_a_credit(world, variant):
    await world.deal(3, variant=variant)
    chance = random.Random(2)
    while not world.over:
        [panel] = world.panels(person := chance.choice(world.seated[1:]))
        if ahead := [c for c in reading.controls(panel) if reading.action(c) == "advance"]:
            told = len(world.events())
            await world.press(person, chance.choice(ahead)["label"], panel)
            assert not {"call", "bet", "raise"} & set(world.kinds()[told:])
        if not world.over:
            await world.play_turn(chance)
    assert look.is_final(world.table)


async def test_a_players_own_bet_makes_check_or_fold_lapse(paced):
    world = paced
    await world.deal(2)
    await order(world, world.han, "Check or fold")
    await world.press(world.lando, "Check")
    await world.slash(world.han, "bet", amount="5")
    await world.slash(world.lando, "bet", amount="10")
    await world.wait(13)
    assert world.kinds(world.han)[-1] == "bet"


async def test_a_hand_that_a_leaver_ends_during_a_break_leaves_the_table_up(paced):
    world = paced
    await world.deal(3)
    await world.fold(world.lando)
    await world.slash(world.han, "host pause")
    await world.slash(world.leia, "leave")
    assert look.paused_for(world.public()[-1]) == "host"


async def test_a_panel_left_by_a_restart_in_the_pause_on_a_showdown_still_works(paced):
    world = paced
    await world.deal(2, {"betting": False})
    for _ in range(6):
        await world.press(world.on_turn, "Stand")
    await world.restart(clean=False)
    await world.wait(9)
    mover = world.on_turn
    await world.press(mover, "Refresh", world.ephemerals(mover)[-1])
    assert look.is_on_turn(*world.panels(mover))


async def test_a_droid_that_takes_over_a_seat_does_not_inherit_its_orders(paced):
    world = paced
    await world.deal(3, {"stand_in": "easy"})
    await order(world, world.han, "Check or fold")
    await world.slash(world.han, "leave")
    assert not world.record.match.state.orders


def test_orders_that_a_release_kept_with_a_seat_still_hold():
    rows = (TableRow(*row) for row in query("2", "SELECT * FROM tables WHERE game NOT NULL"))
    games = ((row, stored.table_from(row).match) for row in rows if row.live)
    row, seat = next(
        (row, seat)
        for row, game in games
        for seat in game.waiting_on
        if "check" in (offer.key for offer in game.offers(seat))
    )
    record = json.loads(row.record)
    record["seats"][seat]["orders"] = ["check-fold"]
    table = stored.table_from(row._replace(record=json.dumps(record)))
    assert table.match.ordered_move(seat) == Move("check")
