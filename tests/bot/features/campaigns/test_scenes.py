"""A game master's table: characters, purses, a stake, and a host with no seat."""

import pytest

from bot.features.campaigns.policy import scene_of
from bot.features.campaigns.scene_setting import key_of
from bot.tables.screens import pictures
from sabacc import VARIANTS
from tests.support import look
from tests.support.reading import buttons, last_row, menus, text
from tests.support.world import private


async def page(world, host=None):
    return (await world.lobby_page(host or world.han, "Set a scene")).response


async def do(world, label):
    return await world.press(world.han, label, await page(world))


async def cast(world, who, name="", purse=""):
    form = await do(world, who)
    return await world.han.submit_modal(form, {"name": name, "purse": str(purse)})


async def stake(world, words):
    return await world.han.submit_modal(await do(world, "Name a stake"), {"stake": words})


async def play_out(world):
    """By the default moves. The table names characters, so the saved game says whose turn it is."""
    while (table := world.record).live:
        seat = table.match.waiting_on[0]
        [person] = [p for p in world.people if p.id == table.seats[seat].user_id]
        offers = {offer.key for offer in table.match.offers(seat)}
        move = "call" if "call" in offers else table.match.default_move(seat).key
        if table.match.default_move(seat).picks:
            await world.wait(91)
        else:
            custom_id = f"s1|move|{table.id}|{seat}|{table.seats[seat].prompt}|{move}"
            await world.press_id(person, custom_id)
        assert world.record.version > table.version


async def test_a_scene_with_unequal_purses_is_played_for_its_stake_and_is_unrated(world):
    han, lando, leia = world.people[:3]
    await world.lobby(3, {"hands": 2}, droids=1)
    await do(world, "Give up my seat")
    await cast(world, "Lando", "Dash", "1k")
    await cast(world, "Leia", "Sana", 30)
    await cast(world, world.record.droid_seats[0].name, "Vizago")
    await stake(world, "the freighter")
    await world.restart(clean=False)
    for line in (
        "Set by **Han**, and unrated",
        "At stake: **the freighter**",
        "**Vizago** (normal droid) · 100 credits",
        "**Dash** (Lando) · 1,000 credits",
        "**Sana** (Leia) · 30 credits",
        "Places go by gain or loss",
    ):
        assert line in text(world.table)

    assert "Only the host, **Han**," in private(await world.press(lando, "Deal"))
    await world.press(han, "Deal")
    assert [player.bought for player in world.game.state.players] == [100, 1000, 30]
    assert "the freighter" in text(world.table)
    assert "🤖" in look.seat_lines(world.table)["Vizago"]
    drawn = pictures.of_table(world.record, world.game.view(), "")
    assert (world.record.talk, drawn.players[0].person.persona) == (None, "")
    assert "You run this table without a seat" in private(await world.press(han, "My hand"))
    assert "paused" in private(await world.slash(han, "host pause"))
    await world.slash(han, "host resume")
    await play_out(world)

    gains = [player.stack - player.bought for player in world.game.state.players]
    names = ("Vizago", "Dash", "Sana")
    winners = [f"**{name}**" for name, gain in zip(names, gains, strict=True) if gain == max(gains)]
    award = f"💰 {' and '.join(winners)} {'wins' if len(winners) == 1 else 'share'} the stake"
    assert f"{award}: **the freighter**" in text(world.table)
    assert "Lando" not in "".join(map(text, world.public()))
    story = (await world.press(leia, "History")).followups[-1]
    assert f"{award.replace('*', '')}: the freighter" in world.files(story)[0].decode()
    assert world.sql("SELECT name, matches, rating FROM players ORDER BY name") == [
        ("Lando", 1, None),
        ("Leia", 1, None),
    ]
    assert not world.sql("SELECT * FROM months")


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_single_hand_gives_the_stake_to_its_winner(world, variant):
    chips = variant.startswith("kessel")
    await world.lobby(2, {"tokens": "off"} if chips else {}, variant=variant)
    await do(world, "One hand only")
    await cast(world, "Han", purse=20 if chips else 5000)
    await cast(world, "Lando", purse=3)
    await stake(world, "a debt")
    assert "One hand only" in menus(world.table)
    await world.press(world.han, "Deal")
    await play_out(world)
    assert world.kinds().count("deal") == 1
    [showdown] = [event for event in world.events() if event.kind == "showdown"]
    winners = " and ".join(f"**{world.people[seat].name}**" for seat in showdown.seats)
    assert f"💰 {winners or 'Nobody'} " in text(world.table)


async def test_the_best_hand_takes_the_stake_though_a_side_pot_was_worth_more(world):
    await world.lobby(3)
    await do(world, "One hand only")
    await cast(world, "Leia", purse=3)
    await stake(world, "the map")
    for _ in range(12):
        await world.press(world.han, "Deal")
        await world.slash(world.lando, "bet", amount="50")
        await play_out(world)
        if world.record.policy.winners == (2,):
            break
        await world.press(world.han, "Play again")
        await world.press(world.lando, "Join")
        await world.press(world.leia, "Join")
        await stake(world, "the map")
    assert world.game.result.places[2] == 2
    assert "**Leia** wins the stake" in text(world.table)
    assert "1\\. **Leia**" in text(world.table)


async def test_nobody_wins_the_stake_of_a_hand_that_is_called_off(world):
    await world.lobby(2)
    await stake(world, "the map")
    await world.press(world.han, "Deal")
    await world.slash(world.han, "host end")
    assert "Nobody wins the stake: **the map**" in text(world.table)


async def test_looking_at_the_page_changes_nothing_and_a_scene_can_be_cleared(world):
    await world.lobby(2)
    plain = text(world.table)
    assert "Only the host" in private(
        await world.press_id(world.lando, f"s1|scene|{world.record.id}")
    )
    await page(world)
    assert scene_of(world.record) is None
    await cast(world, "Lando", "Dash", 5)
    await do(world, "Give up my seat")
    asked = (await do(world, "Clear the scene")).response
    assert last_row(asked) == ["Back"]
    assert "take a seat first" in private(await world.press(world.han, "Clear it", asked))
    await do(world, "Take a seat")
    await world.press(world.han, "Clear it", (await do(world, "Clear the scene")).response)
    assert look.seated(world.table) == ["Lando", "Han"]
    assert len(text(world.table)) == len(plain)
    await world.press(world.han, "Deal")
    await world.finish_hand()
    await world.slash(world.lando, "leave")
    assert world.sql("SELECT rated FROM results") == [(1,), (1,)]


async def test_the_host_of_a_scene_stays_host_whoever_leaves(world):
    await world.lobby(2, droids=2)
    await stake(world, "the map")
    await world.press(world.han, "Leave")
    await world.press(world.lando, "Leave")
    assert "among themselves" in private(await world.press(world.han, "Deal"))
    for person in world.people[:3]:
        await world.press(person, "Join")
    await world.press(world.han, "Deal")
    await world.slash(world.han, "leave")
    assert "Only the host" in private(await world.slash(world.lando, "host end"))
    assert "closed" in private(await world.slash(world.han, "host end"))


async def test_a_length_takes_the_place_of_a_single_hand_which_outlasts_a_change_of_game(world):
    await world.lobby(2, {"open_table": True})
    await do(world, "One hand only")
    assert not world.record.rules.options.open_table
    await world.set_rule("variant", "kessel")
    assert world.record.rules_in_play.options.max_rounds == 1
    await world.choose(world.han, "length", "long")
    assert "One hand only" not in menus(world.table)
    assert world.record.rules_in_play.options.max_rounds != 1


async def test_a_slip_in_one_box_keeps_the_other_and_names_its_cause(world):
    await world.lobby(2, {"ante": 5})
    for name, purse, cause, kept in (
        ("Dash", "1,5", "A comma can mark", ("Dash", None)),
        ("Dash", "4", "from 5 to 1,000,000", ("Dash", None)),
        ("HAN", " ５０ credits", "looks like **Han**", ("Dash", 50)),
        ("\u200b", "sixty", "can be seen", ("Dash", 60)),
        ("🤖 Dash", "60", "marks the droids", ("Dash", 60)),
    ):
        assert cause in private(await cast(world, world.record.names[1], name, purse))
        seat = world.record.seats[1]
        assert (seat.character, seat.purse) == kept

    await world.set_rule("ante", 70)
    assert "**Dash** has 60 credits" in private(await world.press(world.han, "Deal"))
    await world.set_rule("variant", "kessel")
    assert "**Dash** (Lando) · 4 chips" in text(world.table)
    await cast(world, "Dash", "Dash", "9")
    await cast(world, "Dash")
    assert (world.record.names, world.record.seats[1].purse) == (["Han", "Lando"], None)


async def test_a_form_follows_its_player_when_seats_move_up(world):
    await world.lobby(3)
    for_lando, for_leia = await do(world, "Lando"), await do(world, "Leia")
    await world.press(world.lando, "Leave")
    assert "have left" in private(await world.han.submit_modal(for_lando, {"name": "Dash"}))
    await world.han.submit_modal(for_leia, {"name": "Sana"})
    assert world.record.names == ["Han", "Sana"]


async def test_names_and_stakes_stay_text_and_a_full_cast_is_all_shown(world):
    await world.lobby(1)
    for letter in "bcdefgh":
        await world.press(world.person(letter + "*" * 31), "Join")
    for seat, letter in zip(world.record.seats, "stuvwxyz", strict=True):
        shown, wanted = await page(world), f"s1|scene-seat|{world.record.id}|{key_of(seat)}"
        while wanted not in buttons(shown).values():
            shown = (await world.press(world.han, "Next", shown)).response
        form = await world.han.click(shown, custom_id=wanted)
        await world.han.submit_modal(form, {"name": letter + "_" * 31, "purse": "1m"})
    await stake(world, "@everyone **{0}** <@1> [a](https://b.c)")
    assert text(world.table).count("1,000,000 credits") == 8
    shown = "@\u200beveryone \\*\\*{0}\\*\\* \\<@\u200b1\\> \\[a\\]\\(https\\:\u2215\u2215b.c\\)"
    assert shown in text(world.table)
    await world.press(world.han, "Deal")
    assert shown in text(world.table)
    await world.slash(world.han, "host end")
    assert shown in text(world.table)


async def test_only_its_host_sets_a_scene_again_and_the_players_get_their_characters_back(world):
    await world.lobby(2, droids=1)
    await do(world, "Give up my seat")
    await do(world, "One hand only")
    await cast(world, "Lando", "Dash", 40)
    await cast(world, world.record.droid_seats[0].name, "Vizago", 700)
    await stake(world, "the map")
    await world.press(world.han, "Deal")
    await play_out(world)
    ending = world.table
    assert "Only **Han**" in private(await world.press(world.lando, "Play again"))
    await world.press(world.han, "Play again")
    assert "open already" in private(await world.press(world.han, "Play again", ending))
    await world.press(world.lando, "Join")
    table = world.record
    assert [(s.called, s.purse) for s in table.seats] == [("Vizago", 700), ("Dash", 40)]
    assert (table.host_id, table.policy.single_hand, table.policy.stake) == (world.han.id, True, "")


@pytest.mark.parametrize("dealt", [False, True])
async def test_forgetting_covers_characters_and_a_host_with_no_seat(world, dealt):
    await world.lobby(4)
    await do(world, "Give up my seat")
    await cast(world, "Leia", "Sana")
    if dealt:
        await world.press(world.han, "Deal")
    await world.forget(world.han)
    await world.forget(world.leia)
    assert (world.record.live, world.record.host_id) == (True, world.lando.id)
    for trace in ('"Han"', "Sana", "Leia", str(world.han.id), str(world.leia.id)):
        assert trace not in world.dump()
