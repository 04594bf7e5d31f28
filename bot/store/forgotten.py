"""Who has been forgotten since the oldest backup, so that restoring it does not bring them back."""

import logging
import re
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

_LINE = re.compile(r"^(\d+\.?\d*) (\d+)$", re.MULTILINE)


class Forgetting(NamedTuple):
    at: float
    user_id: int


class ForgottenUsers:
    """A file among the backups. Their disk may fail, which stops neither the bot nor `forget`."""

    def __init__(self, path: Path, folder: Path) -> None:
        self._file = folder / f"{path.stem}-forgotten.txt"

    def since(self, moment: float) -> list[Forgetting]:
        try:
            return self._read(moment)
        except OSError as error:
            log.warning("%s cannot be read: %s", self._file, error.strerror)
            return []

    def add(self, forgetting: Forgetting) -> None:
        self._rewrite(0, forgetting)

    def drop_until(self, moment: float) -> None:
        self._rewrite(moment)

    def _read(self, since: float) -> list[Forgetting]:
        """A damaged line is passed over, so that it costs none of the others."""
        text = self._file.read_text("ascii", "replace") if self._file.exists() else ""
        listed = (Forgetting(float(at), int(user)) for at, user in _LINE.findall(text))
        return [each for each in listed if each.at > since]

    def _rewrite(self, since: float, *added: Forgetting) -> None:
        try:
            listed = [*self._read(since), *added]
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
