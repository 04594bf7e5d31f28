import discord
import pytest

from bot.tables.house_rules import controls
from sabacc import VARIANTS
from tests.support import look
from tests.support.reading import text
from tests.support.world import private


async def refused(world, attempt):
    """The private answer to something that must change nothing."""
    saved = world.saved()
    answer = private(await attempt)
    assert world.saved() == saved
    return answer


async def test_start_seats_the_host_and_shows_the_rules(world):
    await world.slash(world.han, "start", turn_seconds=45)
    assert "Corellian Spike" in text(world.table)
    assert look.host(world.table) == "Han"
    assert look.house_rules(world.table) == {"Seconds a turn": "45"}  # The rest are as usual.
    assert look.seat_count(world.table) == (1, 8)
    assert all(
        look.button(world.table, start) for start in ("Join", "Leave", "House rules", "Deal")
    )


async def test_a_second_table_in_the_channel_is_refused(world):
    await world.lobby()
    assert "already has a table" in await refused(world, world.slash(world.leia, "start"))


async def test_joining_twice_or_a_full_table_is_refused(world):
    await world.lobby(8)
    assert "already have a seat" in await refused(world, world.press(world.lando, "Join"))
    assert "full" in await refused(world, world.press(world.people[8], "Join"))


async def test_dealing_takes_the_host_and_two_players(world):
    await world.lobby(1)
    assert "needs 2 players" in await refused(world, world.press(world.han, "Deal"))
    await world.press(world.lando, "Join")
    assert "Only the host, **Han**" in await refused(world, world.press(world.lando, "Deal"))


async def test_lobby_buttons_do_nothing_after_the_deal(world):
    await world.lobby()
    labels = "Deal", "Join", "Leave", "House rules"
    old = {label: look.button_id(world.table, label) for label in labels}
    await world.press(world.han, "Deal")
    for person, label in ((world.han, "Deal"), (world.leia, "Join"), (world.lando, "Leave")):
        assert "already dealt" in await refused(world, world.press_id(person, old[label]))
    assert "fixed" in await refused(world, world.press_id(world.han, old["House rules"]))


async def test_a_spectator_cannot_change_a_house_rule(world):
    await world.lobby()
    assert "Only the host" in await refused(world, world.press(world.leia, "House rules"))


async def test_a_rule_form_submitted_after_the_deal_is_refused(world):
    await world.lobby()
    form = await world.press_id(world.han, f"s1|ask|{world.saved()[0][0]}|ante")
    await world.press(world.han, "Deal")
    assert "fixed" in await refused(world, world.type_in(world.han, form, "5"))


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_option_can_be_set_from_the_lobby(world, variant):
    await world.lobby(variant=variant)
    model = VARIANTS[variant].options
    wanted = {}
    by_preset = {"cards_first", "discard_first", "junk"} if variant == "spike" else set()
    assert set(model.model_fields) - set(controls(model)) == by_preset
    for name in sorted(controls(model), key=lambda n: (n != "preset", n != "big_blind")):
        control, current = controls(model)[name], getattr(model.choose(**wanted), name)
        others = [value for value, _ in control.choices.values() if value != current]
        step = -1 if current == control.most else 1
        wanted[name] = (others or [current])[0] if control.choices else (current or 0) + step
        if name == "open_table":  # It needs the betting, which is now off.
            wanted[name] = current
        await world.set_rule(name, wanted[name])
    if "hands" in wanted:  # Setting how often each deals has cleared it.
        await world.set_rule("hands", wanted["hands"])
    await world.press(world.han, "Deal")
    assert dict(world.game.options) == wanted | dict.fromkeys(by_preset, True)


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("small_blind", "5", "cannot be more than the big blind"),
        ("ante", "101", "cannot be more than the starting credits"),
        ("credits", "lots", "1 to 1,000,000"),
        ("turn_seconds", "5", "15 to 86,400"),
    ],
)
async def test_a_bad_house_rule_names_its_cause(world, name, typed, cause):
    await world.lobby()
    assert cause in await refused(world, world.set_rule(name, typed))


async def test_missing_permissions_are_named_before_a_table_opens(world):
    denied = discord.PermissionOverwrite(embed_links=False)
    channel = world.guild.create_text_channel("bare", overwrites={world.guild.default_role: denied})
    assert "Embed Links" in await refused(world, world.slash(world.han, "start", channel))


async def test_commands_with_no_table_say_how_to_open_one(world):
    for command in ("hand", "table", "leave", "stand", "host end"):
        assert "/sabacc start" in private(await world.slash(world.han, command))
    assert "server" in private(await world.han.user.slash("sabacc tournament"))


async def test_hosting_passes_on_and_an_empty_lobby_closes(world):
    await world.lobby()
    await world.press(world.han, "Leave")
    assert look.host(world.table) == "Lando"
    await world.press(world.lando, "Leave")
    assert look.closed_for(world.table) == "empty"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**x", r"\*\*x"),
        ("[a](https://b)", "\\[a\\]\\(https\\:\u2215\u2215b\\)"),
        ("<@1> {0}", "\\<@\u200b1\\> {0}"),
        ("\u202eשלום", "\u2068שלום\u2069"),
    ],
)
async def test_an_awkward_name_stays_text(world, name, shown):
    awkward = world.person(name)
    await world.slash(awkward, "start")
    await world.press(world.lando, "Join")
    assert f"**{shown}**" in private(await world.press(world.lando, "Deal"))
    await world.press(awkward, "Deal")
    assert shown in look.seat_lines(world.table)
    assert name not in text(world.table).replace(shown, "")
    await world.fold(world.lando)
    assert f"**{shown}** is the last one in" in world.posts[0].text
    bodies = [r.json.get("data", r.json) for r in world.requests if isinstance(r.json, dict)]
    assert all(b["allowed_mentions"] == {"parse": []} for b in bodies if "embeds" in b)
