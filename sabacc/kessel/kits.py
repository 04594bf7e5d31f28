"""What the game is played with: two decks, or a pair of dice. A die's face is a card too."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from sabacc.cards import Card, card
from sabacc.chance import Chance
from sabacc.piles import Piles

# The values of the two special cards, as on the eight-sided die.
IMPOSTER, SYLOP = 7, 8
SIDES = (0, 1)

_NAMES = {IMPOSTER: "Imposter", SYLOP: "Sylop"}


@dataclass(frozen=True, eq=False)
class Kit(ABC):
    sides: tuple[str, str]
    faces: tuple[tuple[Card, ...], ...]  # by side: a deck, or the faces of a die
    draw_word: str
    token_word: str
    token_pool: tuple[str, ...] | None  # None for all of them
    tokens_each: int
    open_tokens: bool  # declared to everyone, and limited to one a round
    can_throw_back: bool  # what was taken from a discard pile

    @abstractmethod
    def set_out(self, side: int, chance: Chance) -> Piles: ...

    @abstractmethod
    def draw(self, piles: Piles, side: int, chance: Chance) -> Card: ...


class Cards(Kit):
    def set_out(self, side: int, chance: Chance) -> Piles:
        return Piles.shuffled(self.faces[side], chance)

    def draw(self, piles: Piles, side: int, chance: Chance) -> Card:
        return piles.deal(chance)


class Dice(Kit):
    def set_out(self, side: int, chance: Chance) -> Piles:
        return Piles()

    def draw(self, piles: Piles, side: int, chance: Chance) -> Card:
        return self.faces[side][chance.roll(len(self.faces[side])) - 1]


def _faces(side: str, suit: str, values: list[int]) -> tuple[Card, ...]:
    return tuple(card(suit, value, f"{side} {_NAMES.get(value, value)}") for value in values)


def _dice(size: int, *more_tokens: str) -> Dice:
    sides, values = ("Left", "Right"), list(range(1, size + 1))
    tokens = "general-tariff", "target-tariff", "free-draw", "direct-transaction", "cook-the-books"
    return Dice(
        sides=sides,
        faces=tuple(_faces(side, f"{side.lower()}-d{size}", values) for side in sides),
        draw_word="Re-roll",
        token_word="ability",
        token_pool=(*tokens, *more_tokens),
        tokens_each=2,
        open_tokens=True,
        can_throw_back=False,
    )


_DECK = [*range(1, IMPOSTER + 1)] * 3 + [SYLOP]

CARDS = Cards(
    sides=("Sand", "Blood"),
    faces=(_faces("Sand", "sand", _DECK), _faces("Blood", "blood", _DECK)),
    draw_word="Draw",
    token_word="shift token",
    token_pool=None,
    tokens_each=3,
    open_tokens=False,
    can_throw_back=True,
)
D6 = _dice(6)
D8 = _dice(8, "sylop-six")
