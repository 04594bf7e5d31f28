"""What a release stored as columns or as English is still shown after the upgrade."""

import json
import sqlite3
from contextlib import closing

from bot.features.settings.users import Users, UserSettings
from bot.features.standings.queries import results
from bot.store.database import Database
from sabacc.sentences import ENGLISH
from tests.bot.readings import stored
from tests.bot.store.test_formats import upgrade
from tests.support.world import private

ODD_HAND = '+1●: "Idiot\'s" \\ 100%'


async def test_settings_names_and_hands_are_carried_over(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript(stored("2"))
        db.execute("INSERT INTO inboxes VALUES (1, 'told', NULL), (2, 'off', 1456075085709312036)")
        db.execute("UPDATE contests SET name = 'Sabacc night'")
        db.execute("UPDATE placings SET name = 'A stranger' WHERE place < 3")
        db.execute("UPDATE placings SET user_id = -7 WHERE place = 1")
        db.execute("UPDATE players SET best_hand = ? WHERE name = 'Kay'", (ODD_HAND,))
        sql = "SELECT guild_id, user_id, best_merit FROM players WHERE name = 'Kay'"
        guild_id, user_id, merit = db.execute(sql).fetchone()
    database = Database(tmp_path / "old.db")
    await database.open()
    try:
        await (users := Users(database)).load()
        [record] = await results.records_of(database, guild_id, user_id)
        names = await database.read("SELECT name FROM placings ORDER BY place")
        contests = await database.read("SELECT name FROM contests")
    finally:
        await database.close()
    assert users[1] == UserSettings("told", None)
    assert users[2] == UserSettings("off", 1456075085709312036)
    assert ENGLISH.word(record.best_hand.worth) == ODD_HAND
    assert list(record.best_hand.merit) == json.loads(merit)
    assert names == [("",), ("A stranger",), ("Kay",)]  # The second is somebody's nickname.
    assert contests == [("",)]


async def test_stats_show_a_best_hand_that_was_stored_as_words(world):
    await upgrade(world, "2")
    stats = private(await world.slash(world.people[4], "stats"))
    assert "Best hand +2■: total +2 (2 off target, 0 in suit)\n" in stats
