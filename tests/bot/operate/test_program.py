import asyncio
from types import SimpleNamespace

import discord
import pytest

import bot
from bot.app import CommandsRefused
from bot.cli import main


def test_no_token_exits_78_and_says_how_to_get_one(capsys):
    assert main([]) == 78
    assert "discord.com/developers" in capsys.readouterr().err


def test_a_rejected_token_exits_78_without_echoing_it(capsys, monkeypatch, tmp_path):
    async def reject(*_):
        raise discord.LoginFailure

    monkeypatch.setattr("discord.http.HTTPClient.static_login", reject)
    monkeypatch.setattr("discord.utils.setup_logging", lambda **_: None)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not.a.token\n")
    assert main([]) == 78
    error = capsys.readouterr().err
    assert "rejected" in error
    assert "not.a.token" not in error


def test_the_client_is_sharded_and_asks_for_no_privileged_intent():
    client = bot.create_bot()
    assert isinstance(client, discord.AutoShardedClient)
    assert client.intents == discord.Intents(guilds=True, guild_messages=True)


@pytest.mark.parametrize("clean", [True, False])
async def test_a_restart_logs_the_invite_and_does_not_resend_the_commands(world, caplog, clean):
    caplog.set_level("INFO")
    await world.restart(clean=clean)
    assert "permissions=17901423807488" in caplog.text
    assert len([request for request in world.requests if request.method == "PUT"]) == 1


@pytest.fixture
def sync_fails(monkeypatch):
    """Logging in succeeds, and Discord answers the commands with an error."""

    def arrange(status, body):
        async def login(client, token):
            client._connection.application_id = 1
            await client.setup_hook()

        async def refuse(*_, **__):
            raise discord.HTTPException(SimpleNamespace(status=status, reason="No"), body)

        monkeypatch.setattr("discord.Client.login", login)
        monkeypatch.setattr("discord.http.HTTPClient.request", refuse)
        monkeypatch.setattr("discord.utils.setup_logging", lambda **_: None)
        monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")

    return arrange


BAD_FIELD = {"0": {"integration_types": {"_errors": [{"code": "X", "message": "Not supported"}]}}}


@pytest.mark.parametrize(
    ("body", "reason", "fix"),
    [
        ({"code": 50035, "errors": BAD_FIELD}, "Not supported", "Guild Install"),
        ({"code": 50240, "message": "You cannot remove it"}, "cannot remove it", "Activities off"),
    ],
)
def test_refused_commands_give_discords_reason_and_the_fix(sync_fails, body, reason, fix, capsys):
    sync_fails(400, body)
    assert main([]) == 78
    error = capsys.readouterr().err
    assert reason in error
    assert fix in error
    assert "network" not in error


@pytest.mark.parametrize(("answer", "status", "waits"), [(400, 78, [1800]), (503, 1, [])])
def test_only_what_a_restart_cannot_mend_is_backed_off(
    sync_fails, answer, status, waits, monkeypatch
):
    sync_fails(answer, {})
    slept = []
    monkeypatch.setattr("bot.operate.serve.time", SimpleNamespace(sleep=slept.append))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["--back-off"]) == status
    assert slept == waits


def test_only_the_program_tunes_garbage_collection(sync_fails, monkeypatch):
    tuned = []
    monkeypatch.setattr("gc.freeze", lambda: tuned.append("frozen"))
    monkeypatch.setattr("gc.set_threshold", lambda *thresholds: tuned.append(thresholds))
    sync_fails(400, {})

    async def start():
        async with bot.create_bot() as client:
            await client.login("a.b.c")

    with pytest.raises(CommandsRefused):
        asyncio.run(start())
    assert not tuned
    main([])
    assert tuned == ["frozen", (3000, 10, 200)]


async def test_its_own_client_can_reload_the_extension(world):
    await world.deal(2)
    with world.env._bot_scope():
        await world.env.bot.reload_extension("bot.extension")
    await world.wait(100)
    assert "timeout" in world.kinds()
