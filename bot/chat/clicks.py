"""What each button, menu and form does. Ids are routed by name, so they outlive restarts."""

from collections.abc import Awaitable, Callable

from bot.chat import wire
from bot.chat.visit import Visit
from bot.render import ids
from bot.render.lobby import house_rules, one_rule, rule_form
from bot.render.offers import amount_form
from bot.tables import hosting, lobby, turns
from bot.tables.refusal import Refusal, Stale
from bot.tables.typed import read_bet, whole_number
from sabacc import Move

Handler = Callable[..., Awaitable[None]]

_AT_TABLE: dict[str, Handler] = {}


def _on(action: str) -> Callable[[Handler], Handler]:
    return lambda handler: _AT_TABLE.setdefault(action, handler)


async def route(visit: Visit, custom_id: str) -> None:
    click = ids.read(custom_id)
    if click and click.action == "again":
        await _play_again(visit, click.subject)
        return
    if click is None or click.action not in _AT_TABLE:
        raise Stale
    handler = _AT_TABLE[click.action]
    visit.go_to(click.subject)
    if not _takes(handler, len(click.args)):
        raise Stale
    await visit.show_up()
    await handler(visit, *click.args)


def _takes(handler: Handler, arguments: int) -> bool:
    most = handler.__code__.co_argcount - 1
    return most - len(handler.__defaults__ or ()) <= arguments <= most


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise Stale
    return number


def _answer(visit: Visit) -> str:
    answers = wire.answers(visit.interaction)
    if len(answers) != 1:
        raise Stale
    return answers[0]


# The lobby.


@_on("join")
async def _join(visit: Visit) -> None:
    await visit.change(lobby.join)
    await visit.show_table()


@_on("leave")
async def _leave(visit: Visit) -> None:
    if visit.table.live and visit.table.phase != "lobby":
        raise Refusal("The cards are already dealt. To give up your seat, use `/sabacc leave`.")
    await visit.change(hosting.leave)
    await visit.show_table()


@_on("deal")
async def _deal(visit: Visit) -> None:
    visit.require_channel()
    await visit.change(lobby.deal)
    await visit.show_table()


@_on("house")
async def _list_rules(visit: Visit) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.privately(house_rules(visit.table))


@_on("rule")
async def _pick_rule(visit: Visit, _menu: str) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.privately(one_rule(visit.table, visit.table.rules.control(_answer(visit))))


@_on("ask")
async def _ask_number(visit: Visit, name: str) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.ask(rule_form(visit.table, visit.table.rules.control(name)))


@_on("set")
async def _set_rule(visit: Visit, name: str) -> None:
    await visit.change(lobby.set_rule, name, _answer(visit))
    await visit.reply.privately(house_rules(visit.table))


# The match.


@_on("hand")
async def _hand(visit: Visit) -> None:
    await visit.show_hand()


@_on("move")
async def _move(visit: Visit, seat: str, prompt: str, key: str, amount: str | None = None) -> None:
    move = Move(key, wire.answers(visit.interaction), None if amount is None else _number(amount))
    await visit.change(turns.click, (_number(seat), _number(prompt)), move)
    await visit.show_move()


@_on("open")
async def _open_choice(visit: Visit, seat: str, prompt: str, key: str) -> None:
    turns.offer_for(visit.table, visit.user, (_number(seat), _number(prompt)), key)
    await visit.show_hand()


@_on("amount")
async def _ask_amount(visit: Visit, seat: str, prompt: str, key: str) -> None:
    offer = turns.offer_for(visit.table, visit.user, (_number(seat), _number(prompt)), key)
    if offer.amount is None:
        raise Stale
    await visit.reply.ask(amount_form(visit.table, _number(seat), offer))


@_on("typed")
async def _typed_amount(visit: Visit, seat: str, prompt: str, key: str) -> None:
    asked = _number(seat), _number(prompt)
    offer = turns.offer_for(visit.table, visit.user, asked, key)
    try:
        move = read_bet(_answer(visit), [offer])
    except Refusal as refusal:
        raise Stale(refusal.text) from None
    await visit.change(turns.click, asked, move)
    await visit.show_move()


@_on("back")
async def _back(visit: Visit) -> None:
    visit.table.require_live()
    visit.table.require_seat(visit.user)
    if visit.table.phase == "paused" and visit.table.reason == "away":
        await visit.change(turns.come_back)
    await visit.show_table()


@_on("resume")
async def _resume(visit: Visit) -> None:
    await visit.change(hosting.resume)
    await visit.show_table()


async def _play_again(visit: Visit, table_id: str) -> None:
    """The first to press it hosts the next table, and the others join that."""
    old = await visit.cantina.tables.recall(table_id)
    if old is None or old.live or old.channel_id != visit.interaction.channel_id:
        raise Refusal("That table is long gone. Open another with `/sabacc start`.")
    current = visit.cantina.tables.in_channel(old.channel_id)
    if current and current.table.phase == "lobby":
        visit.go_to(current.table.id)
        await visit.change(lobby.join)
        await visit.reply.say("You have a seat at the new table.")
    else:
        await visit.open_table(old.rules)
