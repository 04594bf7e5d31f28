"""What a player may lock."""

from sabacc.cards import Card, total
from sabacc.coruscant.hands import Target, score_of
from sabacc.coruscant.wording import WORDING
from sabacc.decks import SYLOP
from sabacc.moves import Choice, Offer, Pick

KEYS = "01234"  # of the free cards, in order


def selections(locked: list[Card], free: list[Card], target: Target) -> tuple[Offer, ...]:
    points, suited, (number, suit), choices = total(locked), target.suits(locked), target, []
    for at, card in enumerate(free):
        after = score_of(points + card.value, suited + (card.suit == suit or card is SYLOP), number)
        choices.append(Choice(KEYS[at], WORDING, card, after.worth))
    pick = Pick(tuple(choices), 1, len(free))
    if not locked:
        return (Offer("lock", "choose", WORDING, pick=pick),)
    stand = Offer("stand", "stand", WORDING, after=score_of(points, suited, number).worth)
    return Offer("lock", "choose", WORDING, "add", pick=pick), stand
