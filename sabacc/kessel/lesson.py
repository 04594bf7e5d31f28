"""A first round of Kessel Sabacc. The coach speaks of the cards that the learner really has."""

from collections.abc import Sequence

from sabacc.advice import Advice
from sabacc.events import Event
from sabacc.kessel import hands
from sabacc.kessel.game import Kessel
from sabacc.kessel.kits import IMPOSTER, SYLOP
from sabacc.kessel.options import CardOptions
from sabacc.lesson import LEARNER, RIVAL, Lesson
from sabacc.moves import Move, Offer
from sabacc.ranking import Score
from sabacc.sentences import Sentence, Text
from sabacc.view import View
from sabacc.words import joined

_CARDS = (
    *("sand:2", "blood:6"),  # the learner's
    *(f"sand:{IMPOSTER}", "blood:2"),  # the rival's, who throws away what the learner needs
    *("sand:4", "blood:5"),  # turned up
    *("blood:3", "blood:4"),  # drawn by the learner, and by the rival
    # For a learner who goes their own way: enough that they never draw an Imposter.
    *("sand:5", f"sand:{SYLOP}", "sand:1", "blood:1", "blood:6"),
)
_TOKENS = (
    (LEARNER, Move("tokens", ("free-draw", "refund", "target-tariff"))),
    (RIVAL, Move("tokens", ("general-tariff", "embargo", "immunity"))),
)


def _rival(view: View) -> Move | None:
    """It draws once, plays one token, and stands."""
    if view.phase == "discard":
        return Move("keep-new")
    return {1: Move("draw:1"), 2: Move("token:general-tariff")}.get(view.round)


def _coach(view: View, news: Sequence[Event]) -> Advice:
    advice = _discarding(view) if view.phase == "discard" else _drawing(view)
    hit = any(event.kind == "token" and event.seat == RIVAL for event in news)
    opening = Sentence("The droid has shift tokens too.") if hit else ""
    return Advice(advice.move, joined(" ", [opening, advice.reason]))


def _values(view: View) -> list[int]:
    """The Sand and the Blood card that were held before any draw."""
    assert view.hand is not None
    return [card.value for at, card in enumerate(view.hand.cards) if at != view.hand.fresh]


def _score(view: View, taking: Offer | None = None) -> Score:
    """Of the hand as it is, or with an offer's card in place of the one from that deck."""
    values = _values(view)
    if taking and taking.card and taking.side is not None:
        values[taking.side] = taking.card.value
    return hands.score(tuple(values), hands.Effects())


def _drawing(view: View) -> Advice:
    takes = [offer for offer in view.offers if offer.card]
    if _score(view).key[0] != hands.NO_PAIR:
        why = Sentence("A pair is called Sabacc, and standing is free.")
        last = Sentence("This is the last of three turns.") if view.round == view.rounds else ""
        return Advice(Move("stand"), joined(" ", [why, last]))
    if not takes:
        why = Sentence("With no chip to pay for a card, you can only stand.")
        return Advice(Move("stand"), why)
    best = max(takes, key=lambda offer: _score(view, offer))
    assert best.card is not None
    if _score(view, best).key[0] == hands.NO_PAIR:
        if view.round == 1:
            why = Sentence(
                "You hold a Sand card and a Blood card, and want a pair: the lower, the better. "
                "A new card costs one chip, so replace your higher one."
            )
        else:
            why = Sentence("No discard makes a pair, so try the deck of your higher card.")
        values = _values(view)
        return Advice(Move(f"draw:{values.index(max(values))}"), why)
    if any(offer.token == "free-draw" for offer in view.offers):
        why = Sentence(
            "The discarded {card} would make a pair. But first, a shift token: "
            "each bends a rule, once a match, and this one saves you the chip.",
            card=best.card.words,
        )
        return Advice(Move("token:free-draw"), why)
    why = Sentence("You can take a face-up card too: {card} pairs.", card=best.card.words)
    return Advice(Move(best.key), why)


def _discarding(view: View) -> Advice:
    new, old = view.offers
    better = _score(view, old) > _score(view)  # `old` throws the drawn card.
    if old.card and old.card.value == SYLOP:
        why = Sentence("A Sylop copies your other card, so it always makes a pair.")
    elif view.round == 1:
        why = Sentence(
            "You keep one card of each deck. Short of a pair, the smaller difference is better."
        )
    else:
        why = Sentence("Each button shows the hand that it leaves you.")
    return Advice(Move((new if better else old).key), why)


def _moral(ending: Event) -> Text:
    won = LEARNER in ending.seats
    verdict = Sentence("You win!") if won else Sentence("The droid wins this one.")
    rules = Sentence(
        "The best hand gets its chips back. One with no pair is taxed its difference. "
        "Dice give an Imposter its value. Last with chips wins."
    )
    return joined(" ", [verdict, rules])


LESSON = Lesson(
    Kessel,
    CardOptions(tokens="choose", max_rounds=1),
    _CARDS,
    (1, 6, 2),  # The first says who starts.
    _rival,
    _coach,
    _moral,
    _TOKENS,
)
