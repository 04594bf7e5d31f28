from pathlib import Path

import pytest

from bot import settings
from bot.cli import main

TOKEN = "MTIz.Gabc.d-e_f"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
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


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("comment", ["", "# £5 ©\n# Токен бота\n# 🎲🎲\n", "# coding: cp1252\n"])
def test_comments_do_not_sway_the_encoding(comment, encoding):
    Path(".env").write_bytes(f"{comment}SABACC_DATABASE=ñ.db".encode(encoding))
    assert settings.load().database == Path("ñ.db")


def test_a_file_in_another_encoding_is_refused_with_the_fix():
    Path(".env").write_bytes(f"# ボットの設定、トークン\nDISCORD_TOKEN={TOKEN}\n".encode("cp932"))
    with pytest.raises(settings.SettingsError, match="save it again as UTF-8"):
        settings.load()


def test_the_example_file_loads_and_the_environment_wins(monkeypatch):
    Path(".env").write_bytes((Path(__file__).parents[3] / ".env.example").read_bytes())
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
