"""Before the deal: taking seats and agreeing the rules."""

import secrets

from bot.common import names
from bot.common.names import User
from bot.common.refusal import Refusal, Stale
from bot.screens.text import bold
from bot.tables import arrivals, open_table, turns
from bot.tables.draft import Draft
from bot.tables.house_rules import GAMES_ON_OFFER, HouseRules
from bot.tables.seat import Seat
from bot.tables.table import REMOVED, Table
from sabacc.options import is_open_table
from sabacc.sentences import ENGLISH, Plural, Reader, Sentence
from sabacc.wording import amount
from sabacc.words import joined


def new_id() -> str:
    """Random, so that buttons left over from a lost database match nothing later."""
    return secrets.token_hex(8)


def new_table(guild_id: int, channel_id: int, host: User, rules: HouseRules, now: float) -> Table:
    table = Table(new_id(), guild_id, channel_id, host.id, rules, [], now)
    table.seats.append(Seat.of(table.naming(host)))
    return table


def join(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    if table.seat_of(user.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if user.id in table.barred:
        raise Refusal(REMOVED)
    table.policy.require_welcome(user.id)
    user = table.naming(user)
    if table.game and is_open_table(table.game.options):
        open_table.join(draft, user)
        return
    if table.phase != "lobby":
        advice = table.policy.advice_to_latecomers()
        # Translators: {advice} is a whole sentence.
        raise Refusal("The cards are already dealt. {advice}", advice=advice)
    require_room(table)
    table.seats.append(Seat.of(user))
    arrivals.note(table, user.id)
    if not table.policy.starts_itself:
        table.since = draft.now
    _begin_if_all_here(draft)


def _begin_if_all_here(draft: Draft) -> None:
    table = draft.table
    policy, people = table.policy, table.people
    all_here = policy.starts_itself and people == len(policy.invited)
    if all_here and not (policy.break_for or policy.too_few(people)) and len(table.seats) > 1:
        begin(draft)


def stop_waiting_for(draft: Draft, user_id: int) -> None:
    """For a player who has withdrawn or taken a break, and has no seat."""
    table = draft.table
    if table.phase == "lobby":
        table.policy.invited = tuple(other for other in table.policy.invited if other != user_id)
        _begin_if_all_here(draft)


def rename(draft: Draft, user: User) -> None:
    table = draft.table
    table.seats[table.require_seat(user)].rename(table.naming(user))


def require_room(table: Table) -> None:
    kind = table.rules.kind
    # Translators (each): {most} is the most players that the game allows.
    if len(table.seats) >= kind.seats[-1]:
        raise Refusal(
            "The table is full: {game} seats {most}. "
            "Open another in a different channel or a thread.",
            game=kind.title,
            most=kind.seats[-1],
        )


def require_rule_maker(table: Table, user: User) -> None:
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("House rules are fixed at the deal. Change them for the next match.")
    table.policy.require_allows("change rules")
    table.require_host(user, "rules")


def set_rule(draft: Draft, user: User, name: str, text: str, reader: Reader = ENGLISH) -> None:
    table = draft.table
    require_rule_maker(table, user)
    unit = purse_unit(table)
    value = table.rules.control(name).read(text, reader)
    table.rules = table.rules.changed_for(len(table.seats), name, value)
    if name == "variant" and purse_unit(table) != unit:
        for seat in table.seats:
            seat.purse = None
    table.policy.note_rule_change(name)
    game, most, seated = table.rules.kind.title, table.rules.kind.seats[-1], len(table.seats)
    # Translators (each): {most} and {seated} are numbers of players.
    if seated > most:
        raise Refusal(
            "{game} seats {most}, and this table has {seated}.", game=game, most=most, seated=seated
        )
    table.since = draft.now


def choose_game(draft: Draft, user: User, key: str) -> None:
    if key not in GAMES_ON_OFFER:
        raise Stale
    kind, preset, _ = GAMES_ON_OFFER[key]
    set_rule(draft, user, "variant", kind.key)
    if preset:
        set_rule(draft, user, "preset", preset)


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
        needs = Plural("{game} needs {count} player.", "{game} needs {count} players.")
        needs = needs.filled(game=kind.title, count=kind.seats[0])
        raise Refusal(joined(" ", [needs, table.policy.advice_when_short()]))
    if not any(seat.human for seat in table.seats):
        raise Refusal("Droids don't play among themselves. Wait for a player to press Join.")
    _purses(table)


def _purses(table: Table) -> list[int]:
    """Every seat's purse, if any has its own. It is checked here, since the rules can change."""
    allowed = table.rules_in_play.options.purses
    if allowed is None or not any(seat.purse for seat in table.seats):
        return []
    purses = [seat.purse or allowed.usual for seat in table.seats]
    for name, purse in zip(table.names, purses, strict=True):
        if not allowed.least <= purse <= allowed.most:
            # Translators: {purse} is what they start with, such as "50 credits".
            fault = Sentence(
                "{who} has {purse}, and these rules allow {least} to {most}.",
                who=bold(name),
                purse=amount(allowed.unit, purse),
                least=allowed.least,
                most=allowed.most,
            )
            raise Refusal(joined(" ", [fault, table.policy.purse_advice]))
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
    if key := table.policy.duplicate_key():
        table.game, events = rules.kind.start_duplicate(len(table.seats), key, rules.chosen)
    else:
        table.game, events = rules.kind.start(len(table.seats), None, rules.chosen, _purses(table))
    if table.policy.ends_at_knock_out:
        table.match.end_at_first_knock_out()
    if table.is_open and rules.table.time_limit:
        table.ends_at = draft.now + rules.table.time_limit * 60
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft, watching)


def join_again(draft: Draft, user: User, old: Table | None) -> None:
    """Join as the character that they played at the last table, if that name is free."""
    table = draft.table
    join(draft, user)
    was = old.seat_of(user.id) if old and table.policy.follows else None
    if old and was is not None and table.phase == "lobby":
        seat, before = table.seats[-1], old.seats[was]
        seat.purse = before.purse if purse_unit(old) == purse_unit(table) else None
        if not any(names.alike(before.character, other.called) for other in table.seats[:-1]):
            seat.character = before.character
