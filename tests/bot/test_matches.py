"""Whole matches, by commands and buttons only."""

import re

from tests.bot.world import CARD, buttons, private, text


def credits_in_standings(world):
    return [int(n.replace(",", "")) for n in re.findall(r"([\d,]+) credit", text(world.table))]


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
    assert f"{player.name} keeps all 3 cards" in text(world.table)
    await world.play_out()
    assert "Final standings" in text(world.table)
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


async def test_eight_players(world):
    await world.deal(8)
    await world.play_out(avoid=("All in", "Bet", "Raise"))

    assert len(credits_in_standings(world)) == 8
    assert sum(credits_in_standings(world)) == 800
    endings = [post for post in world.posts if "howdown" in post.title]
    assert [post.title.split()[-1] for post in endings] == list("12345678")


async def test_a_match_by_typed_commands(world):
    await world.deal(2)
    while not world.over:
        player = world.on_turn
        if "Check" in buttons(world.table):
            await world.slash(player, "bet", amount="2")
            await world.slash(world.on_turn, "bet", amount="call")
        else:
            await world.slash(player, "draw")
            cards = await player.autocomplete(world.channel, "sabacc discard", "card", "")
            await world.slash(player, "discard", card=cards[0]["value"])
    assert sum(credits_in_standings(world)) == 200
    assert len([post for post in world.posts if post.title.startswith("Showdown")]) == 2


async def test_the_channel_reads_as_the_story_of_the_hand(world):
    await world.deal(2)
    await world.play_out(until=lambda: "Hand 2" in text(world.table))

    *rolls, showdown = world.posts
    assert [post.title.split(", ")[-1] for post in rolls] == ["round 1", "round 2", "round 3"]
    for expected in ("🏆", "Decided by", "takes the pot"):
        assert expected in showdown.description
    assert len(CARD.findall(showdown.description)) >= 4
    assert len(world.public()) == 4
    assert world.public()[-1].id == world.table.id


async def test_a_shift_is_posted_and_every_dm_shows_the_new_cards(world, monkeypatch):
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: 4)
    await world.deal(2, {"betting": False})
    old = CARD.findall(text(world.dms(world.han)[0]))
    for _ in range(2):
        await world.press(world.on_turn, "Stand")

    [post] = world.posts
    assert post.title.startswith("Shift!")
    assert f"**Han** gives up {', '.join(old)}" in post.description
    for seat, person in enumerate(world.seated):
        [dm] = world.dms(person)
        assert CARD.findall(text(dm)) == [card.label for card in world.game.view(seat).hand.cards]


async def test_a_click_after_the_end_is_refused(world):
    await world.deal(2)
    await world.press(world.on_turn, "Fold")
    fold = buttons(world.table)["Fold"]
    player = world.on_turn
    await world.press(player, "Fold")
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

    assert "**Lando** · host\n**Han**" in text(world.table)
    assert "Credits **50**" in text(world.table)


async def test_tables_in_a_channel_a_thread_and_another_server_are_separate(world):
    await world.deal(2)
    thread = world.thread()
    far = world.env.create_guild("Far away")
    far_channel, far_han = far.create_text_channel("cards"), far.add_member(world.han.user)
    await world.slash(world.leia, "start", thread)
    await world.slash(far_han, "start", far_channel)

    await world.slash(world.leia, "host end", thread)

    assert "Closed" in text(world.table_in(thread))
    assert "Join" in buttons(world.table_in(far_channel))
    assert "Check" in buttons(world.table)
