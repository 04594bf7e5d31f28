"""A pause that the host calls."""

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.tables import clock, turns
from bot.tables.draft import Draft
from bot.tables.table import Table

LONGEST_PAUSE = 5 * clock.PAUSE_LIFE  # from now, however often it is extended


def pause(draft: Draft, user: User) -> None:
    draft.table.require_live()
    draft.table.require_host(user, "pause")
    if draft.table.phase == "lobby":
        raise Refusal("There is nothing to pause until the cards are dealt.")
    if draft.table.reason == "short":
        raise Refusal("No clock is running: the table is waiting for someone to join or rebuy.")
    if draft.table.phase == "paused":
        raise Refusal("The table is already paused. `/sabacc host resume` restarts it.")
    for seat in draft.table.seats:
        seat.paused = seat.user_id == user.id
    draft.enter("paused", "host")


def extensions(table: Table) -> int:
    return int(table.extended_by // clock.PAUSE_LIFE)


def extend(draft: Draft, user: User, extensions_seen: int) -> None:
    """By a week, for any of its players. Two who press the same button add one week."""
    table = draft.table
    table.require_live()
    if user.id != table.host_id and not user.moderator:
        table.require_seat(user)
    if table.reason != "host":
        raise Refusal("The host's pause is over, so there is nothing to extend.")
    if extensions_seen != extensions(table):
        return
    if clock.waits_until(table) + clock.PAUSE_LIFE > draft.now + LONGEST_PAUSE:
        raise Refusal("A pause can reach five weeks ahead. Extend it again nearer its end.")
    table.extended_by += clock.PAUSE_LIFE


def resume(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    table.require_host(user, "resume")
    if table.phase != "paused":
        raise Refusal("The table is not paused.")
    if table.reason == "short":
        raise Refusal("The table goes on by itself once someone joins or rebuys.")
    for seat in table.seats:
        seat.timeouts = 0
    draft.enter("playing")
    turns.go_on(draft)
