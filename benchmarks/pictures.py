"""What a picture costs once its sprites are cached, and what a new sprite costs.

python -m benchmarks.pictures
"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median

from bot.art import png, worded
from bot.art.lettering import legend
from bot.art.sprites import sprite
from bot.screens.picture import Back, Line, Picture, Slot
from sabacc.cards import Card, Die
from sabacc.decks import DECKS
from sabacc.kessel.kits import CARDS
from sabacc.sentences import ENGLISH
from sabacc.traditional.hands import DECK as TRADITIONAL


def pictures() -> dict[str, Picture]:
    random, deck = Random(1), DECKS["sabacc"]
    sand, blood = CARDS.faces.values()

    def hand(count: int) -> Picture:
        cards = random.sample(deck, count)
        slots = tuple(Slot(card, new=n == 1) for n, card in enumerate(cards))
        return Picture("hand", (Line(slots),))

    def showdown(*counts: int) -> Picture:
        hands = [tuple(map(Slot, random.sample(deck, count))) for count in counts]
        return Picture("showdown", tuple(Line(slots, n == 1) for n, slots in enumerate(hands)))

    def kessel_showdown(players: int) -> Picture:
        hands = [(Slot(sand[n - 2]), Slot(blood[7 - n - 1], "Worth 3")) for n in range(players)]
        return Picture("showdown", tuple(Line(slots, n == 1) for n, slots in enumerate(hands)))

    def marked(cards: Sequence[Card], count: int, mark: str) -> Picture:
        *held, plain, drawn = random.sample(cards, count)
        slots = *(Slot(card, mark) for card in held), Slot(plain), Slot(drawn, new=True)
        return Picture("hand", (Line(slots),))

    def traditional_showdown(*counts: int) -> Picture:
        hands = [tuple(map(Slot, random.sample(TRADITIONAL, count))) for count in counts]
        return Picture("showdown", tuple(Line(slots, n == 1) for n, slots in enumerate(hands)))

    target = (
        Slot(Back("sabacc"), "Draw"),
        Slot(Die("-10", "gold"), "Target"),
        Slot(Die("triangle", "silver"), "Suit"),
    )
    two_piles = Slot(Back("sabacc"), "Draw"), Slot(deck[4], "Discard")
    six_piles = (
        *(Slot(Back("sand"), "Sand deck"), Slot(sand[2], "Sand discard")),
        *(Slot(Back("blood"), "Blood deck"), Slot(None, "Blood discard")),
        *(Slot(Die("3"), "Dice"), Slot(Die("5"))),
    )
    roll = tuple(Slot(Die(str(face), "d12"), "Kept") for face in range(7, 13))
    return {
        "hand, 3 cards": hand(3),
        "hand, 10 cards": hand(10),
        "hand, 12 cards": hand(12),
        "piles, 2": Picture("piles", (Line(two_piles),)),
        "piles, 6": Picture("piles", (Line(six_piles),)),
        "dice, 2": Picture("dice", (Line((Slot(Die("2")), Slot(Die("6")))),)),
        "dice, 6": Picture("dice", (Line(roll),)),
        "shift": Picture("shift", (Line((Slot(Die("4")),) * 2),)),
        "showdown, 4 hands": showdown(2, 3, 4, 3),
        "showdown, 4 of 5": showdown(*[5] * 4),
        "showdown, 8 Kessel": kessel_showdown(8),
        "showdown, 8 of 5": showdown(*[5] * 8),
        "showdown, 8 mixed": showdown(3, 5, 12, 2, 4, 7, 5, 3),
        "piles, target dice": Picture("piles", (Line(target),)),
        "hand, 5 with locks": marked(deck, 5, "locked"),
        "traditional, 3": marked(TRADITIONAL, 3, "protected"),
        "traditional, 12": marked(TRADITIONAL, 12, "protected"),
        "traditional, 8 hands": traditional_showdown(3, 5, 12, 2, 4, 7, 5, 3),
        "traditional, whole deck": traditional_showdown(12, 12, 12, 8, 8, 8, 8, 8),
    }


def cpu_ms(work: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) * 1000 / times


def main() -> None:
    for name, picture in pictures().items():
        draw = partial(png.__wrapped__, worded(picture, ENGLISH))
        size = len(draw())
        cost = median(cpu_ms(draw, 20) for _ in range(5))
        print(f"{name:24} {cost:5.2f} ms {size:7,} bytes")
    for width in (42, 116):
        draws = (partial(sprite.__wrapped__, c, legend(c, ENGLISH), width) for c in DECKS["sabacc"])
        costs = [cpu_ms(draw, 1) for draw in draws]
        print(f"{f'new sprite, {width} px':24} {median(costs):5.2f} ms")


if __name__ == "__main__":
    main()
