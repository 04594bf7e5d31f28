"""What a message has no room for is a press away. Most lists here are given very little room."""

import re

import pytest

from bot.tables.house_rules import HouseRules
from sabacc.sentences import ENGLISH
from tests.support import look, nights
from tests.support.reading import buttons, menus, text
from tests.support.world import private

ROOMS = (
    "bot.features.campaigns.screens.character.ROOM",
    "bot.features.campaigns.screens.scene.ROOM",
    "bot.features.gatherings.details.ROOM",
    "bot.features.gatherings.screens.ROOM_FOR_MENTIONS",
    "bot.features.nights.screens.night.ROOM",
    "bot.features.nights.screens.announcement.ROOM_TO_SIGN_UP",
    "bot.features.privacy.screens.ROOM",
    "bot.features.standings.screens.players.ROOM",
    "bot.features.standings.screens.players.ROOM_FOR_STATS",
    "bot.features.standings.screens.seasons.ROOM",
    "bot.features.standings.screens.seasons.ROOM_FOR_A_SEASON",
    "bot.features.tournaments.screens.tournament.ROOM",
    "bot.features.tournaments.screens.tournament.ROOM_TO_SIGN_UP",
    "bot.tables.screens.by_post.ROOM",
)


@pytest.fixture
def cramped(monkeypatch):
    for room in ROOMS:
        monkeypatch.setattr(room, 0)


async def read_on(world, answer, person=None):
    """The words of every page. There must be several, and Back must lead to the one before."""
    page, pages = answer.response, []
    while "Next" in buttons(page):
        pages.append(text(page))
        page = (await world.press(person or world.han, "Next", page)).response
    last = text(page)
    back = await world.press(person or world.han, "Back", page)
    assert text(back.response) == pages[-1]
    return "\n".join([*pages, last])


def named(people, words):
    return all(person.name in words for person in people)


async def test_a_released_button_opens_its_topic_of_the_rules_which_goes_on_over_pages(world):
    await world.lobby(1)
    words = await read_on(world, await world.press_id(world.han, "s1|rules|kessel|2"))
    tokens = re.findall(r"\*\*(.+?)\*\* · ", words)
    kessel = HouseRules("kessel")
    assert tokens == [
        ENGLISH.word(name) for name, _ in kessel.kind.guide(kessel.options)[2].entries
    ]
    assert tokens[-1] in private(await world.press_id(world.han, "s1|rules|kessel|2|999"))


async def test_a_night_pings_lists_and_ranks_everybody(world, cramped):
    people = world.people[:3]
    await nights.plan(world, "in 1 hour", minutes=15)
    await nights.press(world, people, "Going")
    assert "Going: 3" in text(nights.live(world)) and "Leia" not in text(nights.live(world))
    assert named(people, await read_on(world, await nights.press(world, people[:1], "Details")))
    await world.wait(3601)
    pinged = [user for message in world.public() for user in message.raw_mentions]
    assert len({pinged.count(person.id) for person in people} - {0}) == 1
    assert set(pinged) == {person.id for person in people}

    await nights.press(world, people, "Sit down")
    assert "3 waiting" in text(nights.live(world))
    assert named(people, await read_on(world, await nights.press(world, people[:1], "Tables")))
    await world.wait(31)
    await nights.deal(world)
    await nights.play_all(world)
    scores = await nights.press(world, people[:1], "All standings")
    assert named(people, await read_on(world, scores))
    await nights.press(world, people, "Go home")
    await world.wait(15 * 60)

    [recap] = nights.recaps(world)
    for label in "All standings", "Season so far":
        assert named(people, await read_on(world, await world.press(world.han, label, recap)))
    for period in "all", "month":
        board = await world.slash(world.han, "leaderboard", period=period)
        first = text(board.response)
        assert named(people, await read_on(world, board))
        assert text(world.public()[-1]) == first
    assert "Best hand" in await read_on(world, await world.slash(world.han, "stats"))
    for forged in ("leaders|all|x||0", "leaders|x|||0", "season-page|9||0", "season-page|1|x|0"):
        assert "out of date" in private(await world.press_id(world.han, f"s1|{forged}"))


async def test_a_bracket_can_be_read_whole_even_once_it_is_over_but_only_there(world, cramped):
    async def press(label, person=world.han):
        return await world.press(person, label, list(filter(look.is_bracket, world.public()))[-1])

    people = world.people[:4]
    await world.slash(world.han, "tournament", table_size=3)
    for person in people:
        await press("Join", person)
    assert named(people, await read_on(world, await press("Details")))
    await press("Start")
    assert named(people, await read_on(world, await press("Bracket")))
    await world.press(world.han, "Call it off", (await press("Cancel")).response)
    await world.restart()
    answer = await press("Bracket")
    await world.slash(world.han, "start", thread := world.thread())
    forged = buttons(answer.response)["Next"]
    elsewhere = await world.press_id(world.han, forged, world.table_in(thread), channel=thread)
    assert "no bracket" in private(elsewhere)
    assert named(people, await read_on(world, answer))


async def test_a_host_who_would_be_forgotten_can_read_the_fate_of_each_gathering(world, cramped):
    await nights.plan(world, "in 1 hour", name="Boonta")
    await world.slash(world.han, "tournament", name="Bespin")
    words = await read_on(world, await world.slash(world.han, "forget"))
    assert re.findall(r"You host \*\*(\w+)", words) == ["Boonta", "Bespin"]


async def test_each_of_a_players_tables_is_on_a_page(world, cramped):
    places = world.channel, world.thread()
    for place in places:
        await world.slash(world.han, "start", place)
    answer = await world.han.user.slash("sabacc hand")
    first = text(answer.response)
    second = await world.han.user.click(answer.response, label="Next")
    assert all(f"<#{place.id}>" in first + text(second.response) for place in places)


async def test_the_channel_sees_only_the_page_of_a_sheet_that_its_owner_shows(world, cramped):
    sheet = (await world.slash(world.han, "character")).response
    form = await world.press(world.han, "Make a character", sheet)
    typed = {"name": "Dash", "attributes": "Wits d8", "skills": "", "traits": "Spy", "pools": ""}
    await world.han.submit_modal(form, typed)
    answer = await world.slash(world.han, "character")
    assert re.search("(?s)Wits.*Spy", await read_on(world, answer))
    second = (await world.press(world.han, "Next", answer.response)).response
    posted = (await world.press(world.han, "Show the channel", second)).response
    assert "Spy" in text(posted)
    assert "Wits" not in text(posted)
    assert not buttons(posted)


async def test_a_scene_stays_on_the_page_of_the_seat_that_was_cast(world, cramped):
    await world.lobby(2)
    first = await world.lobby_page(world.han, "Set a scene")
    second = await world.press(world.han, "Next", first.response)
    form = await world.press(world.han, "Lando", second.response)
    cast = await world.han.submit_modal(form, {"name": "Baron", "purse": ""})
    assert "Baron" in buttons(cast.response)


async def test_a_roll_with_many_faces_is_re_rolled_from_a_menu(world, monkeypatch):
    faces = iter([1, 3, 5, 7, 10, 12, 2])
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: next(faces))
    roll = (await world.slash(world.han, "roll", die=12, extra_dice=4, stamina=1)).response
    options = {o["label"]: o["value"] for o in menus(roll)["Re-roll a die"]["options"]}
    answer = await world.pick(world.han, roll, "Re-roll a die", options["Re-roll the 10"])
    assert "The 10 is re-rolled, and shows **2**" in text(answer.response)
