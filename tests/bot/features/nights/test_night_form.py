"""Planning a night from the menu."""

from simcord.components import walk_components

from tests.support import nights
from tests.support.reading import buttons, text
from tests.support.world import private


def boxes(shown):
    parts = walk_components(shown.modal["components"])
    return {part["custom_id"]: part.get("value") or "" for part in parts if "custom_id" in part}


async def submit(world, shown, **typed):
    return await world.han.submit_modal(shown, boxes(shown) | typed)


async def test_a_refusal_loses_nothing_and_a_city_stands_in_for_the_servers_zone(world):
    shown = await world.from_menu(world.han, "Plan a night")
    typed = {"when": "every friday 8pm", "name": "Spice *run*"}
    for city, why in ("", "needs a time zone"), ("Mos Eisley", "don't know"), ("IST", "could be"):
        refused = await submit(world, shown, **typed, city=city)
        assert why in private(refused)
        shown = await world.press(world.han, "Change it", refused.response)
        assert boxes(shown) == typed | {"city": city}
    await submit(world, shown, city="Paris")
    assert "Spice" in text(nights.live(world)) and "Going" in buttons(nights.live(world))
    [(record,)] = world.sql("SELECT record FROM nights")
    assert "Europe/Paris" in record
    assert not any(boxes(await world.from_menu(world.han, "Plan a night")).values())


async def test_a_clash_shows_the_other_night_and_keeps_the_plan_until_its_user_is_forgotten(world):
    await world.admin("timezone", zone="London")
    await world.slash(world.lando, "night", when="tomorrow 8pm")
    shown = await world.from_menu(world.han, "Plan a night")
    refused = await submit(world, shown, when="tomorrow 8:30pm")
    assert "already has a night" in private(refused)
    assert "Going" in buttons(world.public()[-1])
    kept = {"when": "tomorrow 8:30pm", "name": ""}
    assert boxes(await world.from_menu(world.han, "Plan a night")) == kept
    assert not any(boxes(await world.from_menu(world.leia, "Plan a night")).values())
    await world.forget(world.han)
    assert not any(boxes(await world.from_menu(world.han, "Plan a night")).values())
