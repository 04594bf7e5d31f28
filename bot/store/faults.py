"""What can be wrong with the database, and what the operator should do about it."""

import errno
import sqlite3
from contextlib import suppress
from pathlib import Path

from bot.store import backups

SMALLEST_PAGE = 512  # bytes
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


class PassingError(StoreError):
    """A temporary error, which may be over by the next try, as when the disk is full."""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, backups.Damaged) or _code(error) in _DAMAGE


def kind_of(error: Exception) -> type[StoreError]:
    if isinstance(error, OSError):
        passing = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
    else:
        passing = _code(error) in (*_NO_ROOM, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
    return PassingError if passing else StoreError


def how_to_restore(path: Path, folder: Path) -> str:
    for newest in backups.newest_first(path, folder):
        return f"With the bot stopped, `sabacc-bot restore` puts back the newest backup: {newest}."
    return (
        f"There is no backup in {folder}. Restore a backup of your own with "
        "`sabacc-bot restore FILE`, or move the database away to start afresh."
    )


def advice(path: Path, folder: Path, error: Exception) -> str:
    if is_damage(error):
        return how_to_restore(path, folder)
    if _code(error) == sqlite3.SQLITE_BUSY:
        return "Close whatever else has it open."
    if kind_of(error) is PassingError:
        return "Free some space on its disk, or check that the disk is sound and can be written."
    return "Check the permissions of the file and its folder, or change SABACC_DATABASE."


def cannot_open(path: Path, folder: Path, error: Exception) -> StoreError:
    kind = kind_of(error)
    return kind(f"Cannot open the database {path}: {error}. {advice(path, folder, error)}")


def require_not_lost(path: Path, folder: Path) -> None:
    """To start afresh would hide the loss, and the new backups would push out the old."""
    if path.is_file() and path.stat().st_size < SMALLEST_PAGE:
        raise StoreError(f"The database {path} is an empty file. {how_to_restore(path, folder)}")
    if backups.newest_first(path, folder) and (not path.exists() or _is_blank(path)):
        raise StoreError(
            f"The database {path} is gone. {how_to_restore(path, folder)} "
            "To start afresh instead, move its backups away."
        )


def require_still_there(path: Path) -> None:
    """An open connection would go on writing to a file that nobody will ever read."""
    with suppress(OSError):
        if not path.exists() or path.stat().st_size < SMALLEST_PAGE:
            raise backups.Damaged("its file has been deleted or emptied")


def _is_blank(path: Path) -> bool:
    # Opening it reports any other fault.
    with suppress(sqlite3.Error), backups.read_only(path) as db:
        return db.execute("SELECT * FROM sqlite_master").fetchone() is None
    return False
