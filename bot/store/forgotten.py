"""Who has been forgotten since the oldest backup, so that restoring it does not bring them back."""

import logging
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)


class Forgetting(NamedTuple):
    at: float
    user_id: int


class ForgottenUsers:
    """A file among the backups. Their disk may fail, which stops neither the bot nor `forget`."""

    def __init__(self, path: Path, folder: Path) -> None:
        self._file = folder / f"{path.stem}-forgotten.txt"

    def since(self, moment: float) -> list[Forgetting]:
        try:
            lines = self._file.read_text().splitlines() if self._file.exists() else []
            listed = [Forgetting(float(at), int(user)) for at, user in map(str.split, lines)]
        except (OSError, ValueError) as error:
            log.warning("%s cannot be read (%s)", self._file, type(error).__name__)
            return []
        return [each for each in listed if each.at > moment]

    def add(self, forgetting: Forgetting) -> None:
        self._write([*self.since(0), forgetting])

    def drop_until(self, moment: float) -> None:
        self._write(self.since(moment))

    def _write(self, listed: list[Forgetting]) -> None:
        try:
            if not listed:
                self._file.unlink(missing_ok=True)
                return
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            unfinished = self._file.with_suffix(".part")
            unfinished.touch(mode=0o600)
            unfinished.write_text("".join(f"{at} {user_id}\n" for at, user_id in listed))
            unfinished.replace(self._file)
        except OSError as error:
            log.warning("%s cannot be written: %s", self._file, error.strerror)
