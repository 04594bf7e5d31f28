"""The steps that each user has passed."""

import aiosqlite

from bot.store.database import Database


async def passed_by(database: Database, user_id: int) -> set[str]:
    rows = await database.read("SELECT step FROM ladder WHERE user_id = ?", user_id)
    return {step for (step,) in rows}


async def note_pass(db: aiosqlite.Connection, user_id: int, step: str) -> None:
    await db.execute("INSERT OR IGNORE INTO ladder VALUES (?, ?)", (user_id, step))
