"""Copies of the database: making one, and finding those that there are."""

import errno
import glob
import math
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from bot.timekeeping import DAY

FROM_BACKUP = "from backup"  # the key of a mark that a bot finds when it starts on a copy
DAILIES_KEPT = 7
KEEP_DAYS = 7  # for a copy that may hold someone who has asked to be forgotten
HEADROOM = 8 * 2**20  # bytes that a daily copy leaves free, for the write-ahead log to grow in
STAMP = "%Y%m%d-%H%M%S"


class Damaged(sqlite3.DatabaseError):
    """What was copied does not pass SQLite's check."""


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy(path: Path, target: Path) -> None:
    """Make one checked file, which includes the write-ahead log. A failure leaves no file.

    It only reads the database, so no writer waits for it.
    """
    if target.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    unfinished = target.with_name(f"{target.name}.part")
    _delete(unfinished)  # A crash may have left one.
    unfinished.touch(mode=0o600)  # It holds every hidden card.
    try:
        with read_only(path) as db, closing(sqlite3.connect(unfinished)) as made:
            db.backup(made)
            made.execute("PRAGMA journal_mode = DELETE")
            if made.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged("database disk image is malformed")
            with made:
                made.execute("REPLACE INTO meta VALUES (?, 'yes')", (FROM_BACKUP,))
        give_permissions(path, unfinished)
        unfinished.replace(target)
    finally:
        _delete(unfinished)


def give_permissions(model: Path, path: Path) -> None:
    """Its owner too, for an operator who runs a command as root."""
    status = model.stat()
    with suppress(PermissionError):  # Some disks have none.
        shutil.copymode(model, path)
        if os.name == "posix":
            os.chown(path, status.st_uid, status.st_gid)


def _delete(path: Path) -> None:
    for ending in ("", "-journal", "-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)


def usual_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-backups")


def dated(path: Path, moment: float, kind: str = "") -> str:
    return f"{path.stem}-{kind}{datetime.fromtimestamp(moment):{STAMP}}.db"


def _by_date(folder: Path, start: str) -> dict[Path, float]:
    """By the time in its name, which copying a file does not change."""
    found = {}
    for file in folder.glob(f"{glob.escape(start)}*.db"):
        with suppress(ValueError):
            found[file] = datetime.strptime(file.stem.removeprefix(start), STAMP).timestamp()
    return dict(sorted(found.items(), key=lambda item: item[1]))


def dailies(path: Path, folder: Path) -> dict[Path, float]:
    """With when each was made, the oldest first."""
    return _by_date(folder, f"{path.stem}-daily-")


def make_daily(path: Path, folder: Path, now: float) -> Path:
    """An older one is dropped only once this has passed its check."""
    mode = path.stat().st_mode & 0o666
    folder.mkdir(mode | (mode & 0o444) >> 2 | 0o700, parents=True, exist_ok=True)
    for unfinished in folder.glob(f"{glob.escape(path.stem)}-daily-*.part*"):
        unfinished.unlink()
    with read_only(path) as db:
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        (size,) = db.execute(sql).fetchone()
    if shutil.disk_usage(folder).free < size + HEADROOM:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    made = folder / dated(path, now, "daily-")
    copy(path, made)
    others = dailies(path, folder)
    del others[made]
    # One that is dated in the future came from a wrong clock, and would otherwise stay for good.
    oldest_first = sorted(others, key=lambda file: others[file] <= now)
    for old in oldest_first[: 1 - DAILIES_KEPT]:
        old.unlink()
    return made


def before_migrating(path: Path, version: int) -> Path:
    """Named for its version, so that a second try at a half-done upgrade keeps the first copy."""
    target = path.with_name(f"{path.name}.backup-v{version}")
    _delete(target)
    copy(path, target)
    return target


def set_aside(path: Path) -> list[Path]:
    """The copies from before an upgrade, and the files that a restore has replaced."""
    real = Path(os.path.realpath(path))
    upgrades = path.parent.glob(f"{glob.escape(path.name)}.backup-v*")
    replaced = real.parent.glob(f"{glob.escape(real.name)}.replaced-*")
    return sorted(file for file in (*upgrades, *replaced) if file.is_file())


def oldest(path: Path, folder: Path) -> float:
    """When the first of the bot's own copies was made."""
    dates = [*dailies(path, folder).values(), *(file.stat().st_mtime for file in set_aside(path))]
    return min(dates, default=math.inf)


def delete_expired(path: Path, folder: Path, now: float, forgot_at: float) -> None:
    """A daily copy expires only if it is from before `forgot_at`, when a user was forgotten."""
    expiring = {file: file.stat().st_mtime for file in set_aside(path)}
    expiring |= {file: at for file, at in dailies(path, folder).items() if at <= forgot_at}
    for file, made_at in expiring.items():
        if now - made_at >= KEEP_DAYS * DAY:
            file.unlink()


def newest_first(path: Path, folder: Path) -> list[Path]:
    """The daily ones, the operator's that have a dated name, and those before upgrades."""
    upgrades = path.parent.glob(f"{glob.escape(path.name)}.backup-v*[0-9]")
    found = {file: file.stat().st_mtime for file in upgrades if file.is_file()}
    found |= dailies(path, folder)
    found |= _by_date(path.parent, f"{path.stem}-") | _by_date(folder, f"{path.stem}-")
    tomorrow = time.time() + DAY  # A later date came from a wrong clock.
    whole = (file for file in found if file.is_file() and file.stat().st_size)
    return sorted(whole, key=lambda file: (found[file] < tomorrow, found[file]), reverse=True)
