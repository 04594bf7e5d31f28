"""Whole matches, by commands and buttons only."""

import pytest

from tests.support import look
from tests.support.look import CARD
from tests.support.reading import actions, buttons, offered, text
from tests.support.world import private


def credits_in_standings(world):
    return list(look.credits(world.table).values())


async def test_two_players_with_a_restart_in_mid_draw(world):
    await world.deal(2)
    await world.check_round()
    player = world.on_turn
    await world.press(player, "Draw")
    [before] = world.panels(player)

    await world.restart(downtime=5, clean=False)

    after = await world.hand(player)
    assert CARD.findall(text(after)) == CARD.findall(text(before))
    assert buttons(after) == buttons(before)
    await world.press(player, "Keep all", before)
    assert world.kinds(player)[-1] == "keep"
    assert look.last_move(world.table, player.name) == "draw"
    assert world.current
    assert len(world.game.view(world.seated.index(player)).hand.cards) == 3
    await world.play_out()
    assert look.is_final(world.table)
    assert sum(credits_in_standings(world)) == 200


async def test_four_players_one_with_closed_dms(world):
    closed = f"/channels/{world.leia.user.dm_channel.id}/messages"
    world.fail("POST", closed, 403, 50007, times=None)
    await world.deal(4)
    await world.play_out()

    assert sum(credits_in_standings(world)) == 400
    assert all(world.dms(person) for person in world.seated if person is not world.leia)
    assert len([r for r in world.requests if r.path == closed]) == 1
    seen = world.channel.history(viewer=world.leia)
    assert len([m for m in seen if "I can't DM you" in m.content]) == 1


@pytest.mark.slow
async def test_eight_players(world):
    await world.deal(8)
    await world.play_out(avoid=("bet", "raise"))

    assert len(credits_in_standings(world)) == 8
    assert sum(credits_in_standings(world)) == 800
    endings = [post for post in world.posts if post.kind in ("showdown", "walkover")]
    assert [post.hand for post in endings] == list(range(1, 9))


async def test_a_match_by_typed_commands(world):
    await world.deal(2)
    while not world.over:
        player = world.on_turn
        if "check" in offered(world.table):
            await world.slash(player, "bet", amount="2")
            await world.slash(world.on_turn, "bet", amount="call")
        else:
            await world.slash(player, "draw")
            cards = await player.autocomplete(world.channel, "sabacc discard", "card", "")
            await world.slash(player, "discard", card=cards[0]["value"])
    assert sum(credits_in_standings(world)) == 200
    assert len([post for post in world.posts if post.kind == "showdown"]) == 2


async def test_the_channel_reads_as_the_story_of_the_hand(world):
    await world.deal(2)
    await world.play_out(until=lambda: world.game.view().deal == 2)

    *rolls, showdown = world.posts
    dice = [event.dice for event in world.events() if event.kind in ("roll", "shift")]
    assert len(rolls) == len(dice) == 3
    for post, (one, other) in zip(rolls, dice, strict=True):
        assert f"{one.face} and {other.face}" in post.text
        assert post.kind == ("shift" if one == other else "roll")
        assert post.kind == "shift" or not ("\n" in post.text or post.pictured)
    for expected in ("🏆", "Decided by", "takes the pot"):
        assert expected in showdown.text
    assert len(CARD.findall(showdown.text)) >= 4
    assert len(world.public()) == 4
    assert world.public()[-1].id == world.table.id


@pytest.mark.parametrize("with_a_panel", [True, False])
async def test_a_shift_is_posted_and_the_new_cards_are_on_the_panel_and_in_the_dm(
    world, monkeypatch, with_a_panel
):
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: 4)
    await world.deal(2, {"betting": False})
    old = {person: look.cards(world.dms(person)[0]) for person in world.seated}
    if not with_a_panel:
        await world.restart()  # It forgets every token.
    for person in world.seated:
        await (world.press(person, "Stand") if with_a_panel else person.user.slash("sabacc stand"))
    await world.wait(6)

    [post] = world.posts
    assert post.kind == "shift"
    assert f"Han gives up {', '.join(old[world.han])}" in post.text
    for seat, person in enumerate(world.seated):
        [dm] = world.dms(person)
        new = [card.label for card in world.game.view(seat).hand.cards]
        assert new != old[person]
        assert look.cards(dm) == new
        if with_a_panel:
            assert list(map(look.cards, world.panels(person))) == [new]
        [newest] = world.panels(person) if with_a_panel else [dm]
        assert f"You held {', '.join(old[person])}." in newest.content


async def test_a_click_after_the_end_is_refused(world):
    await world.deal(2)
    await world.fold()
    await world.slash(world.on_turn, "bet", amount="1")
    fold = look.button_id(world.table, "Fold")
    player = world.on_turn
    await world.press_id(player, fold)
    saved, messages = world.saved(), len(world.public())

    assert "over" in private(await world.press_id(player, fold))
    assert (world.saved(), len(world.public())) == (saved, messages)


async def test_play_again_keeps_the_rules_and_gathers_the_players(world):
    await world.deal(2, {"credits": 50})
    await world.slash(world.han, "host end")
    ending = world.table
    await world.restart()

    await world.press(world.lando, "Play again", ending)
    await world.press(world.han, "Play again", ending)

    assert (look.host(world.table), look.seated(world.table)) == ("Lando", ["Lando", "Han"])
    assert look.house_rules(world.table)["Credits"] == "50"


async def test_tables_in_a_channel_a_thread_and_another_server_are_separate(world):
    await world.deal(2)
    thread = world.thread()
    far = world.env.create_guild("Far away")
    far_channel, far_han = far.create_text_channel("cards"), far.add_member(world.han.user)
    await world.slash(world.leia, "start", thread)
    await world.slash(far_han, "start", far_channel)

    await world.slash(world.leia, "host end", thread)

    assert look.is_closed(world.table_in(thread))
    assert "join" in actions(world.table_in(far_channel))
    assert "check" in offered(world.table)
