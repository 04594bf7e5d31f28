"""What the awaited player may do with their cards."""

from functools import cache, lru_cache

from sabacc.betting.state import DrawMatch
from sabacc.cards import Card, total
from sabacc.moves import Choice, Offer, Pick
from sabacc.ranking import Worth
from sabacc.traditional import hands
from sabacc.traditional.options import TraditionalOptions
from sabacc.traditional.wording import WORDING

_DRAW = Offer("draw", "draw", WORDING)


@cache
def calls(last: bool) -> tuple[Offer, ...]:
    stand = Offer("stand", "stand", WORDING, "last" if last else "play-on")
    return stand, Offer("call-hand", "choose", WORDING)


def actions(
    match: DrawMatch, options: TraditionalOptions, cards: list[Card], free: list[Card]
) -> tuple[Offer, ...]:
    found = []
    if not match.fresh and match.piles.drawable:
        if len(cards) < hands.MOST_CARDS:
            found.append(_DRAW)
        if free:
            points = total(cards)
            trades = [
                Choice(str(at), WORDING, card, None, points - card.value)
                for at, card in enumerate(free)
            ]
            found.append(Offer("trade", "discard", WORDING, pick=Pick(tuple(trades))))
    how = "drawn" if match.fresh else ""
    found.append(_stand(how, hands.of_cards(cards, options).worth))
    if free:
        choices = tuple([Choice(str(at), WORDING, card) for at, card in enumerate(free)])
        found.append(Offer("protect", "choose", WORDING, how, pick=Pick(choices)))
    return tuple(found)


@lru_cache(maxsize=512)
def _stand(how: str, after: Worth) -> Offer:
    return Offer("stand", "stand", WORDING, how, after=after)
