"""Before the deal: taking seats and agreeing the rules."""

import secrets

from bot.tables import open_table, turns
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Refusal
from bot.tables.table import Draft, Seat, Table, User


def new_id() -> str:
    """Random, so that buttons left over from a lost database match nothing later."""
    return secrets.token_hex(8)


def new_table(guild_id: int, channel_id: int, host: User, rules: HouseRules, now: float) -> Table:
    return Table(new_id(), guild_id, channel_id, host.id, rules, [Seat(host.id, host.name)], now)


def join(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    if table.seat_of(user.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if user.id in table.barred:
        raise Refusal("The host removed you from this table. You can join the next one.")
    if table.booking and user.id not in table.booking.invited:
        raise Refusal("The seats here are kept for players in the tournament. You can watch.")
    if table.game and table.game.options.is_open:
        open_table.join(draft, user)
        return
    if table.phase != "lobby":
        raise Refusal(f"The cards are already dealt. {table.advice_to_latecomers}")
    require_room(table)
    table.seats.append(Seat(user.id, user.name))
    if not table.booking:
        table.since = draft.now
    elif len(table.seats) == len(table.booking.invited) > 1:
        begin(draft)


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
    if table.booking:
        raise Refusal("A tournament's tables all play by the rules that it was opened with.")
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
        advice = "Wait for another." if table.booking else "Wait for a friend, or Add droid."
        raise Refusal(f"{kind.name} needs {kind.seats[0]} players. {advice}")
    begin(draft, watching=table.seat_of(user.id))


def begin(draft: Draft, watching: int | None = None) -> None:
    table, rules = draft.table, draft.table.rules
    table.game, events = rules.kind.start(len(table.seats), None, rules.changes)
    if table.is_open and rules.table.time_limit:
        table.ends_at = draft.now + rules.table.time_limit * 60
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft, watching)
