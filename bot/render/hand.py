"""A player's own cards: the panel that they play from, and the DM."""

from dataclasses import replace

from bot.render import ids, offers, scenes
from bot.render.screen import Button, Colour, Embed, Row, Screen, in_rows, sections
from bot.render.table import facts, holdings, my_hand, rebuy_button, turn_line
from bot.render.text import countdown, dotted, escaped, paragraphs
from bot.tables.table import Table
from sabacc import View
from sabacc.advice import Advice
from sabacc.view import Hand, with_names
from sabacc.words import listed


def panel(table: Table, view: View, notice: str = "") -> Screen:
    """It says nothing of other players' turns, so that they cost it no edits."""
    assert view.seat is not None
    seat, shown = table.seats[view.seat], view.seats[view.seat]
    if not table.live or seat.left:
        return Screen(
            notice or ("You have left the table." if table.live else "This table is over.")
        )
    cards = _cards(view.hand) if view.hand else ["You have no cards in this hand."]
    kit = ("Yours to play", view.hand.notes if view.hand else ())
    rows: tuple[Row, ...] = ()
    broke = table.match.may_rebuy(view.seat)
    extras = [rebuy_button(table)] if broke else _standing_order(table, view)
    if broke:
        cards.append("You are out of credits. Rebuy to play on.")
        parts = sections()
    elif table.phase == "paused":
        parts = sections(kit, ("Paused", [turn_line(table, view)]))
    elif not view.offers:
        cards.append(_meanwhile(view))
        parts = sections(kit)
    else:
        previews = [
            f"{offer.label} → {offer.preview}"
            for offer in view.offers
            if offer.preview and offer.verb not in ("bet", "fold")
        ]
        clock = f"Time is up {countdown(seat.deadline)}" if seat.deadline else "Take your time."
        parts = sections(
            ("The table", [*facts(view), f"You have {holdings(view, shown)}"]),
            kit,
            (f"Your move: {view.task}", [*previews, clock]),
        )
        rows = offers.private_rows(table, view.seat, view.offers)
        if table.hints:
            extras.append(Button("Hint", ids.make("hint", table.id, view.seat, seat.prompt)))
    if not rows:  # A panel stops updating when its token lapses.
        extras.append(my_hand(table, "Refresh"))
    embed = replace(_embed(view, paragraphs(cards)), sections=parts)
    return Screen(notice, (embed,), (*rows, *in_rows(extras)))


def hint_line(table: Table, view: View, advice: Advice) -> str:
    move = advice.move
    offer = next(offer for offer in view.offers if offer.key == move.key)
    label = offer.label if move.amount is None else f"{offer.preview} {move.amount:,}"
    if offer.pick:
        label += ": " + listed(c.label for c in offer.pick.choices if c.key in move.picks)
    names = [escaped(name) for name in table.names]
    return f"💡 **{with_names(label, names)}.** {advice.reason}"


def _meanwhile(view: View) -> str:
    assert view.seat is not None
    if not view.seats[view.seat].in_match:
        return "You are out of this match."
    if view.standing_order and view.standing_order.active:
        return f"Your order: {view.standing_order.label.lower()}."
    return "Your moves will appear here."


def _standing_order(table: Table, view: View) -> list[Button]:
    order = view.standing_order
    if order is None:
        return []
    if order.active:
        return [Button("Ask me each turn", ids.make("order", table.id, view.deal, "off"))]
    return [Button(order.label, ids.make("order", table.id, view.deal, "on"))]


def letter(table: Table, view: View) -> Screen:
    """The DM."""
    assert view.hand is not None
    link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    text = paragraphs(_cards(view.hand), f"[Go to the table]({link})")
    footer = dotted(table.rules.kind.name, "/sabacc dms turns these off")
    return Screen(embeds=(_embed(view, text, footer),), rows=((my_hand(table, "Play"),),))


def _embed(view: View, text: str, footer: str = "") -> Embed:
    return Embed(
        dotted("Your hand", view.title), text, Colour.HAND, footer, figure=scenes.of_hand(view.hand)
    )


def _cards(hand: Hand) -> list[str]:
    cards = (f"**{card.label}**" + scenes.remark(hand, at) for at, card in enumerate(hand.cards))
    return [dotted(*cards), hand.worth[:1].upper() + hand.worth[1:]]
