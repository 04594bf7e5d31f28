import asyncio
import threading

import pytest

from bot.common.names import User
from bot.store.database import Database
from bot.tables import droids, lobby, turns
from bot.tables.house_rules import HouseRules
from bot.tables.registry import Registry
from bot.tasks import Tasks
from sabacc import VARIANTS
from sabacc.cast import CAST
from sabacc.droids import Droid
from sabacc.sentences import ENGLISH
from tests.sabacc.kessel_rigging import table as kessel_table
from tests.support import look
from tests.support.reading import actions, text
from tests.support.simulated_night import no_outages
from tests.support.world import private


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_solo_game_against_droids(world, variant):
    await world.deal(1, variant=variant, droids=2)
    await world.play_out()
    assert look.is_final(world.table)
    assert list(look.droids(world.table).values()) == ["normal"] * 2


async def test_the_host_adds_and_removes_droids_each_with_its_own_name(world):
    await world.lobby(2)
    assert "Only the host" in private(await world.press(world.lando, "Add droid"))
    page = (await world.press(world.han, "Add droid")).response
    for level in ("easy", "hard", "hard"):
        await world.press(world.han, f"Add {level}", page)
    easy, *hard = look.droids(world.table)
    await world.pick(world.han, page, "Remove a droid", easy)
    assert look.droids(world.table) == {"Korrow": "hard", "Quoin": "hard"}
    assert look.seated(world.table) == ["Han", "Lando", *hard]
    for _ in range(4):
        await world.press(world.han, "Add normal", page)
    assert "full" in private(await world.press(world.han, "Add normal", page))


async def test_droids_pause_so_that_people_can_follow_and_go_on_after_a_restart(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "20")
    await world.restart()
    await world.deal(1, droids=1)
    await world.wait(19)
    droid = world.record.seats[1].name
    assert (look.awaited(world.table), look.task(world.table)) == ([droid], "bet")
    await world.restart(clean=False)
    await world.wait(21)
    assert world.on_turn is world.han


async def test_a_droid_stands_in_for_a_leaver_if_the_host_wants(world):
    await world.deal(2, {"stand_in": "hard"})
    await world.slash(world.lando, "leave")
    assert look.droid_took_over(world.table, "Lando")
    assert "a droid takes over" in world.events(world.lando)[0].text
    assert "no seat" in private(await world.press(world.lando, "My hand"))
    await world.play_out()
    assert look.droids(world.table) == {"Lando": "hard"}
    assert len(world.dms(world.lando)) == 1


async def test_a_table_with_no_human_left_ends(world):
    await world.deal(1, {"stand_in": "easy"}, droids=2)
    await world.slash(world.han, "leave")
    assert look.closed_for(world.table) == "empty"


async def test_droids_wait_for_a_lone_player_who_is_away(world):
    await world.deal(1, {"betting": False}, droids=1)
    await world.wait(200)
    assert look.paused_for(world.table) == "away"


async def test_play_again_brings_the_droids_back(world):
    await seat_by_name(world, "quoin", "wimble", "quoin", "ossel")
    await world.press(world.han, "Deal")
    await world.slash(world.han, "host end")
    await world.press(world.han, "Play again")
    rivals = [("Quoin", "hard"), ("Wimble", "easy"), ("Quoin II", "hard"), ("Ossel", "normal")]
    assert list(look.droids(world.table).items()) == rivals


async def seat_by_name(world, *keys, players=1, **options):
    await world.lobby(players, **options)
    page = (await world.press(world.han, "Add droid")).response
    for key in keys:
        await world.pick(world.han, page, "Add one by name", key)


def introduced(words):
    return [p.key for p in CAST.values() if p.name in words and ENGLISH.word(p.reputation) in words]


@pytest.mark.parametrize("drawn", [True, False])
async def test_the_droids_page_introduces_the_cast(world, drawn):
    await world.admin("pictures", enabled=drawn)
    await world.lobby(1)
    page = (await world.press(world.han, "Add droid")).response
    assert bool(world.files(page)) is drawn
    assert introduced(text(page)) == list(CAST)


async def test_only_the_host_seats_one_of_the_cast_and_only_before_the_deal(world):
    await world.lobby(2)
    menu = f"s1|persona|{world.record.id}"
    assert "Only the host" in private(await world.press_id(world.lando, menu, values=["quoin"]))
    await world.press_id(world.han, menu, values=["nobody"])
    await world.press(world.han, "Deal")
    assert "already dealt" in private(await world.press_id(world.han, menu, values=["quoin"]))
    assert not world.record.droid_seats


async def test_anybody_learns_who_the_rivals_are_in_the_lobby_and_during_the_match(world):
    await seat_by_name(world, "brazzo", "brazzo", "dibbet", players=2)
    more = (await world.press(world.lando, "More…")).response
    page = (await world.press(world.lando, "Rivals", more)).response
    assert introduced(text(page)) == ["dibbet", "brazzo"]
    await world.press(world.han, "Deal")
    page = (await world.press(world.lando, "Rivals", await world.more(world.lando))).response
    assert introduced(text(page)) == ["dibbet", "brazzo"]
    assert "more" in actions((await world.press(world.lando, "Back", page)).response)


async def test_a_table_of_people_has_no_rivals_page(world):
    await world.deal(2)
    assert "rivals" not in actions(await world.more(world.on_turn))
    assert "gone" in private(await world.press_id(world.han, f"s1|rivals|{world.record.id}"))


async def test_the_lobby_of_a_table_in_a_dm_gives_each_rivals_reputation(world):
    lobby = (await world.han.user.slash("sabacc start")).response
    assert set(introduced(text(lobby))) == {seat.persona for seat in world.tables()[0].droid_seats}


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_typed_name_tells_twins_apart(seat):
    names = ["Han", "Quoin", "Quoin II", "Quoin III"]
    game = kessel_table("1/2 1/2 3/4 3/4", "target-tariff")
    read = VARIANTS["kessel"].notation.read
    typed, numbered = (f"target tariff {who}" for who in (names[seat], f"seat {seat + 1}"))
    assert read("play", typed, game.view(0), names) == read("play", numbered, game.view(0), names)


async def test_a_hint_gives_a_move_and_the_odds_and_changes_nothing(world):
    await world.deal(1, {"betting": False}, droids=1)
    panel, saved = await world.hand(world.han), world.saved()
    hint = (await world.press(world.han, "Hint", panel)).response
    assert look.button(panel, look.hinted(hint))
    assert "% chance" in hint.content
    assert world.saved() == saved


@pytest.mark.parametrize(
    ("players", "rule", "offered"), [(2, "solo", False), (2, "on", True), (1, "off", False)]
)
async def test_hints_are_a_table_option(world, players, rule, offered):
    await world.deal(players, {"betting": False, "hints": rule}, droids=1)
    assert ("hint" in actions(await world.hand(world.han))) is offered
    forged = await world.press_id(world.han, f"s1|hint|{world.saved()[0][0]}|0|0")
    assert ("Hints are off" not in private(forged)) is offered


async def test_a_thinking_droid_holds_up_no_other_table(tmp_path, monkeypatch):
    thinking, go = threading.Event(), threading.Event()
    choose = Droid.choose

    def slowly(self, view):
        thinking.set()
        assert go.wait(10)
        return choose(self, view)

    monkeypatch.setattr(Droid, "choose", slowly)
    database, tasks = Database(tmp_path / "test.db"), Tasks(lambda: 0.0)
    await database.open()
    tables = Registry(database, tasks, no_outages(database, tasks), 0)
    han, lando = User(1, "Han"), User(2, "Lando")
    slow, other = [await tables.open(lobby.new_table(1, n, han, HouseRules(), 0)) for n in (1, 2)]
    await slow.change(droids.add, han, "hard")
    await slow.change(lobby.deal, han)
    await asyncio.to_thread(thinking.wait, 10)

    await other.change(lobby.join, lando)
    await other.change(lobby.deal, han)
    await other.change(turns.command, lando, "bet", "check", ENGLISH)

    assert (slow.table.match.waiting_on, other.table.match.waiting_on) == ((1,), (0,))
    go.set()
    await tasks.stop(10)
    await database.close()


async def test_a_droid_that_breaks_down_plays_the_default_move(world, monkeypatch, caplog):
    monkeypatch.setattr("sabacc.droids.Droid.choose", lambda *_: 1 / 0)
    await world.deal(1, droids=1)
    await world.play_out()
    assert look.is_final(world.table)
    assert "could not decide" in caplog.text
    caplog.clear()
