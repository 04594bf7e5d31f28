"""What the operator does with the database: examining it, copying it and restoring it."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store import backups, faults
from bot.store.database import SCHEMA, lock_file, migrations, require_readable
from bot.store.faults import StoreError, cannot_open


def examine(path: Path, folder: Path) -> str:
    """`folder` has its daily backups."""
    home = next(parent for parent in path.resolve().parents if parent.exists())
    writable = all(os.access(p, os.W_OK) for p in (home, path) if p.exists())
    if not home.is_dir() or path.is_dir() or not writable:
        raise cannot_open(path, folder, PermissionError("it cannot be written"))
    faults.require_not_lost(path, folder)
    if not path.exists():
        return f"{path} will be made at the first start."
    try:
        with backups.read_only(path) as db:
            require_readable(path, *db.execute(SCHEMA).fetchone())
            _require_every_table(db)
            (verdict,) = db.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        raise cannot_open(path, folder, error) from error
    if verdict != "ok":
        raise cannot_open(path, folder, backups.Damaged("it is malformed"))
    return f"{path} is sound."


def _require_every_table(db: sqlite3.Connection) -> None:
    names = "SELECT name FROM sqlite_master WHERE type = 'table'"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(migrations()[: db.execute(SCHEMA).fetchone()[0]]))
        if set(model.execute(names)) - set(db.execute(names)):
            raise backups.Damaged("some of its tables are missing")


def examine_backups(path: Path, folder: Path) -> str:
    home = next(place for place in (folder, *folder.absolute().parents) if os.path.lexists(place))
    if not home.is_dir() or not os.access(home, os.W_OK):
        raise StoreError(f"{folder} cannot be written. Mend that, or change SABACC_BACKUPS.")
    for newest in backups.newest_first(path, folder):
        return f"the newest is {newest}."
    return f"there is none yet. The bot makes one each day, in {folder}."


def back_up(path: Path, target: Path) -> None:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Check SABACC_DATABASE.")
    try:
        target.parent.mkdir(exist_ok=True)
        backups.copy(path, target)
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}. Choose another name.") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {path} to {target}: {error}.") from error


def restore(path: Path, folder: Path, source: Path | None) -> tuple[Path, Path | None]:
    """Returns the backup that was used, and where the file that it replaced now is."""
    known = backups.newest_first(path, folder)
    if source is None and not known:
        raise StoreError(f"There is no backup in {folder}. Name one: sabacc-bot restore FILE")
    source = source or known[0]
    if not source.exists() and (folder / source).exists():
        source = folder / source
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock_file(path), blocking=False):
            return source, _replace(path.resolve(), source)
    except Timeout:
        raise StoreError(f"A bot is using {path}. Stop it, and then restore.") from None
    except (sqlite3.Error, OSError) as error:
        older = known[known.index(source) + 1 :] if source in known else known
        older = older[:1] * faults.is_damage(error)
        advice = "".join(f" Try another: sabacc-bot restore {file}" for file in older)
        raise StoreError(
            f"Cannot restore {source}: {error}. Nothing has changed.{advice}"
        ) from None


def _replace(path: Path, source: Path) -> Path | None:
    if not source.is_file() or source.resolve() == path:
        raise StoreError(f"There is no backup at {source}. Nothing has changed.")
    with backups.read_only(source) as db:
        version, tables = db.execute(SCHEMA).fetchone()
        if version <= len(migrations()):
            _require_every_table(db)
    if not version and not tables:
        raise backups.Damaged("it is empty")
    if not version:
        raise StoreError(f"{source} is another program's database. Nothing has changed.")
    require_readable(source, version, tables)
    incoming = path.with_name(f"{path.name}.restoring")
    incoming.unlink(missing_ok=True)
    try:
        backups.copy(source, incoming)
        incoming.chmod(0o600)
        kept = None
        if path.exists():
            backups.give_permissions(path, incoming)
            kept = _keep(path)
        for ending in ("-wal", "-shm", "-journal"):
            path.with_name(path.name + ending).unlink(missing_ok=True)
        incoming.replace(path)
    finally:
        incoming.unlink(missing_ok=True)
    return kept


def _keep(path: Path) -> Path:
    """Byte for byte, since it may be damaged, and with its log, which has the last moves."""
    moment = time.time()
    while (
        kept := Path(f"{path}.replaced-{datetime.fromtimestamp(moment):{backups.STAMP}}")
    ).exists():
        moment += 1
    for ending in ("", "-wal"):
        part = Path(f"{path}{ending}")
        if part == path or (part.exists() and part.stat().st_size):
            target = Path(f"{kept}{ending}")
            target.touch(mode=0o600)
            shutil.copy(part, target)
    return kept
