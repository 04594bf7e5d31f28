"""Playing from DMs: a slow table's message there, and the list of a player's tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, in_rows
from bot.screens.text import countdown, dotted, escaped, paragraphs
from bot.tables.screens import unseen_posts
from bot.tables.screens.buttons import refresh_button
from bot.tables.screens.panel import panel
from bot.tables.screens.seats import bold_names
from bot.tables.screens.table import Views, table_screen
from bot.tables.table import Table
from sabacc import Event
from sabacc.old_words import count
from sabacc.sentences import Reader
from sabacc.words import listed

MOST_LISTED = 10


def turn_dm(
    table: Table, views: Views, seat: int, unseen: Sequence[Event], reader: Reader, *, late: bool
) -> Screen:
    """`unseen` are the posts since the player's last move. A phone's alert shows the text."""
    ended, since = unseen_posts.split_at_showdown(unseen)
    story = [replace(embed, figure=None) for embed in unseen_posts.showdown(table, ended)]
    if not table.live:
        ending = Screen("The match is over.", table_screen(table, views, reader).embeds)
        return unseen_posts.above(ending, () if table.reason else story)
    if table.resumes_at:
        return unseen_posts.above(
            Screen("The dealer is shuffling.", rows=((refresh_button(table),),)), story
        )
    mine, news = table.seats[seat], ""
    if mine.asked:
        news = "⏳ **Your time is nearly up.**" if late else "**Your move.**"
    if mine.timeouts:
        news += " Time ran out on your last turn."
    screen = replace(panel(table, views(seat), reader), text=news.strip())
    return unseen_posts.above(screen, (*story, *unseen_posts.in_brief(table, since)))


def named(screen: Screen, table: Table, server: str, notice: str = "") -> Screen:
    """With the table that it is from, since a DM may hold several."""
    where = f"{table.rules.kind.name} {_place(table, server)}"
    return replace(screen, text=paragraphs([f"{screen.text} {where}".strip(), notice]))


def _place(table: Table, server: str) -> str:
    if table.policy.in_dm:
        return "here, against droids"
    return f"in <#{table.channel_id}>" + (f", {escaped(server)}" if server else "")


def my_tables(tables: Sequence[Table], user_id: int, servers: Mapping[int, str]) -> Screen:
    """Those that wait for the user come first, the most pressing at the top."""
    ordered = sorted(tables, key=lambda table: _urgency(table, user_id))
    entries, buttons = [], []
    for number, table in enumerate(ordered[:MOST_LISTED], 1):
        title = f"**{number}\\. {table.rules.kind.name}** {_place(table, servers[table.guild_id])}"
        entries.append([title, _state(table, user_id)])
        if table.game:
            mine = table.waits_for(user_id)
            label, button_id = f"{'Play' if mine else 'See'} {number}", ids.make("hand", table.id)
            buttons.append(Button(label, button_id, "success" if mine else "secondary"))
    rest = len(ordered) - len(entries)
    footer = f"And {count(rest, 'less pressing table')}." if rest else ""
    embed = Embed("Your tables", paragraphs(*entries), Colour.HAND, footer)
    return Screen(embeds=(embed,), rows=in_rows(buttons))


def _urgency(table: Table, user_id: int) -> tuple[bool, float, bool, bool]:
    seat, waits = table.seats[table.seat_of(user_id) or 0], table.waits_for(user_id)
    deadline = (seat.deadline or table.resumes_at or 0) if waits else 0
    return not waits, deadline, not seat.away, table.game is None


def _state(table: Table, user_id: int) -> str:
    seat = table.seats[table.seat_of(user_id) or 0]
    if table.game is None:
        return dotted("Not dealt yet", f"{len(table.seats)} seated")
    if table.waits_for(user_id):
        timed = seat.deadline and table.timed
        return dotted(
            "👉 **Your move**", f"time is up {countdown(seat.deadline or 0)}" * bool(timed)
        )
    if seat.away:
        return "You are away. Open it to come back."
    if table.phase == "paused":
        return "Paused"
    names = [bold_names(table)[number] for number in table.match.waiting_on]
    return f"Waiting for {listed(names) if len(names) < 3 else count(len(names), 'player')}"
