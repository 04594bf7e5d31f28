"""Reviewing a match alone."""

import random
import threading

import pytest

import sabacc
from bot.features.review import queries, reviews
from bot.screens import ids
from tests.support import look, reading, saved
from tests.support.reading import buttons
from tests.support.world import private

DAY = 24 * 60 * 60


def kept(world):
    return [move for (move,) in world.sql("SELECT move FROM decisions ORDER BY number")]


async def review(world, person=None):
    return private(await world.press(person or world.han, "Review"))


async def forged(world, person, table_id=None):
    return private(await world.press_id(person, ids.make("review", table_id or world.record.id)))


async def stay(world):
    """Whoever is on turn checks, calls or stands."""
    kinds = "check", "call", "stand"
    [move] = (move for move in reading.moves(world.table) if reading.move_kind(move) in kinds)
    await world.press(world.on_turn, move["label"])


async def fold_for_nothing(world):
    """A match of one hand, whose last move is the player's. Returns what they saw."""
    await world.deal(1, {"hands": 1}, droids=1)
    view = world.game.view(world.record.seat_of(world.han.id))
    await world.slash(world.han, "fold")
    assert world.over
    return view


async def test_a_review_shows_the_decision_in_private_and_the_same_after_a_restart(world):
    view = await fold_for_nothing(world)
    before = [reading.contents(message) for message in world.public()]
    page = await review(world)
    words = reading.unmarked(page)
    assert "One decision is worth a second look." in page
    assert "Round 1 of 3" in page and f"Pot {view.pot}" in words
    assert all(card.label in words for card in view.hand.cards)
    assert "You chose Fold." in words and "Hard droid: " in page
    assert "This hand wins about" in page
    assert [reading.contents(message) for message in world.public()] == before
    await world.restart(DAY, clean=False)
    assert await review(world) == page


async def test_a_player_who_plays_as_the_hard_droid_has_nothing_to_fault(world):
    await world.deal(1, droids=1)
    seat, moves = world.record.seat_of(world.han.id), []
    while not world.over:
        moves.append(move := sabacc.droid("hard", 0).choose(world.game.view(seat)))
        asked = world.record.id, seat, world.record.seats[seat].prompt
        amount = [move.amount] if move.amount else []
        await world.press_id(world.han, ids.make("move", *asked, move.key, *amount))
    assert world.sql("SELECT move, amount FROM decisions ORDER BY number") == [
        (move.key, move.amount) for move in moves
    ]
    assert "Nothing to fault" in await review(world)


@pytest.mark.parametrize("variant", ["kessel", "coruscant-shift"])
async def test_a_match_in_a_dm_is_reviewed_there(world, variant):
    han, chance = world.han.user, random.Random(1)
    await han.slash("sabacc start", variant=variant, droids=1)
    await world.press(han, "Deal", world.dms(world.han)[-1])
    while not look.is_ending(message := world.dms(world.han)[-1]):
        if "next-hand" in reading.actions(message):
            await world.press(han, "Next", message)
        else:
            await world.move_on(han, message, chance)
    page = private(await world.press(han, "Review", message))
    assert f"Your {len(kept(world))} decisions" in page and "You chose" in page
    await world.forget(world.han)
    assert not kept(world)


async def test_only_its_player_may_open_it_and_only_once_it_is_over(world):
    await world.deal(1, droids=1)
    await stay(world)
    assert kept(world) and "once the match is over" in await forged(world, world.han)
    await world.play_out()
    assert "only for whoever played" in await review(world, world.lando)
    assert "no record" in await forged(world, world.han, "nothing")
    assert "judged by what you could know" in await review(world)


async def test_nothing_is_kept_or_offered_where_two_people_sat_even_if_one_left(world):
    await world.deal(2, {"stand_in": "easy"}, droids=1)
    await stay(world)
    await world.slash(world.lando, "leave")
    await world.play_out()
    assert not world.sql("SELECT * FROM reviews") and "Review" not in buttons(world.table)
    assert "only for whoever played" in await forged(world, world.han)


async def test_a_timeout_and_a_refused_move_are_no_decisions(world):
    await world.deal(1, droids=1)
    await world.slash(world.han, "bet", amount="5000")
    await world.wait(world.record.rules.table.turn_seconds + 5)
    assert "timeout" in world.kinds(world.han) and not kept(world)
    await world.slash(world.han, "host end")
    assert world.over and "Review" not in buttons(world.table)


async def test_a_move_in_advance_counts_only_on_the_turn_that_it_was_chosen_on(world):
    await world.deal(1, {"tokens": "off"}, variant="kessel", droids=1)
    number = world.record.seat_of(world.han.id)
    seat = world.record.seats[number]
    order = ids.make("advance", world.record.id, seat.dealt, "stand", "on", seat.prompt)
    await world.press_id(world.han, order)
    assert world.kinds(world.han).count("stand") > 1
    assert kept(world) == ["stand"]


async def test_a_decision_is_saved_with_its_move_or_not_at_all(world):
    await world.deal(1, droids=1)
    before = world.saved()
    world.sql("CREATE TRIGGER full BEFORE INSERT ON decisions BEGIN SELECT nothing_(); END")
    assert "couldn't save" in private(await world.slash(world.han, "fold"))
    assert world.saved() == before and not world.sql("SELECT * FROM reviews")


async def test_only_the_latest_decisions_of_a_long_match_are_kept(world):
    await world.deal(1, droids=1)
    most = queries.MOST_KEPT
    await stay(world)
    world.sql("UPDATE reviews SET decisions = ?", most - 1)
    await stay(world)
    assert world.sql("SELECT number FROM decisions ORDER BY 1") == [(1,), (most,)]
    await stay(world)
    assert world.sql("SELECT number FROM decisions ORDER BY 1") == [(most,), (most + 1,)]
    await world.play_out()
    assert f"Your last {len(kept(world))} decisions" in await review(world)


async def test_an_old_match_loses_its_decisions_and_says_so(world):
    await fold_for_nothing(world)
    await world.wait((queries.KEEP_DAYS - 1) * DAY)
    assert kept(world)
    await world.wait(2 * DAY)
    assert not kept(world) and "kept for 14 days" in await review(world)


async def test_a_match_that_waits_for_its_player_keeps_its_decisions(world):
    han = world.han.user
    await han.slash("sabacc start", droids=1)
    await world.press(han, "Deal", world.dms(world.han)[-1])
    await world.move_on(han, world.dms(world.han)[-1], random.Random(0))
    await world.wait((queries.KEEP_DAYS + 1) * DAY)
    assert saved.tables(world.sql)[-1].live and len(kept(world)) == 1


async def test_forgetting_deletes_the_decisions(world):
    await fold_for_nothing(world)
    await world.forget(world.lando)
    assert kept(world) == ["fold"]
    await world.forget(world.han)
    assert not kept(world) and not world.sql("SELECT * FROM reviews")


async def test_a_damaged_decision_is_passed_over(world):
    await world.deal(1, droids=1)
    await world.play_out()
    made = len(kept(world))
    world.sql("UPDATE decisions SET game = '{' WHERE number = 1")
    world.sql("UPDATE decisions SET move = 'dance' WHERE number = 2")
    assert f"last {made - 2} decisions" in await review(world)


async def test_judging_is_done_on_request_and_off_the_event_loop(world, monkeypatch):
    threads = []
    monkeypatch.setattr(reviews, "review", lambda _: threads.append(threading.get_ident()) or [])
    await fold_for_nothing(world)
    assert not threads
    await review(world)
    assert len(threads) == 1 and threads != [threading.get_ident()]
