"""Before the deal: taking seats and agreeing the rules."""

import secrets

from bot.tables import turns
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Refusal
from bot.tables.table import Draft, Seat, Table, User


def new_table(guild_id: int, channel_id: int, host: User, rules: HouseRules, now: float) -> Table:
    # Random, so that buttons left over from a lost database match no later table.
    table_id = secrets.token_hex(8)
    return Table(table_id, guild_id, channel_id, host.id, rules, [Seat(host.id, host.name)], now)


def join(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    if table.seat_of(user.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if user.id in table.barred:
        raise Refusal("The host removed you from this table. You can join the next one.")
    if table.phase != "lobby":
        raise Refusal("The cards are already dealt. You can join the next match.")
    require_room(table)
    table.seats.append(Seat(user.id, user.name))
    table.since = draft.now


def require_room(table: Table) -> None:
    most = table.rules.kind.seats[-1]
    if len(table.seats) >= most:
        raise Refusal(
            f"The table is full: {table.rules.kind.name} seats {most}. "
            "Open another in a different channel or a thread."
        )


def require_rule_maker(table: Table, user: User) -> None:
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("House rules are fixed at the deal. Change them for the next match.")
    table.require_host(user, "change the house rules")


def set_rule(draft: Draft, user: User, name: str, text: str) -> None:
    table = draft.table
    require_rule_maker(table, user)
    table.rules = table.rules.setting(name, table.rules.control(name).read(text))
    kind = table.rules.kind
    if len(table.seats) > kind.seats[-1]:
        raise Refusal(f"{kind.name} seats {kind.seats[-1]}, and this table has {len(table.seats)}.")
    table.since = draft.now


def deal(draft: Draft, user: User) -> None:
    table, kind = draft.table, draft.table.rules.kind
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("The cards are already dealt.")
    table.require_host(user, "deal")
    if len(table.seats) < kind.seats[0]:
        raise Refusal(
            f"{kind.name} needs {kind.seats[0]} players. Wait for a friend, or Add droid."
        )
    table.game, events = kind.start(len(table.seats), None, table.rules.changes)
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft, watching=table.seat_of(user.id))
