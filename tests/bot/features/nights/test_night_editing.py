"""A host's edits to a night, for this week or for all."""

from datetime import datetime

import pytest

from bot.features.gatherings.registry import Gatherings
from tests.bot.features.gatherings.test_schedule import WEEK, move, pings, weekly
from tests.support import nights
from tests.support.nights import as_host, live, plan, press
from tests.support.reading import buttons, menus, text
from tests.support.world import private

THIS, EVERY = "Edit this one", "Edit every week"


def night(world):
    """The newest."""
    return [session.gathering for session in world.env.bot.services[Gatherings]][-1]


async def pick(world, scope, part, prompt, *values, host=None):
    page = (await as_host(world, scope, part, host=host)).response
    return await world.pick(host or world.han, page, prompt, *values)


async def rename(world, scope, name):
    return await world.type_in(world.han, await as_host(world, scope, "Name"), name)


async def hand_over(world, scope, person, host=None):
    return await pick(world, scope, "Who hosts", "Pick the new host", person, host=host)


async def type_rule(world, scope, group, name, value):
    page = (await pick(world, scope, "House rules", group, name)).response
    return await world.type_in(world.han, await world.press(world.han, "Type", page), value)


async def skip_week(world):
    await as_host(world, "Cancel", "Skip this week")


async def test_this_weeks_changes_end_with_it_and_those_for_all_outlast_them(world):
    role = world.role("Regulars", mentionable=True)
    await weekly(world, variant="spike", name="Fridays")
    await type_rule(world, EVERY, "Common rules", "ante", "5")
    await rename(world, THIS, "*Life* Day")
    await pick(world, THIS, "Game", "Change the game", "kessel:outlaws")
    await pick(world, THIS, "Length", "The night's length", "45")
    await pick(world, THIS, "Role", "Pick a role", role)
    await pick(world, EVERY, "Table size", "As many as the game seats", "4")
    await pick(world, EVERY, "Length", "A match's length", "quick")
    await type_rule(world, EVERY, "Common rules", "credits", "300")  # Kessel has none.
    await world.restart()
    shown = text(live(world))
    assert r"\*Life\* Day" in shown
    assert "Kessel Sabacc for 45 minutes" in shown
    assert "up to 4" in shown
    page = private(await as_host(world, THIS))
    assert f"<@&{role.id}>" in page
    assert "Matches: Quick" in page

    await skip_week(world)
    shown, following = text(live(world)), night(world)
    assert "Fridays" in shown
    assert "Corellian Spike for 90 minutes" in shown
    assert "up to 4" in shown
    assert following.rules.values().items() >= dict(ante=5, credits=300, length="quick").items()
    assert (following.schedule.role_id, following.usual) == (None, None)


async def test_a_week_can_be_moved_to_another_length_and_put_back(world):
    await weekly(world, "friday 8pm")
    await move(world, "Move this one", "friday 8-9pm")
    assert "for 60 minutes" in text(live(world))
    assert "90 minutes" in private(await as_host(world, EVERY))
    await as_host(world, THIS, "As other weeks")
    assert "for 90 minutes" in text(live(world))


async def test_the_servers_event_follows_a_new_name_length_and_game(world):
    await plan(world, "in 2 hours")
    await rename(world, "Edit", "Boonta Eve")
    asked = await as_host(world, "Edit", "Length", "Type the minutes")
    await world.type_in(world.han, asked, "200")
    await pick(world, "Edit", "Game", "Change the game", "traditional:")
    [event] = world.env.backend.get_guild(world.guild.id).scheduled_events.values()
    start, end = map(datetime.fromisoformat, (event.scheduled_start_time, event.scheduled_end_time))
    assert (event.name, (end - start).seconds) == ("Boonta Eve", 200 * 60)
    assert "Traditional" in event.description
    assert not pings(world)


async def test_an_edit_at_the_last_moment_keeps_the_event_and_those_interested(world):
    await plan(world, "in 10 minutes")
    listed = world.env.backend.get_guild(world.guild.id).scheduled_events
    [event] = listed.values()
    event.user_ids.add(world.leia.id)
    await world.wait(night(world).starts_at - world.now - 20)
    await rename(world, "Edit", "Last orders")
    assert [(each.id, each.name) for each in listed.values()] == [(event.id, "Last orders")]
    await world.wait(30)
    assert pings(world)[-1] == {world.leia.id}


async def test_saved_rules_are_fitted_to_a_night_and_typed_ones_are_refused(world):
    await world.lobby(1, {"open_table": True, "ante": 5}, turn_seconds=600)
    await world.admin("save", name="High stakes")
    await plan(world, "in 2 hours")
    page = (await as_host(world, "Edit", "House rules")).response
    offered = {item["value"] for menu in menus(page).values() for item in menu["options"]}
    assert "length" in offered
    assert not offered & {"open_table", "stand_in", "time_limit"}
    page = (await world.press(world.han, "Saved rules", page)).response
    await world.pick(world.han, page, "Saved house rules", "High stakes")
    fitted = dict(variant="spike", ante=5, open_table=False, turn_seconds=120)
    assert night(world).rules.values().items() >= fitted.items()
    assert "15 to 120" in private(
        await type_rule(world, "Edit", "Common rules", "turn_seconds", "121")
    )


async def test_a_longer_night_may_not_run_into_another_in_any_week(world):
    await world.admin("timezone", zone="London")
    await plan(world, "9 jan 10pm", name="Once")
    await weekly(world, "friday 8pm")
    assert "**Once**" in private(await pick(world, EVERY, "Length", "The night's length", "180"))
    assert "for 90 minutes" in text(live(world))
    await pick(world, THIS, "Length", "The night's length", "180")
    assert "for 180 minutes" in text(live(world))


async def test_a_role_and_a_host_must_be_fit_for_it(world):
    locked, (han, lando, leia, chewie) = world.role("Staff"), world.people[:4]
    await world.overwrite(mention_everyone=False)
    for hours in range(5):
        await world.slash(leia, "night", when=f"in {10 + 2 * hours} hours")
    await plan(world, "in 2 hours")
    assert "can't ping that role" in private(
        await pick(world, "Edit", "Role", "Pick a role", locked)
    )
    await press(world, [lando], "Going")
    await world.slash(han, "host kick", player=lando)
    before = night(world).setup
    assert "were removed" in private(await hand_over(world, "Edit", lando))
    assert "already host 5" in private(await hand_over(world, "Edit", leia))
    await world.make_private(han)
    assert "can't see this channel" in private(await hand_over(world, "Edit", chewie))
    button = f"s1|edited|{night(world).id}|one|host"
    for user_id, why in (world.env.backend.bot_user.id, "A bot"), (12345, "not in this server"):
        assert why in private(await world.press_id(han, button, live(world), [str(user_id)]))
    assert night(world).setup == before


async def test_a_stand_in_hosts_one_week_and_cannot_change_the_others(world):
    han, lando = world.han, world.lando
    await weekly(world, "friday 8pm")
    await hand_over(world, THIS, lando)
    await world.restart()
    assert "hosted by Lando" in text(live(world))
    assert pings(world) == [{lando.id}]
    for labels in [EVERY], ["Cancel", "Cancel for good"]:
        assert "this week only" in private(await as_host(world, *labels, host=lando))
    asked = await as_host(world, "Move every week", host=lando)
    assert "this week only" in private(await world.type_in(lando, asked, "saturday 8pm"))
    await skip_week(world)
    assert "hosted by Han" in text(live(world))
    await hand_over(world, EVERY, lando)
    assert "Only its host" in private(await press(world, [han], "Host"))
    await as_host(world, "Cancel", "Skip this week", host=lando)
    assert "hosted by Lando" in text(live(world))
    assert pings(world) == [{lando.id}] * 2


async def test_a_stand_in_cannot_move_their_week_over_the_others(world):
    await weekly(world, "friday 8pm")
    await hand_over(world, THIS, world.lando)
    planned = night(world)
    asked = await as_host(world, "Move this one", host=world.lando)
    assert "this week only" in private(await world.type_in(world.lando, asked, "in 60 days"))
    anyway = f"s1|move-anyway|{planned.id}|{int(world.now) + 2 * WEEK}|0|"
    assert "this week only" in private(await world.press_id(world.lando, anyway, live(world)))
    assert night(world).starts_at == planned.starts_at


async def test_a_longer_night_may_not_take_the_place_of_next_weeks(world):
    await weekly(world, "friday 8pm")
    await move(world, "Move this one", "9 jan 6pm")
    assert "a later week" in private(await pick(world, THIS, "Length", "The night's length", "180"))
    await pick(world, THIS, "Length", "The night's length", "120")
    assert "for 120 minutes" in text(live(world))


async def test_the_usual_host_still_runs_the_last_night_beside_a_stand_in(world):
    await weekly(world, "now")
    await hand_over(world, THIS, world.lando)
    await as_host(world, "Stop repeating")
    await pick(world, "Edit", "Table size", "As many as the game seats", "4")
    assert "Last call" in buttons((await as_host(world)).response)


async def test_only_this_weeks_host_is_told_that_they_can_pause_a_table(world):
    await weekly(world, "now")
    await hand_over(world, THIS, world.lando)
    assert "pauses or ends it" in private(await as_host(world, host=world.lando))
    for presses in [], ["Stop repeating"]:
        page = private(await as_host(world, *presses))
        assert "pauses or ends it" not in page and "this week's host, **Lando**" in page


async def test_a_week_with_its_own_name_leads_to_the_next_which_has_the_hosts_new_name(world):
    await weekly(world, name="Fridays")
    await rename(world, THIS, "Life Day")
    world.env.backend.edit_member(world.guild.id, world.han.id, {"nick": "Han Han"})
    await press(world, [world.han], "Going")
    going = f"s1|going|{night(world).id}"
    await skip_week(world)
    assert "The next is on" in private(await world.press_id(world.lando, going, live(world)))
    assert "hosted by Han Han." in text(live(world))


@pytest.mark.parametrize(("forgotten", "left"), [(0, 1), (1, 0)])
async def test_if_either_host_is_forgotten_the_other_has_every_week(world, forgotten, left):
    forgotten, left = world.people[forgotten], world.people[left]
    await weekly(world)
    await hand_over(world, THIS, world.lando)
    await world.forget(forgotten)
    assert str(forgotten.id) not in world.dump()
    assert forgotten.name not in world.dump()
    await as_host(world, "Cancel", "Skip this week", host=left)
    assert f"hosted by {left.name}" in text(live(world))


async def test_a_night_under_way_takes_a_new_size_and_host_and_keeps_the_rest_for_later(world):
    await weekly(world, "in 1 minute")
    stale = (await as_host(world, THIS, "Length")).response
    await world.wait(61)
    assert "has started" in private(await world.pick(world.han, stale, "The night's length", "30"))
    assert "Length" not in buttons((await as_host(world, THIS)).response)
    await pick(world, EVERY, "Length", "The night's length", "30")
    await pick(world, THIS, "Table size", "As many as the game seats", "3")
    await press(world, world.people[:4], "Sit down")
    await world.wait(nights.SHORTEST_WAIT + 1)
    await hand_over(world, THIS, world.leia)
    assert [(len(t.seats) - len(t.droid_seats), t.host_id) for t in world.tables()] == [
        (2, world.leia.id)
    ] * 2
    assert (night(world).minutes, night(world).usual_setup.minutes) == (90, 30)


async def test_forged_edits_change_nothing(world):
    await plan(world, "in 2 hours")
    before = night(world).setup
    for person, action, part, values in [
        (world.lando, "edited", "size", ["4"]),
        (world.lando, "edit-set", "turn_seconds", ["30"]),
        (world.han, "edited", "size", ["1"]),
        (world.han, "edited", "minutes", ["14"]),
        (world.han, "edited", "how", ["week"]),
        (world.han, "edited", "how", ["dice"]),
        (world.han, "edited", "others", []),
        (world.han, "edited", "others", ["kessel", "poker"]),
        (world.han, "edited", "role", [str(world.guild.id)]),
        (world.han, "edited", "name", ["x" * 51]),
        (world.han, "edited", "colour", ["red"]),
        (world.han, "edit-set", "open_table", ["on"]),
        (world.han, "edit-set", "variant", ["kessel"]),
    ]:
        button = f"s1|{action}|{night(world).id}|all|{part}"
        assert private(await world.press_id(person, button, live(world), values))
        assert night(world).setup == before, (part, values)
