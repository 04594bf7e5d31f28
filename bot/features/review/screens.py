"""The page of a review, and the button that opens it."""

from bot.features.review.reviews import Review, lone_player
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, sections
from bot.screens.text import dotted, strong, unbroken
from bot.tables.screens import seats
from bot.tables.screens.extras import AFTER_A_MATCH
from bot.tables.screens.own_view import cards_line
from bot.tables.table import Table
from sabacc import Move, View
from sabacc.notation import move_words
from sabacc.review import Mistake
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import laid_out, listed

_REVIEW = Sentence("Review")


def page(review: Review) -> Screen:
    if review.mistakes:
        verdict: Text = Plural(
            "One decision is worth a second look.",
            "{count} decisions are worth a second look.",
            count=len(review.mistakes),
        )
    else:
        verdict = Sentence(
            "Nothing to fault. Wherever it mattered, you played much as the hard droid would have."
        )
    parts = sections(*(_part(review.table, mistake) for mistake in review.mistakes))
    title = dotted(review.table.rules.kind.title, _REVIEW)
    return Screen(embeds=(Embed(title, verdict, Colour.HAND, _scope(review), parts),))


def _scope(review: Review) -> Text:
    if review.judged < review.made:
        return Plural(
            "Your last decision, judged by what you could know then.",
            "Your last {count} decisions, judged by what you could know then.",
            count=review.judged,
        )
    return Plural(
        "Your one decision, judged by what you could know then.",
        "Your {count} decisions, judged by what you could know then.",
        count=review.judged,
    )


def _part(table: Table, mistake: Mistake) -> tuple[Text, list[Text]]:
    view, advice = mistake.view, mistake.advice

    def named(move: Move) -> Text:
        return strong(seats.with_escaped_names(_move_words(view, move), table))

    return dotted(view.title, view.stage), [
        Sentence("You held {cards}", cards=cards_line(view.hand)) if view.hand else "",
        dotted(*_faced(view), *seats.effects(view, terse=True)),
        Sentence("You chose {move}.", move=named(mistake.played)),
        Sentence("💡 The hard droid would choose {move}.", move=named(advice.move)),
        advice.reason,
    ]


def _move_words(view: View, move: Move) -> Text:
    offer = next(offer for offer in view.offers if offer.key == move.key)
    if offer.card and offer.pick:  # Its own words would not say which card goes.
        given = (choice.words for choice in offer.pick.choices if choice.key in move.picks)
        return Sentence("Swap {old} for {card}", old=listed(given), card=offer.card.words)
    return move_words(move, view.offers)


def _faced(view: View) -> list[Text]:
    """What a bet costs, or else the cards that could be taken."""
    assert view.seat is not None
    if view.pot is None:
        stakes: Text = Sentence(
            "You had **{amount}**", amount=seats.holdings(view, view.seats[view.seat])
        )
    else:
        stakes = laid_out("{} **{}**", *view.counters[0])
    if view.phase == "bet":
        owed = view.offers[0].cost
        faced: Text = Sentence("**{amount}** to call", amount=owed) if owed else ""
        return [unbroken(stakes), unbroken(faced)]
    cards = [unbroken(strong(o.card.words)) for o in view.offers if o.card and o.verb == "draw"]
    return [unbroken(stakes), Sentence("Face up: {cards}", cards=listed(cards)) if cards else ""]


def _button(table: Table) -> list[Button]:
    moved = any(seat.user_id and seat.prompt for seat in table.seats)
    return [Button(_REVIEW, ids.make("review", table.id))] if moved and lone_player(table) else []


AFTER_A_MATCH.append(_button)
