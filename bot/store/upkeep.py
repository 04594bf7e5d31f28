"""Looking at the database, and copying it, while a bot may be using it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.database import StoreError, cannot_open, require_readable


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def examine(path: Path) -> str:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        raise cannot_open(path, PermissionError("it cannot be written"))
    if not path.exists():
        return f"{path} will be made at the first start."
    try:
        with _read_only(path) as db:
            require_readable(path, db)
            (verdict,) = db.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        raise cannot_open(path, error) from error
    if verdict != "ok":
        raise cannot_open(path, sqlite3.DatabaseError("it is malformed"))
    return f"{path} is sound."


def back_up(path: Path, target: Path) -> None:
    """One consistent file, with whatever is still in the write-ahead log."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Check SABACC_DATABASE.")
    try:
        target.touch(mode=0o600, exist_ok=False)  # It holds every hidden card.
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}. Choose another name.") from None
    try:
        with _read_only(path) as db:
            db.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(f"Cannot copy {path} to {target}: {error}.") from error
