"""The decks of signed cards, from -10 to +10."""

from sabacc.cards import Card, card

SUIT_MARKS = {"circle": "●", "square": "■", "triangle": "▲"}
_MARKS = SUIT_MARKS | {"spade": "♠", "club": "♣", "heart": "♥", "diamond": "♦"}

SYLOP = card("sylop", 0, "Sylop (0)")
JOKER = card("joker", 0, "Joker (0)")


def _run(sign: int, *suits: str) -> tuple[Card, ...]:
    values = [sign * face for face in range(1, 11)]
    return tuple(card(suit, v, f"{v:+}{_MARKS[suit]}") for suit in suits for v in values)


DECKS = {
    "sabacc": (*_run(+1, *SUIT_MARKS), *_run(-1, *SUIT_MARKS), SYLOP, SYLOP),
    "standard": (*_run(+1, "spade", "club"), *_run(-1, "heart", "diamond"), JOKER, JOKER),
    "double": (
        *_run(+1, "spade", "club", "spade"),
        *_run(-1, "heart", "diamond", "heart"),
        JOKER,
        JOKER,
    ),
}
