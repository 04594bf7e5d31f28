"""The rules of Coruscant Shift. Every example is ranked by the code that scores play."""

from sabacc.betting import guide as betting
from sabacc.cards import spread
from sabacc.coruscant import hands
from sabacc.coruscant.hands import DECK, HAND, Target
from sabacc.coruscant.options import CoruscantOptions
from sabacc.guide import Page

GOAL = "Lock in cards that add up to the number on the gold die."

_TARGET = Target(5, "triangle")
_EXAMPLES = ("+5t 0", "+8t -3c", "+3c +2s", "+7t -1t", "+10c -2s")


def guide(options: CoruscantOptions) -> list[Page]:
    bets = " Then comes a round of betting." if options.betting else ""
    entries = (
        ("The deck", f"{len(DECK)} cards from -10 to +10. A Sylop is 0, and counts as every suit."),
        (
            "The dice",
            f"You get {HAND} cards. The gold die sets the target, and the silver the suit.",
        ),
        ("Lock", f"Everyone secretly locks 1 to {HAND} cards.{bets}"),
        ("The shift", f"Your other cards are replaced.{bets}"),
        ("Add", "Add any of the new cards to those that you locked, or none."),
        (
            "The showdown",
            "Closest to the target wins, then most in suit, then the higher blind draw.",
        ),
        betting.match_entry(options),
    )
    examples = {
        spread(cards): (hands.score(cards, _TARGET), str(hands.worth(cards, _TARGET)))
        for cards in map(hands.read, _EXAMPLES)
    }
    ranking = betting.ranking_page(examples, f"With a target of {_TARGET}, from best to worst.")
    return [Page("How to play", entries, GOAL), ranking, *betting.pages(options)]
