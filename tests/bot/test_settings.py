from pathlib import Path

import pytest

from bot import settings
from bot.cli import main

TOKEN = "MTIz.Gabc.d-e_f"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN = '{}'  ",
        "export DISCORD_TOKEN={}  # secret",
        "DISCORD_TOKEN=Bot {}",
        "discord_token=“{}”",
    ],
)
def test_env_files_as_people_save_them(line, newline, encoding):
    lines = [line.format(TOKEN), "", "SABACC_DATABASE=café.db", "SABACC_LOG_LEVEL=warning"]
    Path(".env").write_bytes(newline.join(lines).encode(encoding))
    loaded = settings.load()
    assert loaded.token.get_secret_value() == TOKEN
    assert (loaded.database, loaded.log_level) == (Path("café.db"), "WARNING")


def test_the_example_file_loads_and_the_environment_wins(monkeypatch):
    Path(".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    assert settings.load().token is None
    monkeypatch.setenv("DISCORD_TOKEN", f'"{TOKEN}"')
    assert settings.load().token.get_secret_value() == TOKEN


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN is wrong: it has a space"),
        (f"SABACC_DROID_PAUSE={TOKEN}", "SABACC_DROID_PAUSE is wrong"),
        (r'SABACC_DATABASE="C:\bots\new.db"', "Leave the quotes out"),
    ],
)
def test_a_bad_setting_is_named_and_never_echoed(line, cause, capsys):
    Path(".env").write_text(line)
    assert main([]) == 78
    error = capsys.readouterr().err
    assert cause in error
    assert TOKEN not in error
