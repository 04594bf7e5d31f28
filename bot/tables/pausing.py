"""A pause that the host calls."""

from bot.tables import turns
from bot.tables.draft import Draft
from bot.tables.refusal import Refusal
from bot.tables.table import User


def pause(draft: Draft, user: User) -> None:
    draft.table.require_live()
    draft.table.require_host(user, "pause the table")
    if draft.table.phase == "lobby":
        raise Refusal("There is nothing to pause until the cards are dealt.")
    if draft.table.reason == "short":
        raise Refusal("No clock is running: the table is waiting for someone to join or rebuy.")
    if draft.table.phase == "paused":
        raise Refusal("The table is already paused. `/sabacc host resume` restarts it.")
    draft.enter("paused", "host")


def resume(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    table.require_host(user, "resume the table")
    if table.phase != "paused":
        raise Refusal("The table is not paused.")
    if table.reason == "short":
        raise Refusal("The table goes on by itself once someone joins or rebuys.")
    for seat in table.seats:
        seat.timeouts = 0
    draft.enter("playing")
    turns.go_on(draft)
