import discord
import pytest

from bot.tables.house_rules import controls
from sabacc import VARIANTS
from tests.support import look
from tests.support.reading import buttons, menu_for, menus, text, unmarked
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
    labels = ["Join", "Deal with droids", "Leave", "Add droid", "Rules", "More…"]
    assert list(buttons(world.table)) == labels


async def test_a_second_table_in_the_channel_is_refused(world):
    await world.lobby()
    assert "already has a table" in await refused(world, world.slash(world.leia, "start"))


async def test_joining_twice_or_a_full_table_is_refused(world):
    await world.lobby(8)
    assert "already have a seat" in await refused(world, world.press(world.lando, "Join"))
    assert "full" in await refused(world, world.press(world.people[8], "Join"))


async def test_dealing_takes_the_host_and_two_players(world):
    await world.lobby(1)
    plain = f"s1|deal|{world.record.id}"  # as it was before a friend left
    assert "needs 2 players" in await refused(world, world.press_id(world.han, plain))
    await world.press(world.lando, "Join")
    assert "Only the host, **Han**" in await refused(world, world.press(world.lando, "Deal"))


async def test_lobby_buttons_do_nothing_after_the_deal(world):
    await world.lobby()
    labels = "Deal", "Join", "Leave", "More"
    old = {label: look.button_id(world.table, label) for label in labels}
    old["House rules"] = look.button_id((await world.press(world.han, "More")).response, "House")
    await world.press(world.han, "Deal")
    for person, label in zip((world.han, world.leia, world.lando, world.han), labels, strict=True):
        assert "already dealt" in await refused(world, world.press_id(person, old[label]))
    assert "fixed" in await refused(world, world.press_id(world.han, old["House rules"]))


async def test_a_spectator_cannot_change_a_house_rule(world):
    await world.lobby()
    assert not buttons((await world.press(world.leia, "More")).response)
    forged = world.press_id(world.leia, f"s1|house|{world.record.id}")
    assert "Only the host" in await refused(world, forged)


async def test_the_menu_has_every_game_and_preset_and_says_what_each_is_like(world):
    await world.lobby()
    items = menu_for(world.table, "game")["options"]
    assert len({item["description"] for item in items}) == len(items)
    chosen = set()
    for item in items:
        await world.choose(world.han, "game", item["value"])
        assert item["label"].removesuffix(" ✓") in text(world.table)
        chosen.add((world.record.rules.variant, world.record.rules.preset))
    assert chosen == {(key, p) for key, kind in VARIANTS.items() for p in kind.presets or [None]}


@pytest.mark.parametrize(
    ("who", "menu", "pick", "why"),
    [
        (1, "game", "traditional:", "Only the host"),
        (1, "length", "long", "Only the host"),
        (0, "game", "coruscant-shift:", "seats 6"),
    ],
)
async def test_a_refused_pick_is_taken_off_the_menu(world, who, menu, pick, why):
    await world.lobby(7)
    before = len(world.requests)
    assert why in await refused(world, world.choose(world.people[who], menu, pick))
    answer = world.requests[before].json
    assert answer["type"] == discord.InteractionResponseType.message_update.value
    assert f"s1|{menu}|" in str(answer["data"]["components"])
    assert world.current


async def test_house_rules_come_in_groups_with_the_common_ones_first(world):
    await world.lobby()
    groups = menus((await world.lobby_page(world.han, "House rules")).response)
    assert list(groups) == ["Common rules", "Stakes", "How the game is played", "The table"]
    common = [item["value"] for item in groups["Common rules"]["options"]]
    assert common[:3] == ["turn_seconds", "credits", "ante"]


async def test_a_host_who_is_alone_deals_with_droids_in_one_press(world):
    await world.lobby(1)
    assert "Only the host" in await refused(world, world.press(world.lando, "Deal with droids"))
    await world.press(world.han, "Deal with droids")
    assert world.record.phase == "playing"
    assert [seat.droid for seat in world.record.seats] == [None, "normal", "normal"]
    assert world.panels(world.han)


async def test_deal_with_droids_seats_none_once_a_friend_has_joined(world):
    await world.lobby(1)
    stale = look.button_id(world.table, "Deal with droids")
    await world.press(world.lando, "Join")
    assert "no droids" in await refused(world, world.press_id(world.han, stale))
    assert "Deal" in buttons(world.table)


@pytest.mark.parametrize("dealt", [True, False])
async def test_a_lobbys_pages_go_away_with_it(world, dealt):
    await world.lobby(rules={"ante": 5})
    moderator = world.person("Mod", manage_messages=True)
    await world.press(world.han, "Add easy", (await world.press(world.han, "Add droid")).response)
    await world.lobby_page(moderator, "Set a scene")
    await world.press(world.lando, "More")
    reading = (await world.press(world.lando, "Rules")).response
    people = world.han, world.lando, moderator
    pages = {m.id for person in people for m in world.ephemerals(person)} - {reading.id}
    assert len(pages) == 4
    await (world.press(world.han, "Deal") if dealt else world.slash(world.han, "host end"))
    left = {message.id for person in people for message in world.ephemerals(person)}
    assert not pages & left
    assert reading.id in left


async def test_a_page_that_has_become_something_else_stays(world):
    await world.lobby()
    page = (await world.press(world.han, "Add droid")).response
    await world.press_id(world.han, look.button_id(world.table, "Rules"), page)
    await world.press(world.han, "Deal")
    [kept] = [message for message in world.ephemerals(world.han) if message.id == page.id]
    assert "How to play" in text(kept)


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
@pytest.mark.parametrize("pictures", [True, False])
async def test_an_awkward_name_stays_text(world, name, shown, pictures):
    def markup(message):
        return "\n".join([message.content, *(embed.description for embed in message.embeds)])

    await world.admin("pictures", enabled=pictures)
    awkward = world.person(name)
    await world.slash(awkward, "start")
    await world.press(world.lando, "Join")
    assert f"**{shown}**" in private(await world.press(world.lando, "Deal"))
    await world.press(awkward, "Deal")
    await world.press(world.lando, "Check")  # A caption names only whom it waits for.
    for message in (world.table, *world.panels(world.lando)):
        assert f"**{shown}**" in markup(message)
        assert name not in markup(message).replace(shown, "")
    assert look.awaited(world.table) == [unmarked(shown)]
    await world.slash(awkward, "bet", amount="5")
    await world.fold(world.lando)
    [post] = filter(look.is_post, world.public())
    assert f"**{shown}** is the last one in" in markup(post)
    bodies = [r.json.get("data", r.json) for r in world.requests if isinstance(r.json, dict)]
    assert all(b["allowed_mentions"] == {"parse": []} for b in bodies if "embeds" in b)
