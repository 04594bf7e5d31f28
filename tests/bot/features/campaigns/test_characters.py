"""Character sheets, and the rolls that draw on them."""

import asyncio

import pytest
from simcord.components import walk_components

from tests.support.reading import buttons, last_row, text
from tests.support.world import private

DAY = 24 * 60 * 60
DASH = {
    "name": "Dash",
    "attributes": "Strength d4, Wits d8",
    "skills": "Slicing +1 die\nFlying +1 step",
    "traits": "Lucky",
    "pools": "Stamina 6, Health 9",
}


async def page(world, person=None):
    return (await world.slash(person or world.han, "character")).response


async def do(world, label):
    return await world.press(world.han, label, await page(world))


def boxes(form):
    found = (part for part in walk_components(form.modal["components"]) if "custom_id" in part)
    return {box["custom_id"]: box.get("value") or "" for box in found}


async def fill_in(world, label, **typed):
    form = await do(world, label)
    return await world.han.submit_modal(form, boxes(form) | typed)


async def make(world, **typed):
    return await fill_in(world, "Make a character", **DASH | typed)


async def roll(world, **options):
    return (await world.slash(world.han, "roll", **options)).response


def newest(world):
    return text(world.public()[-1])


async def assert_pools(world, stamina, health):
    assert f"Stamina **{stamina}** of 6 · Health **{health}** of 9" in text(await page(world))


async def test_pools_add_up_over_several_rolls_with_a_doubled_click_and_a_restart(world, dice):
    han = world.han
    await make(world)

    async def twice(label):
        message, button = world.table, buttons(world.table)[label]
        await asyncio.gather(*(world.press_id(han, button, message) for _ in range(2)))

    dice += [1, 8, 3]
    await roll(world, attribute="Wits", pool="health")
    assert "**Dash** (Han) rolls 2d8" in newest(world)
    await twice("Re-roll the 8")
    await assert_pools(world, 5, 9)
    await world.restart(clean=False)
    await world.press(han, "Keep the new 3")
    assert "with 2 damage to Health" in text(await page(world))
    await twice("Accept")
    assert "Re-rolls took 1 Stamina" in newest(world)
    await assert_pools(world, 5, 7)

    dice += [1, 4, 3, 2]  # The trait's re-roll is free, and Health pays for the next.
    await roll(world, attribute="Strength", sheet_trait="Lucky")
    for label in ("Re-roll the 4", "Keep the new 3", "Use Health", "Re-roll the 3"):
        await world.press(han, label)
    await assert_pools(world, 5, 6)

    dice += [2, 5]  # This settles the last roll as 1 and 2.
    await roll(world)
    assert "1 damage to Stamina" in text(world.public()[-2])
    assert "Stamina **4** of 6 · Health **6** of 9" in newest(world)
    await world.restart(downtime=DAY, clean=False)
    await world.restart()
    await world.wait(15 * 60)
    await assert_pools(world, 1, 6)

    assert "Stamina was 1, and Health was 6" in private(await do(world, "Rest"))
    await assert_pools(world, 6, 9)


async def test_a_roll_and_its_cost_are_saved_together_or_not_at_all(world, dice):
    await make(world)
    dice += [1, 4]
    await roll(world)
    world.sql("CREATE TRIGGER t BEFORE UPDATE ON characters BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert "couldn't save" in private(await world.press(world.han, "Accept"))
    await world.wait(16 * 60)
    assert "Accept" in buttons(world.table)
    world.sql("DROP TRIGGER t")
    await world.wait(61)
    assert "Settled" in newest(world)
    await assert_pools(world, 3, 9)


async def test_a_pool_stops_at_nothing_and_health_pays_once_stamina_is_gone(world, dice):
    await make(world)
    await fill_in(world, "Adjust pools", stamina="1", health="1")
    dice += [1, 6, 6, 5, 2, 4]
    await roll(world)
    await world.press(world.han, "Re-roll the 6")
    await world.press(world.han, "Keep the 6")
    assert "A re-roll costs 1 Health" in newest(world)
    assert list(buttons(world.table))[:-1] == ["Re-roll the 1", "Re-roll the 6", "Accept"]
    await world.press(world.han, "Re-roll the 6")
    await world.press(world.han, "Keep the new 5")
    assert "4 damage to Stamina, which had 0 left" in newest(world)
    assert not buttons(await roll(world))
    await assert_pools(world, 0, 0)


@pytest.mark.parametrize(("label", "stamina"), [("Rest", 6), ("Edit", 3), ("Adjust pools", 3)])
async def test_changing_a_sheet_settles_its_open_roll_first(world, dice, label, stamina):
    await make(world)
    dice += [1, 4]
    await roll(world)
    await (do if label == "Rest" else fill_in)(world, label)
    assert "Settled" in newest(world)
    await world.wait(DAY)
    await assert_pools(world, stamina, 9)


async def test_a_roll_takes_what_is_suggested_or_typed_from_the_rollers_own_sheet(world, dice):
    await make(world)

    async def suggested(option, typed="", person=world.han):
        found = await person.autocomplete(world.channel, "sabacc roll", option, typed)
        return [choice["name"] for choice in found]

    assert await suggested("attribute") == ["Strength d4", "Wits d8"]
    assert await suggested("skill", "FLY") == ["Flying +1 step"]
    assert await suggested("sheet_trait") == ["Lucky"]
    assert await suggested("attribute", person=world.lando) == []
    dice += [2] * 20
    for options, thrown in (
        ({"attribute": " wits ", "skill": "Flying"}, "2d6"),
        ({"attribute": "Wits d8", "skill": "slic", "extra_dice": 1, "steps": -1}, "4d10"),
        ({"die": 12, "skill": "Flying +1 step", "steps": 1}, "2d8"),
    ):
        assert f"rolls {thrown}" in text(await roll(world, **options))
    for options, cause in (
        ({"attribute": "Charm"}, "no attribute called **Charm**. It has: **Strength, Wits**"),
        ({"skill": "ing"}, "could be: **Slicing, Flying**"),
        ({"attribute": "Wits", "die": 6}, "**Wits** is a d8"),
        ({"skill": "Slicing", "extra_dice": 4}, "5 extra dice"),
        ({"pool": "health", "stamina": 2}, "`stamina` is for a roll with no sheet"),
    ):
        assert cause in private(await world.slash(world.han, "roll", **options))
    assert len(world.public()) == 3


async def test_a_roll_with_its_own_stamina_leaves_the_sheet_alone(world, dice):
    await make(world)
    dice += [1, 6]
    assert "**Han** rolls" in text(await roll(world, stamina=0))
    await assert_pools(world, 6, 9)


async def test_a_sheet_belongs_to_one_server(world, dice):
    await make(world)
    other = world.env.create_guild("Palace")
    channel, han = other.create_text_channel("hall"), other.add_member(world.han.user)
    await world.env.settle()
    assert "Make a character" in buttons((await han.slash(channel, "sabacc character")).response)
    assert "belongs to a server" in private(await world.han.user.slash("sabacc character"))
    dice += [1, 6]
    assert "**Han** rolls" in text((await world.han.user.slash("sabacc roll")).response)


async def test_a_slip_in_one_box_loses_nothing_that_was_typed(world):
    answer = private(await make(world, name="", attributes="Strength d4\nWits d7"))
    assert "Attributes not saved. **Wits d7** needs a die of d4" in answer
    assert "**Han**" in answer
    assert "Slicing +1 die" in answer
    await world.restart()
    assert boxes(await do(world, "Edit"))["attributes"] == "Strength d4\nWits d7"
    mended = private(await fill_in(world, "Edit", attributes="Strength d4\nWits d8"))
    assert "Strength d4 · Wits d8" in mended
    assert "put right" not in mended


async def test_pools_are_adjusted_once_and_a_larger_pool_keeps_its_wounds(world):
    await make(world)
    first, second = [await do(world, "Adjust pools") for _ in range(2)]
    typed = {"stamina": "−2", "health": "12"}
    answer = await world.han.submit_modal(first, typed)
    assert "Health takes a whole number from 0 to 9" in private(answer)
    again = await world.han.submit_modal(second, typed)
    assert "have been adjusted" in private(again)
    await assert_pools(world, 4, 9)
    assert "Stamina **6** of 8" in private(await fill_in(world, "Edit", pools="stamina: 8"))


async def test_the_largest_sheet_is_shown_whole_and_stays_text(world, dice):
    def lines(many, worth):
        return "\n".join(f"{n:02}{'@*_' * 10} {worth}" for n in range(many))

    full = {"attributes": lines(10, "d12"), "skills": lines(20, "+4 dice -4 steps")}
    answer = await make(world, name="<@1> {0} **x**", traits=lines(10, ""), **full)
    words = private(answer)
    while "Next" in buttons(answer.response):
        answer = await world.press(world.han, "Next", answer.response)
        words += text(answer.response)
    assert words.count("@\u200b\\*\\_" * 10) == 40
    await world.press(world.han, "Show the channel", answer.response)
    dice += [1, 2, 3, 4, 5, 6]
    await roll(world, attribute="09", skill="19", sheet_trait="09")
    assert len(world.public()) == 2
    for message in world.public():
        assert "**\\<@\u200b1\\> {0} \\*\\*x\\*\\***" in text(message)
        assert "@*" not in text(message)
    assert "room for 20" in private(await fill_in(world, "Edit", skills="a 1 die," * 21))


@pytest.mark.parametrize("how", ["delete", "forget", "removal"])
async def test_a_sheet_can_be_deleted_or_forgotten_and_goes_with_its_server(world, dice, how):
    await make(world, traits="Scruffy", skills="Herding")
    if how == "delete":
        await world.press(world.han, "Delete it", (await do(world, "Delete")).response)
    elif how == "forget":
        dice += [1, 4]
        await roll(world, sheet_trait="Scruffy")
        await world.forget(world.han)
        await world.wait(DAY)
    else:
        world.remove_bot()
        await world.wait(29 * DAY)
        assert "Scruffy" in world.dump()
        await world.wait(2 * DAY)
    for trace in ("Dash", "Scruffy", "Herding", str(world.han.id)):
        assert trace not in world.dump()


async def test_a_damaged_sheet_can_be_replaced(world):
    await make(world)
    world.sql("UPDATE characters SET record = '{'")
    assert "**Sana**" in private(await make(world, name="Sana"))


async def test_a_scenes_host_is_offered_the_name_on_a_players_sheet(world):
    await make(world)
    await world.lobby(2)
    scene = (await world.lobby_page(world.han, "Set a scene")).response
    assert boxes(await world.press(world.han, "Han", scene))["name"] == "Dash"


async def test_a_click_that_races_a_rest_cannot_reopen_the_roll(world, dice):
    await make(world)
    dice += [1, 4, 2]
    clicked = (await page(world), "Rest"), (await roll(world), "Re-roll the 4")
    await asyncio.gather(*(world.press_id(world.han, buttons(m)[label], m) for m, label in clicked))
    assert "Settled" in newest(world)
    await assert_pools(world, 6, 9)


async def test_a_doubled_tap_on_delete_deletes_nothing(world):
    await make(world)
    assert "Delete…" in last_row(await page(world))
    assert last_row((await do(world, "Delete")).response) == ["Back"]


async def test_a_roll_that_costs_a_sheet_is_posted_though_its_answer_was_lost(world, dice):
    await make(world)
    dice += [1, 4]
    world.fail("POST", "/interactions/*", 503)
    await world.slash(world.han, "roll")
    await world.wait(15 * 60 + 1)
    [message] = world.public()
    assert "3 damage to Stamina" in text(message)
    await assert_pools(world, 3, 9)
