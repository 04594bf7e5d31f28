"""What a bot has saved, and how it should look. `sql` runs a query on the bot's database."""

import bot.wiring  # noqa: F401  A table can be read only once its kind of policy is known.
from bot.tables import stored as records
from bot.tables.queries import EventRow, TableRow
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.tables.stored import events_from
from sabacc.sentences import ENGLISH
from tests.support import look
from tests.support.reading import as_message, contents


def tables(sql, where="1", *values):
    rows = sql(f"SELECT * FROM tables WHERE {where} ORDER BY rowid", *values)
    return [records.table_from(TableRow(*row)) for row in rows]


def events(sql, table):
    query = "SELECT number, post, body FROM events WHERE table_id = ? ORDER BY number"
    return [event for _, event in events_from([EventRow(*row) for row in sql(query, table.id)])]


def rendering(table):
    """The `contents` of a message that shows this table."""
    return contents(as_message(table_screen(table, lambda seat: table.match.view(seat))))


def renderings(table, reader=ENGLISH):
    """Drawn, and in the text view, which a server gets for a while after a slow upload."""
    screen = table_screen(table, lambda seat: table.match.view(seat))
    return {contents(as_message(each, reader)) for each in (screen, screen.without_pictures())}


def posts_due(sql, table, reader=ENGLISH):
    screens = (posts(table, [event])[0] for event in events(sql, table) if event.is_post)
    return [post for screen in screens for post in look.posts(as_message(screen, reader))]
