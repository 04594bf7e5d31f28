"""The table in its channel: following the chat, the posts, the pauses and the pings."""

import random

import pytest

from bot.tables.house_rules import USUAL_LENGTH
from bot.tables.messages.in_channel import FOR_PANELS, STAYS_FOR
from bot.transport.budget import Budget
from bot.transport.follow_ups import FollowUps
from sabacc import lengths
from sabacc.chance import Chance
from tests.support import look
from tests.support.reading import text
from tests.support.world import private


@pytest.fixture
def no_shifts(monkeypatch):
    faces = iter([1, 2] * 1000)
    monkeypatch.setattr(Chance, "roll", lambda *_: next(faces))


def tables(world):
    return list(filter(look.is_table, world.public()))


async def test_a_buried_table_moves_to_the_foot_at_the_next_move_and_not_too_often(world):
    await world.deal(4)
    first = world.table.id
    await world.wait(25)
    await world.chat(1)
    await world.slash(world.on_turn, "bet", amount="check")
    await world.chat(1)
    assert world.table.id == first

    await world.press(world.on_turn, "Check")
    [moved] = tables(world)
    assert moved.id == world.public()[-1].id != first

    await world.chat(10)
    await world.press(world.on_turn, "Check")
    assert world.table.id == moved.id
    await world.wait(STAYS_FOR)
    await world.press(world.on_turn, "Check")
    assert tables(world)[0].id == world.public()[-1].id


async def test_near_the_rate_limit_a_buried_table_stays_where_it_is(world, monkeypatch):
    await world.deal(4)
    await world.wait(50)
    first = world.table.id
    await world.chat(2)
    monkeypatch.setattr("bot.transport.budget.A_SECOND", 0.1)  # One request is too many.
    await world.wait(23)  # The second ping is one.
    await world.press(world.on_turn, "Check")
    assert world.table.id == first
    await world.wait(11)
    await world.press(world.on_turn, "Check")
    assert world.table.id != first


def limited(world, since):
    """The methods of the channel's requests that count against the global limit."""
    channel = f"/channels/{world.channel.id}/"
    return [r.method for r in world.requests[since:] if r.path.startswith(channel)]


async def check_on_panel(world):
    await world.press(world.on_turn, "Check", world.panels(world.on_turn)[-1])


@pytest.fixture
async def tokenless(world):
    """A table that no click's token can edit, whose players have panels."""
    await world.deal(4)
    await world.restart()
    for person in world.seated:
        await world.slash(person, "hand")
    await check_on_panel(world)


@pytest.mark.parametrize(
    ("busy", "follow_ups", "expected"),
    [(True, 30, ["DELETE"]), (True, FOR_PANELS, ["PATCH"] * 2), (False, 30, ["PATCH"] * 2)],
)
async def test_near_the_rate_limit_a_table_is_sent_and_edited_through_a_click(
    world, tokenless, monkeypatch, busy, follow_ups, expected
):
    monkeypatch.setattr(Budget, "busy", busy)
    monkeypatch.setattr(FollowUps, "left", lambda *_: follow_ups)
    sent = len(world.requests)
    for _ in range(2):
        await check_on_panel(world)
        assert world.current and len(tables(world)) == 1
    assert limited(world, sent) == expected


async def test_a_table_sent_through_a_click_is_in_the_servers_language(world, monkeypatch):
    world.locales = {person.id: "de" for person in world.people}
    await world.deal(4)
    await world.restart()
    monkeypatch.setattr(Budget, "busy", True)
    first = world.table.id
    for _ in range(3):
        panel = (await world.slash(world.on_turn, "hand")).response
        await world.move_on(world.on_turn, panel, random.Random(0), avoid=("fold", "bet"))
        assert world.current
    assert world.table.id != first


@pytest.mark.parametrize("killed", [False, True])
async def test_a_table_sent_through_a_click_leaves_no_copy(world, tokenless, monkeypatch, killed):
    monkeypatch.setattr(Budget, "busy", True)
    first = world.table.id
    if killed:
        world.die_at_next_buttons()
        world.fail("DELETE", "/channels/*", 503, times=None)
    else:
        world.lose_answer(then_fail=False)
    await check_on_panel(world)
    if killed:
        await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(5)
    [table] = tables(world)
    assert table.id != first and world.current


async def test_a_post_that_would_move_the_table_takes_its_place(world, no_shifts):
    await world.deal(2, {"betting": False})
    await world.restart()
    await world.slash(world.han, "table")
    await world.slash(world.on_turn, "stand")
    await world.wait(STAYS_FOR)
    await world.chat()
    old, sent = world.table.id, len(world.requests)
    await world.slash(world.on_turn, "stand")
    roll, _, table = world.public()
    assert (roll.id, roll.content) == (old, "🎲 The dice show 1 and 2. No shift.")
    assert not roll.attachments and not roll.components
    assert table.id == world.table.id and world.current
    assert limited(world, sent) == ["POST"]


async def test_choices_made_at_once_share_an_edit(world, monkeypatch):
    monkeypatch.setattr("bot.tables.messages.in_channel.PICTURES_APART", 10)
    await world.deal(4, variant="coruscant-shift")
    await world.restart()
    await world.wait(20)
    sent = len(world.requests)
    for person in world.seated[:3]:
        panel = (await world.slash(person, "hand")).response
        await world.move_on(person, panel, random.Random(0))
        assert world.current == (person is world.han)
    await world.wait(10)
    assert world.current and limited(world, sent).count("PATCH") == 2


async def test_a_rivals_move_in_advance_does_not_show_half_a_turn(world):
    await world.deal(3, {"betting": False})
    await world.restart()
    panel = (await world.slash(world.leia, "hand")).response
    await world.slash(world.han, "draw")
    sent = len(world.requests)
    await world.press(world.leia, "Stand", panel)
    assert not limited(world, sent)


async def test_chat_is_counted_and_nothing_of_it_is_kept(world):
    assert not world.env.bot.intents.message_content
    await world.deal(2)
    saved, sent = world.dump(), len(world.requests)
    await world.chat(5)
    assert (world.dump(), len(world.requests)) == (saved, sent)
    await world.mention(world.han, words="my secret")
    assert world.dump() == saved
    [menu] = world.requests[sent:]
    assert "secret" not in repr(menu)
    assert not world.env.bot.cached_messages


async def test_a_quiet_roll_is_one_line_and_moves_nothing(world, no_shifts):
    await world.deal(2, {"betting": False})
    table = world.table.id
    for _ in range(2):
        await world.press(world.on_turn, "Stand")
    shown, roll = world.public()
    assert shown.id == table
    assert roll.content == "🎲 The dice show 1 and 2. No shift."
    assert not roll.embeds and not roll.attachments


async def test_a_draw_and_its_discard_share_one_edit_unless_the_player_is_slow(world):
    await world.deal(3, {"betting": False})  # with a third, so that no roll moves the table
    await world.restart()  # Now no click's token can edit the table.
    for person, dawdles in ((world.han, 0), (world.lando, 16)):
        sent = len(world.requests)
        await world.slash(person, "draw")
        await world.wait(dawdles)
        assert world.current == bool(dawdles)
        await world.press(person, "Keep all", world.panels(person)[-1])
        edits = [r for r in world.requests[sent:] if r.path.endswith(f"/{world.table.id}")]
        assert len(edits) == 1 + bool(dawdles)
        assert world.current


@pytest.mark.parametrize("restart", [False, True])
async def test_a_showdown_has_the_foot_of_the_channel_to_itself_for_a_while(
    world, monkeypatch, no_shifts, restart
):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "1.5")
    await world.restart()
    await world.deal(2, {"betting": False})
    for _ in range(6):
        await world.chat()
        await world.slash(world.on_turn, "stand")
    assert look.posts(world.public()[-1])[-1].kind == "showdown"
    assert not tables(world)
    assert not world.panels(world.han)
    assert look.hand_words(1, 2) in text(*world.dms(world.han))
    assert "about to be dealt" in private(await world.slash(world.lando, "stand"))
    assert not any(seat.deadline for seat in world.record.seats)

    await world.wait(6)
    if restart:
        await world.restart(clean=False)
    assert look.hand_number(world.public()[-1]) == 2
    assert look.deadline(world.table) == int(world.now) + 90
    assert look.hand_words(2, 2) in text(*world.dms(world.han))
    assert look.is_on_turn(world.panels(world.lando)[-1])
    assert [post.kind for post in world.posts] == ["roll", "roll", "roll", "showdown"]


async def test_a_second_ping_warns_that_time_is_nearly_up(world):
    await world.deal(2)
    await world.wait(71)
    [first] = world.reminders
    assert not look.is_late_warning(first)
    await world.wait(2)
    [warning] = world.reminders
    assert look.is_late_warning(warning)
    assert [user.id for user in warning.mentions] == [world.lando.id]
    assert f"<t:{look.deadline(world.table)}:T>" in warning.content
    await world.restart(clean=False)
    assert [message.id for message in world.reminders] == [warning.id]


# The lobby.


@pytest.fixture
def usual_length(world, monkeypatch):
    monkeypatch.setattr("bot.tables.house_rules.USUAL_LENGTH", USUAL_LENGTH)


async def test_a_new_table_is_standard_and_lists_no_usual_rule(world, usual_length):
    await world.lobby(4)
    assert look.length(world.table)[0] == "standard"
    assert look.house_rules(world.table) == {}
    assert "by DM" in world.table.embeds[0].footer.text
    await world.set_rule("ante", 5)
    assert look.house_rules(world.table) == {"Ante": "5"}


@pytest.mark.parametrize("variant", ["spike", "kessel"])
async def test_each_length_is_dealt_to_suit_those_seated(world, usual_length, variant):
    await world.lobby(4, variant=variant)
    assert "Only the host" in private(await world.choose(world.lando, "length", "quick"))
    minutes = {}
    for length in ("Long", "Standard", "Quick"):
        await world.choose(world.han, "length", length.lower())
        chosen, minutes[length] = look.length(world.table)
        assert chosen == length.lower()
    assert minutes["Quick"] < minutes["Standard"] < minutes["Long"]
    rules = world.record.rules
    await world.press(world.han, "Deal")
    assert dict(world.game.options) == lengths.suited(variant, rules.chosen, "quick", 4)
    await world.slash(world.han, "host end")
    await world.press(world.han, "Play again")
    assert look.length(world.table)[0] == "quick"


async def test_a_number_of_hands_set_by_the_host_takes_the_place_of_the_length(world, usual_length):
    await world.lobby(3, {"hands": 7})
    assert look.length(world.table)[0] is None
    await world.press(world.han, "Deal")
    assert look.hand_words(1, 7) in text(world.table)


async def test_deals_each_takes_the_place_of_a_number_of_hands(world):
    await world.deal(3, {"hands": 7, "deals_each": 2})
    assert look.hand_words(1, 6) in text(world.table)
