"""What the operator sets, in the environment or in `.env`."""

import re
from pathlib import Path
from typing import Literal

from charset_normalizer import from_bytes
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.store.backups import usual_folder

ENV_FILE = Path(".env")
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]  # Notepad's and PowerShell's


class SettingsError(Exception):
    """A setting that the operator must mend. The text never quotes a value."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SABACC_", env_ignore_empty=True, extra="ignore")

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("sabacc.db")
    backups: Path | None = None
    droid_pause: float = Field(default=1.5, ge=0, le=60)
    log_level: Literal["INFO", "WARNING", "ERROR"] = "INFO"  # DEBUG would log tokens and hands.

    @property
    def backups_folder(self) -> Path:
        return self.backups or usual_folder(self.database)

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        # Docker's env files keep their quotes, and the portal's examples start with "Bot ".
        token = re.sub(r"(?i)^bot\s+", "", token.strip().strip("\"'“”‘’").strip())
        if not re.fullmatch(r"[\w.=+/-]*", token, re.ASCII):
            raise ValueError("it has a space or a stray character in it. Copy it again")
        return token or None

    @field_validator("database", "backups")
    @classmethod
    def _from_home(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        if not str(path).isprintable():
            raise ValueError("a backslash in double quotes is an escape. Leave the quotes out")
        return path.expanduser()

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.upper()


def load() -> Settings:
    try:
        raw = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
        # A token looks like noise, so allow more of it than in prose.
        found = from_bytes(raw, cp_isolation=ENCODINGS, threshold=0.5, preemptive_behaviour=False)
        best = found.best()
        return Settings(_env_file=ENV_FILE, _env_file_encoding=best.encoding if best else None)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            field = str(problem["loc"][0]).upper()
            name = "DISCORD_TOKEN" if "TOKEN" in field else f"SABACC_{field}"
            problems.append(f"{name} is wrong: {problem['msg'].removeprefix('Value error, ')}.")
        raise SettingsError("\n".join(problems)) from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "save it again as UTF-8"
        raise SettingsError(f"Cannot read {ENV_FILE.resolve()}: {cause}.") from None
