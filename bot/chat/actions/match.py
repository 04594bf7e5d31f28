"""Playing a match."""

import asyncio

import sabacc
from bot.chat import wire
from bot.chat.actions.router import answer, at_table, number
from bot.chat.visit import Visit
from bot.render.hand import hint_line
from bot.render.offers import amount_form
from bot.tables import hosting, turns
from bot.tables.refusal import Refusal, Stale
from bot.tables.typed import read_bet
from sabacc import Move


@at_table("hand")
async def _hand(visit: Visit, _button: str = "") -> None:
    await visit.show_hand()


@at_table("move")
async def _move(visit: Visit, seat: str, prompt: str, key: str, amount: str | None = None) -> None:
    move = Move(key, wire.answers(visit.interaction), None if amount is None else number(amount))
    asked = number(seat), number(prompt)
    offer = turns.offer_for(visit.table, visit.user, asked, key)
    await visit.change(turns.click, asked, move)
    await visit.show_move(drew=offer.verb == "draw")


@at_table("open")
async def _open_choice(visit: Visit, seat: str, prompt: str, key: str) -> None:
    turns.offer_for(visit.table, visit.user, (number(seat), number(prompt)), key)
    await visit.show_hand()


@at_table("amount")
async def _ask_amount(visit: Visit, seat: str, prompt: str, key: str) -> None:
    offer = turns.offer_for(visit.table, visit.user, (number(seat), number(prompt)), key)
    if offer.amount is None:
        raise Stale
    await visit.reply.ask(amount_form(visit.table, number(seat), offer))


@at_table("typed")
async def _typed_amount(visit: Visit, seat: str, prompt: str, key: str) -> None:
    asked = number(seat), number(prompt)
    offer = turns.offer_for(visit.table, visit.user, asked, key)
    try:
        move = read_bet(answer(visit), [offer])
    except Refusal as refusal:
        raise Stale(refusal.text) from None
    await visit.change(turns.click, asked, move)
    await visit.show_move()


@at_table("hint")
async def _hint(visit: Visit, seat: str, prompt: str) -> None:
    asked = number(seat), number(prompt)
    view = visit.publisher.session.view(turns.on_turn(visit.table, visit.user, asked))
    if not visit.table.hints:
        raise Refusal("Hints are off at this table.")
    advice = await asyncio.to_thread(sabacc.droid("hard").advise, view)
    turns.on_turn(visit.table, visit.user, asked)  # The turn may have passed meanwhile.
    await visit.show_hand(hint_line(visit.table, view, advice))


@at_table("back")
async def _back(visit: Visit) -> None:
    visit.table.require_live()
    visit.table.require_seat(visit.user)
    if visit.table.phase == "paused" and visit.table.reason == "away":
        raise Refusal("The table is waiting for someone who is still in the match.")
    await visit.show_table()


@at_table("resume")
async def _resume(visit: Visit) -> None:
    await visit.change(hosting.resume)
    await visit.show_table()


@at_table("order")
async def _standing_order(visit: Visit, deal: str, active: str) -> None:
    await visit.change(turns.standing_order, number(deal), active == "on")
    await visit.show_hand()
