"""The privacy policy's table, held against the schema by the comment in each of its rows."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.chat.housekeeping import KEEP_SERVERS
from bot.store.backups import DAY, KEEP_DAYS
from bot.store.database import migrations
from bot.wiring import FEATURES

POLICY = (Path(__file__).parents[1] / "docs/policies/privacy.md").read_text("utf-8")
KEPT_UNTIL = {
    table: until
    for tables, until in re.findall(r"<!-- (.+) --> \| (.+) \|", POLICY)
    for table in tables.split()
}


def test_every_sql_table_has_a_row():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(migrations()))
        tables = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        }
    # `meta` has the bot's own notes, and nothing about anybody.
    assert set(KEPT_UNTIL) == tables - {"meta"}, "Say what it holds, in docs/policies/privacy.md."


def test_its_periods_are_those_of_the_code():
    for feature in FEATURES:
        for table, (_, age) in feature.OLD_ROWS.items():
            assert KEPT_UNTIL[table].startswith(f"{age // DAY} days "), table
    assert f"{KEEP_SERVERS // DAY} days after the bot leaves" in POLICY
    assert f"when it is {KEEP_DAYS} days old" in POLICY
