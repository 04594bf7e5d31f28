"""Before the deal: taking seats and agreeing the rules."""

import secrets
from dataclasses import replace

from bot.common import names
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.screens.text import bold
from bot.tables import lobby, open_table, turns
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from bot.tables.seat import Seat
from bot.tables.table import REMOVED, Table
from sabacc import lengths
from sabacc.old_words import count
from sabacc.open_tables import is_open_table


def new_id() -> str:
    """Random, so that buttons left over from a lost database match nothing later."""
    return secrets.token_hex(8)


def new_table(guild_id: int, channel_id: int, host: User, rules: HouseRules, now: float) -> Table:
    table = Table(new_id(), guild_id, channel_id, host.id, rules, [], now)
    table.seats.append(Seat(host.id, table.name_for(host)))
    return table


def join(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    if table.seat_of(user.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if user.id in table.barred:
        raise Refusal(REMOVED)
    table.policy.require_welcome(user.id)
    user = replace(user, name=table.name_for(user))
    if table.game and is_open_table(table.game.options):
        open_table.join(draft, user)
        return
    if table.phase != "lobby":
        raise Refusal(f"The cards are already dealt. {table.policy.advice_to_latecomers()}")
    require_room(table)
    table.seats.append(Seat(user.id, user.name))
    if not table.policy.starts_itself:
        table.since = draft.now
    _begin_if_all_here(draft)


def _begin_if_all_here(draft: Draft) -> None:
    table = draft.table
    policy, people = table.policy, sum(seat.human for seat in table.seats)
    all_here = policy.starts_itself and people == len(policy.invited)
    if all_here and not policy.too_few(people) and len(table.seats) > 1:
        begin(draft)


def stop_waiting_for(draft: Draft, user_id: int) -> None:
    """For a player who has withdrawn or taken a break, and has no seat."""
    table = draft.table
    if table.phase == "lobby":
        table.policy.invited = tuple(other for other in table.policy.invited if other != user_id)
        _begin_if_all_here(draft)


def rename(draft: Draft, user: User) -> None:
    table = draft.table
    table.seats[table.require_seat(user)].name = table.name_for(user)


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
    table.policy.require_allows("change rules")
    table.require_host(user, "rules")


def set_rule(draft: Draft, user: User, name: str, text: str) -> None:
    table = draft.table
    require_rule_maker(table, user)
    unit = purse_unit(table)
    # Setting a part of the length by hand leaves the other parts as they were shown.
    rules = table.rules.for_players(len(table.seats)) if name in lengths.OPTIONS else table.rules
    table.rules = rules.setting(name, rules.control(name).read(text))
    if name == "variant" and purse_unit(table) != unit:
        for seat in table.seats:
            seat.purse = None
    table.policy.note_rule_change(name)
    kind = table.rules.kind
    if len(table.seats) > kind.seats[-1]:
        raise Refusal(f"{kind.name} seats {kind.seats[-1]}, and this table has {len(table.seats)}.")
    table.since = draft.now


def purse_unit(table: Table) -> str | None:
    allowed = table.rules.options.purses
    return allowed.unit if allowed else None


def require_ready(table: Table, user: User) -> None:
    kind = table.rules.kind
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("The cards are already dealt.")
    table.require_host(user, "deal")
    if len(table.seats) < kind.seats[0]:
        advice = table.policy.advice_when_short()
        raise Refusal(f"{kind.name} needs {kind.seats[0]} players. {advice}")
    if not any(seat.human for seat in table.seats):
        raise Refusal("Droids don't play among themselves. Wait for a player to press Join.")
    _purses(table)


def _purses(table: Table) -> list[int]:
    """Each seat's, if any has its own. The rules may have changed since it was given."""
    allowed = table.rules_in_play.options.purses
    if allowed is None or not any(seat.purse for seat in table.seats):
        return []
    purses = [seat.purse or allowed.usual for seat in table.seats]
    for name, purse in zip(table.names, purses, strict=True):
        if not allowed.least <= purse <= allowed.most:
            raise Refusal(
                f"{bold(name)} has {count(purse, allowed.unit)}, and these rules allow "
                f"{allowed.least:,} to {allowed.most:,}. Change that under Set a scene.",
            )
    return purses


def missing(table: Table) -> list[int]:
    """The users who are expected at the table, and have yet to come."""
    invited = table.policy.invited
    return [user for user in invited if table.seat_of(user) is None and user not in table.barred]


def deal(draft: Draft, user: User) -> None:
    require_ready(draft.table, user)
    begin(draft, watching=draft.table.seat_of(user.id))


def begin(draft: Draft, watching: int | None = None) -> None:
    table, rules = draft.table, draft.table.rules_in_play
    table.game, events = rules.kind.start(len(table.seats), None, rules.chosen, _purses(table))
    if table.is_open and rules.table.time_limit:
        table.ends_at = draft.now + rules.table.time_limit * 60
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft, watching)


def join_again(draft: Draft, user: User, old: Table | None) -> None:
    """Join as the character that they played at the last table, if that name is free."""
    table = draft.table
    join(draft, user)
    if (
        old
        and table.policy.follows
        and table.phase == "lobby"
        and (was := old.seat_of(user.id)) is not None
    ):
        seat, before = table.seats[-1], old.seats[was]
        seat.purse = before.purse if lobby.purse_unit(old) == lobby.purse_unit(table) else None
        if not any(names.alike(before.character, other.called) for other in table.seats[:-1]):
            seat.character = before.character
