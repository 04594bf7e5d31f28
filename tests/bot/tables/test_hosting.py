from tests.support import look
from tests.support.reading import offered, text
from tests.support.world import private


async def test_a_pause_stops_the_clock_and_the_moves(world):
    await world.deal(2)
    check = look.button_id(world.table, "Check")
    await world.slash(world.han, "host pause")
    await world.wait(600)
    assert "paused" in private(await world.press_id(world.lando, check))
    assert "Only the host" in private(await world.press(world.lando, "Resume"))
    await world.slash(world.han, "host resume")
    assert "timeout" not in world.kinds()
    assert world.current
    await world.press(world.lando, "Check")
    assert world.on_turn is world.han


async def test_only_the_host_or_a_moderator_runs_the_table(world):
    await world.deal(2)
    saved = world.saved()
    for command in ("pause", "resume", "end"):
        assert "Only the host" in private(await world.slash(world.lando, f"host {command}"))
    assert "Only the host" in private(await world.slash(world.lando, "host kick", player=world.han))
    assert world.saved() == saved
    await world.slash(world.person("Mod", manage_messages=True), "host end")
    assert look.closed_for(world.table) == "host"


async def test_a_kicked_player_cannot_rejoin(world):
    await world.lobby(3)
    await world.slash(world.han, "host kick", player=world.leia)
    assert "Leia" not in text(world.table)
    assert look.seated(world.table) == ["Han", "Lando"]
    assert "removed you" in private(await world.press(world.leia, "Join"))
    assert "no seat" in private(await world.slash(world.han, "host kick", player=world.leia))


async def test_kicking_the_player_on_turn_passes_the_turn(world):
    await world.deal(3)
    await world.slash(world.han, "host kick", player=world.lando)
    assert world.on_turn is world.leia
    assert "removed you" in private(await world.slash(world.lando, "hand"))


async def test_a_host_who_leaves_in_mid_draw_hands_over(world):
    await world.deal(3, {"betting": False})
    await world.press(world.han, "Draw")
    await world.slash(world.han, "leave")
    assert world.on_turn is world.lando
    assert not world.panels(world.han)
    assert "paused" in private(await world.slash(world.lando, "host pause"))


async def test_the_last_player_left_wins_even_at_a_paused_table(world):
    await world.deal(2)
    await world.slash(world.han, "host pause")
    await world.slash(world.han, "leave")
    assert look.winner(world.table) == "Lando"
    assert look.notes(world.table)["Han"].startswith("left")


async def test_eight_players_a_leaver_and_shifts_lose_no_card(world, monkeypatch):
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: 2)
    await world.deal(8, {"betting": False, "deck": "standard"})
    await world.slash(world.leia, "leave")
    await world.play_out(until=lambda: len(world.posts) == 2, avoid=("stand", "discard"))
    state = world.game.state
    piles = state.piles.draw + state.piles.discard + state.piles.hidden
    assert len(piles) + sum(len(player.cards) for player in state.players) == 42
    assert "draw" in offered(world.table)
