import discord
import pytest

import bot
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
    assert client.intents == discord.Intents(guilds=True)


@pytest.mark.parametrize("clean", [True, False])
async def test_a_restart_logs_the_invite_and_does_not_resend_the_commands(world, caplog, clean):
    caplog.set_level("INFO")
    await world.restart(clean=clean)
    assert "permissions=309237763072" in caplog.text
    assert len([request for request in world.requests if request.method == "PUT"]) == 1
