"""Everyone can tell who is who, and what has just happened to them."""

import random
from itertools import islice

import pytest

from bot.common.names import LONGEST, alike, among, is_visible, told_apart
from bot.tables.screens.panel import panel
from bot.tables.screens.pictures import of_showdown
from bot.tables.seat import AWAY_AFTER
from sabacc import VARIANTS
from sabacc.sentences import ENGLISH
from tests.bot.features.tournaments.test_tournament import (
    bracket,
    concede,
    invited,
    podiums,
    sign_up,
    sit,
    start,
)
from tests.support import look
from tests.support.reading import as_message, buttons, text
from tests.support.screens import moments, seated
from tests.support.world import private


def called(world, nick, username):
    return world.guild.add_member(world.env.create_user(username), nick=nick)


async def rename(world, person, nick):
    world.env.backend.edit_member(world.guild.id, person.id, {"nick": nick})
    await world.env.settle()


def read(words):
    """As a person sees it, without the escapes."""
    return words.replace("\\", "").replace("\u200b", "")


async def play_match(world, host, guest):
    await world.slash(host, "start", variant="coruscant-shift")
    await world.set_rule("hands", 1, host)
    await world.press(guest, "Join")
    await world.press(host, "Deal")
    everyone, world.people = world.people, [host, guest]
    await world.play_out()
    world.people = everyone


# Names.


async def test_namesakes_look_alikes_and_blanks_are_told_apart_at_a_table(world):
    nicks = ["Rook", "Rook", "R\u043e\u043ek\u200b", "quoin", "\u3164\u2800", "Bo 🤖"]
    host, *guests = (called(world, nick, f"user{n}") for n, nick in enumerate(nicks))
    await world.slash(host, "start")
    await world.pick(
        host, (await world.press(host, "Add droid")).response, "Add one by name", "quoin"
    )
    for guest in guests:
        await world.press(guest, "Join")
    names = [
        "Rook",
        "Quoin",
        "Rook (@user1)",
        "R\u043e\u043ek (@user2)",
        "quoin (@user3)",
        "user4",
        "Bo (@user5)",
    ]
    assert list(map(read, look.seated(world.table))) == names
    await world.press(host, "Deal")
    assert list(map(read, look.seat_lines(world.table))) == names


async def test_a_rename_shows_at_the_next_click_and_takes_nobodys_name(world):
    await world.deal()
    await rename(world, world.lando, "Baron")
    assert list(look.seat_lines(world.table)) == ["Han", "Lando"]
    await world.press(world.lando, "Rules")
    assert list(look.seat_lines(world.table)) == ["Han", "Baron"]
    await rename(world, world.han, "Baron")
    await world.hand(world.han)
    await world.hand(world.lando)
    assert list(map(read, look.seat_lines(world.table))) == ["Baron (@Han)", "Baron"]


async def test_a_tournaments_namesakes_have_one_name_in_the_bracket_and_at_the_table(world):
    await rename(world, world.han, "Rook")
    await rename(world, world.lando, "Rook")
    await sign_up(world, 3)
    assert list(map(read, look.entrants(bracket(world)))) == ["Rook", "Rook (@Lando)", "Leia"]
    await world.press(world.han, "Start", bracket(world))
    [final] = world.threads
    await world.press(world.lando, "Join", world.table_in(final))
    assert list(map(read, look.seated(world.table_in(final)))) == ["Rook (@Lando)"]
    await rename(world, world.lando, "Baron")
    await world.slash(world.lando, "help", final)
    assert look.seated(world.table_in(final)) == ["Baron"]
    assert "Baron" in text(bracket(world))


async def test_long_names_still_differ_once_the_bracket_has_cut_them(world):
    await rename(world, world.han, "The Most Honourable Captain Han")
    await rename(world, world.lando, "The Most Honourable Baron Lando")
    await sign_up(world, 2)
    assert len(set(look.entrants(bracket(world)))) == 2


def test_any_names_come_out_visible_short_and_unlike():
    chance = random.Random(0)
    pieces = ["Rook", "R\u043eok", "rook", " (2)", "\u200b", "\u3164", "🤖", ".", "x" * 14, "Quoin"]
    for _ in range(300):
        names = []
        for number in range(8):
            nick = "".join(chance.choices(pieces, k=chance.randint(1, 3)))[:LONGEST]
            names.append(among(nick, chance.choice(["", f"u{number}", "u" * 32]), names))
        most = chance.choice([14, 20, LONGEST])
        shown = [ENGLISH.word(name) for name in told_apart(tuple(names), most)]
        assert len(shown) == 8
        assert all(is_visible(name) and len(name) <= most for name in shown)
        assert all(sum(alike(name, other) for other in shown) == 1 for name in shown)


async def test_a_showdowns_picture_letters_no_two_hands_alike(world):
    await world.deal(3, {"hands": 1}, variant="coruscant-shift")
    await world.play_out()
    showdown = next(event for event in world.events() if len(event.hands) == 3)
    table = world.record
    table.seats[0].name, table.seats[1].name = "Captain Rook the First", "Captain Rook the Second"
    names = sorted(ENGLISH.word(hand.person.name) for hand in of_showdown(table, showdown).hands)
    assert names == ["Captain Roo…", "Captain… (2)", "Leia"]


async def test_a_tournaments_name_pings_nobody(world):
    [final] = await start(world, 2, name=f"@everyone @here <@{world.leia.id}>")
    assert "everyone" in final.name
    assert "@" not in final.name
    assert "@everyone" not in text(bracket(world))


# Being away, and folding.


async def go_away(world, person):
    for _ in range(12):
        if look.is_away(world.table, person.name):
            return
        if world.on_turn is person:
            await world.wait(16)
        else:
            await world.press(
                world.on_turn, "Check" if "Check" in buttons(world.table) else "Stand"
            )
    raise AssertionError("never away")


@pytest.mark.parametrize("way", ["I'm back", "Rules", "help", "leaderboard"])
async def test_an_away_player_is_told_so_and_anything_brings_them_back(world, way):
    await world.deal(3, turn_seconds=15)
    await world.hand(world.lando)
    await go_away(world, world.lando)
    shown = world.ephemerals(world.lando)[-1]
    assert "You are away" in text(shown)
    assert list(buttons(shown)) == ["I'm back"]
    if way.islower():
        await world.slash(world.lando, way)
    else:
        await world.press(world.lando, way, shown if way == "I'm back" else world.table)
    assert not look.is_away(world.table, "Lando")
    assert not any("You are away" in text(m) for m in world.ephemerals(world.lando))


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_away_players_panel_has_only_the_way_back(variant):
    draft, seen = seated(variant, None, 4), 0
    for _ in islice(moments(draft, 0), 40):
        table = draft.table.copy()
        for number, seat in enumerate(table.seats):
            seat.timeouts, view = AWAY_AFTER, table.match.view(number)
            if not view.offers and view.seats[number].in_match:
                screen, seen = panel(table, view), seen + 1
                assert list(buttons(as_message(screen))) == ["I'm back"]
    assert seen


async def test_a_panel_says_that_its_player_folded_and_whether_the_clock_did_it(world):
    await world.deal(4, turn_seconds=15)
    for _ in range(4):
        await world.slash(world.on_turn, "stand")
    await world.slash(world.on_turn, "bet", amount="5")
    folder = world.on_turn
    await world.fold()
    assert "You have folded." in text(world.panels(folder)[-1])
    sleeper = world.on_turn
    await world.wait(16)
    assert "Time ran out, and you have folded." in text(world.panels(sleeper)[-1])


# Beside the bracket.


async def test_beside_the_bracket_a_player_gets_their_hand_and_their_thread(world):
    await sign_up(world, 2)
    assert "on the list" in private(await world.slash(world.lando, "hand"))
    await world.press(world.han, "Start", bracket(world))
    [final] = world.threads
    assert f"{final.mention}. Press Join" in private(await world.slash(world.lando, "hand"))
    await sit(world, final)
    answer = await world.slash(world.lando, "hand")
    assert final.mention in private(answer)
    assert look.cards(answer.response) == look.cards(await world.hand(world.lando, final)) != []
    assert final.mention in private(await world.slash(world.lando, "stand"))
    assert "no table" in private(await world.slash(world.leia, "hand"))


async def test_leave_beside_the_bracket_withdraws_from_the_sign_up_or_the_match(world):
    await sign_up(world, 4)
    chewie = world.people[3]
    assert "withdrawn" in private(await world.slash(chewie, "leave"))
    assert look.entrants(bracket(world)) == ["Han", "Lando", "Leia"]
    await world.press(world.han, "Start", bracket(world))
    [final] = world.threads
    await sit(world, final, but=[world.leia])
    await world.slash(world.leia, "leave")
    assert not look.is_lobby(world.table_in(final))  # Nobody waits for her.
    assert "Withdrew: Leia" in text(bracket(world))
    await world.slash(world.lando, "leave")
    assert "no champion" in podiums(world)[0]


async def test_a_player_who_withdraws_between_stages_is_not_drawn_again(world):
    first, second = await start(world, 8, table_size=4)
    await sit(world, first)
    await concede(world, first)
    winner, loser, *_ = invited(world, first)
    assert "You are through" in private(await world.slash(winner, "hand"))
    assert "already out" in private(await world.slash(loser, "leave"))
    assert "withdrawn" in private(await world.slash(winner, "leave"))
    await world.restart()
    assert f"Withdrew: {winner.name}" in text(bracket(world))
    await sit(world, second, but=invited(world, second)[2:])
    await world.wait(301)
    assert invited(world, world.threads[-1]) == invited(world, second)[:2]
    final = bracket(world).embeds[-1]
    assert final.title == "Final"
    assert winner.name not in final.description


# Leaderboards.


async def test_an_admin_unranks_one_of_two_namesakes_who_has_left_the_server(world):
    gone, stays = world.person("Rook"), world.person("Rook")
    await play_match(world, gone, world.han)
    await play_match(world, stays, world.lando)
    world.env.backend.remove_member(world.guild.id, gone.id)

    async def board(period):
        posted = await world.slash(world.han, "leaderboard", period=period)
        return sorted(map(read, look.notes(posted.response)))

    assert await board("all") == ["Han", "Lando", "Rook", "Rook (2)"]
    assert "Several players" in private(await world.admin("unrank", player="rook"))
    assert "Nobody" in private(await world.admin("unrank", player="%"))
    asking = world.channel, "sabacc-admin unrank", "player", "roo"
    # A server can grant the command to others, who still may not use it.
    [command] = [c for c in await world.env.bot.tree.fetch_commands() if c.name == "sabacc-admin"]
    world.guild.set_command_permissions(command.id, {world.han: True})
    assert not await world.han.autocomplete(*asking)
    refused = await world.han.slash(world.channel, "sabacc-admin unrank", player=str(gone.id))
    assert "Manage Server" in private(refused)
    choices = {c["value"]: c["name"] for c in await world.boss.autocomplete(*asking)}
    assert set(choices) == {str(gone.id), str(stays.id)}
    assert len(set(choices.values())) == 2

    asked = (await world.admin("unrank", player=str(gone.id))).response
    assert "Rook (2)" in await board("all")
    assert "off the leaderboards" in private(await world.press(world.boss, "Unrank", asked))
    for period in ("all", "month", "tonight"):
        assert await board(period) == ["Han", "Lando", "Rook"]
    assert "1 match" in private(await world.slash(stays, "stats"))
    await world.unrank(f"<@{stays.id}>")
    assert await board("all") == ["Han", "Lando"]


# Choices that should change nothing, and limits.


async def test_choosing_the_preset_in_force_keeps_the_other_rules(world):
    await world.lobby(rules={"ante": 7})
    before = world.record.rules
    await world.set_rule("preset", before.chosen["preset"])
    assert world.record.rules == before
    await world.set_rule("preset", list(before.kind.presets)[1])
    assert world.record.rules.chosen["ante"] != 7


async def test_a_preset_named_in_the_command_is_whole_whatever_the_servers_default(world):
    await world.lobby(rules={"ante": 7})
    preset = world.record.rules.chosen["preset"]
    await world.admin("save", name="Ours")
    await world.admin("default", rules="Ours")
    await world.slash(world.han, "host end")
    await world.slash(world.han, "start", preset=preset)
    assert world.record.rules.chosen["ante"] != 7


async def test_a_hint_is_the_same_however_often_it_is_asked_for(world):
    await world.deal(rules={"hints": "on"})
    for _ in range(4):
        person, answers = world.on_turn, set()
        for _ in range(3):
            hinted = await world.press(person, "Hint", await world.hand(person))
            answers.add(hinted.response.content)
        [answer] = answers
        assert "💡" in answer
        await world.press(person, "Check" if "Check" in buttons(world.table) else "Stand")


async def test_too_many_droids_are_refused_with_the_games_seat_limit(world):
    most = VARIANTS["coruscant-shift"].seats[-1]
    refusal = private(await world.slash(world.han, "start", variant="coruscant-shift", droids=7))
    assert f"seats {most}: you and up to {most - 1} droids" in refusal
    await world.slash(world.han, "start", variant="coruscant-shift", droids=most - 1)
    assert look.seat_count(world.table) == (most, most)
