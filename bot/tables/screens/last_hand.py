"""The end of a match in a DM, which stays above the standings."""

from collections.abc import Sequence

from bot.screens.screen import Screen
from bot.tables.screens import posts
from bot.tables.table import Table
from sabacc import Event
from sabacc.sentences import Reader


def last_hand(table: Table, unseen: Sequence[Event], reader: Reader) -> Screen:
    ended, since = posts.split_at_showdown(unseen)
    told = *posts.showdown(table, ended), *posts.in_brief(table, since)
    return posts.above(Screen(), told, reader)
