"""A first hand of Corellian Spike. The coach speaks of the cards that the learner really has."""

from collections.abc import Sequence

from sabacc.advice import Advice
from sabacc.cards import total
from sabacc.events import Event
from sabacc.lesson import LEARNER, Lesson
from sabacc.moves import Move
from sabacc.sentences import Sentence, Text
from sabacc.spike.game import Spike
from sabacc.spike.options import ROUNDS, SpikeOptions
from sabacc.view import View
from sabacc.words import joined, signed

_CARDS = (
    *("square:6", "triangle:-10"),  # the rival's
    *("circle:9", "square:-2"),  # the learner's
    "triangle:7",  # turned up
    "triangle:3",  # drawn
    *("circle:5", "square:-4"),  # the rival's, after the shift
    *("square:8", "circle:-3"),  # the learner's
    "triangle:-5",  # turned up, to make zero
    *("circle:-7", "square:2", "circle:-1"),  # for a learner who goes their own way
)


def _rival(view: View) -> Move | None:
    """It bets once, calls anything, and stands."""
    if view.phase != "bet":
        return None
    stay = view.offers[0]
    return Move("bet", amount=2) if view.round == 2 and not stay.cost else Move(stay.key)


def _coach(view: View, news: Sequence[Event]) -> Advice:
    assert view.hand is not None
    points, kinds = total(view.hand.cards), {event.kind for event in news}
    teach = {"bet": _betting, "draw": _drawing, "discard": _discarding}[view.phase]
    advice = teach(view, points)
    opening: Text = ""
    if "shift" in kinds:
        opening = Sentence("Two dice end each round. Doubles are a shift: new cards for all.")
    elif "roll" in kinds and view.round == ROUNDS:
        opening = Sentence("Last round.")
    return Advice(advice.move, joined(" ", [opening, advice.reason]))


def _betting(view: View, points: int) -> Advice:
    stay, bet = view.offers[0], next((o.amount for o in view.offers if o.key == "bet"), None)
    if view.round == 1:
        why = Sentence(
            "Get your cards' total, now {total}, close to zero. "
            "Each of three rounds opens with betting. A check is free."
        )
    elif stay.cost:
        why = Sentence("The droid has bet. Call to match it, raise it, or fold and lose the pot.")
    elif abs(points) <= 1 and bet and bet.usual:
        why = Sentence("Your hand is hard to beat, so bet. The droid must pay or fold.")
        return Advice(Move("bet", amount=bet.usual[-1]), why)
    else:
        why = Sentence("A total of {total} is not worth a bet.")
    return Advice(Move(stay.key), why.filled(total=signed(points)))


def _drawing(view: View, points: int) -> Advice:
    if abs(points) <= 1:
        return Advice(Move("stand"), Sentence("Stand to keep a good hand as it is."))
    take = next(offer for offer in view.offers if offer.key == "take")
    assert take.card is not None
    assert take.total is not None
    if abs(take.total) <= 1:
        key, why = "take", Sentence("The discard, {card}, would bring your total to {total}.")
    else:
        key = "draw"
        why = Sentence(
            "Draw an unseen card, take the discard, or stand. "
            "{card} would make {total}, so try your luck."
        )
    return Advice(Move(key), why.filled(card=take.card.words, total=signed(take.total)))


def _discarding(view: View, points: int) -> Advice:
    assert view.hand is not None
    left = {"keep": points}
    left |= {f"discard:{at}": points - card.value for at, card in enumerate(view.hand.cards)}
    best = min(left, key=lambda key: (abs(left[key]), left[key] < 0))
    if best == "keep" and not points:
        return Advice(Move(best), Sentence("Exactly zero is called Sabacc, and nothing beats it."))
    why = Sentence("Now you may discard one card. Each button shows the total left.")
    return Advice(Move(best), why)


def _moral(ending: Event) -> Text:
    if not ending.hands:
        return Sentence("You folded, so the droid takes the pot without showing its cards.")
    if LEARNER in ending.seats:
        return Sentence("Whoever ends closest to zero takes the pot. That is you!")
    return Sentence("Whoever ends closest to zero takes the pot. This time, that is the droid.")


LESSON = Lesson(Spike, SpikeOptions(hands=1), _CARDS, (4, 4, 2, 5, 6, 1), _rival, _coach, _moral)
