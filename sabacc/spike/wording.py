"""The words of Corellian Spike."""

from typing import ClassVar

from sabacc.betting.wording import BettingWording
from sabacc.sentences import Plural, Sentence
from sabacc.spike.hands import SpikeWorth
from sabacc.view import Task


class SpikeWording(BettingWording):
    WORTH = SpikeWorth
    TEXTS: ClassVar = BettingWording.TEXTS | {
        "keep": Plural("{who} keeps their {count} card.", "{who} keeps all {count} cards."),
        "junk": Sentence("{who} junks {cards}."),
        "shift": Sentence("The dice show {dice}. Shift! Every hand is dealt anew."),
        "give-up": Sentence("{who} gives up {cards}."),
        "decided:closer": Sentence("Decided by the total closest to zero."),
        "decided:positive": Sentence("Decided by a positive total beating a negative one."),
        "decided:more": Sentence("Decided by holding more cards."),
        "decided:higher": Sentence("Decided by the higher cards."),
        "decided:positive-sum": Sentence("Decided by the higher sum of positive cards."),
        "decided:positive-card": Sentence("Decided by the highest positive card."),
        "decided:prime": Sentence("Decided by +10, -10 and 0 being the best hand."),
        "decided:named": Sentence("Decided by {hand} being the highest-ranked hand."),
        "decided:lower": Sentence("Decided by the lower {hand}."),
    }
    OFFERS: ClassVar = BettingWording.OFFERS | {
        "draw": Sentence("Draw"),
        "draw:fee": Sentence("Draw (pay {cost})"),
        "take": Sentence("Take {card}"),
        "take:fee": Sentence("Take {card} (pay {cost})"),
        "discard": Sentence("Discard {card}"),
        "keep": Sentence("Keep all"),
        "draw:gain": Sentence("Gain"),
        "draw:gain:fee": Sentence("Gain (pay {cost})"),
        "replace": Sentence("Gain, discarding"),
        "replace:fee": Sentence("Gain (pay {cost}), discarding"),
        "swap": Sentence("Swap for {card}"),
        "swap:fee": Sentence("Swap for {card} (pay {cost})"),
        "junk": Sentence("Junk"),
    }
    PREVIEWS: ClassVar = BettingWording.PREVIEWS | {
        "draw": Sentence("an unseen card, then discard one if you like"),
        "take": Sentence("total {total}, then discard one if you like"),
        "draw:gain": Sentence("an unseen card, to keep"),
        "junk": Sentence("Show your cards and sit this hand out"),
    }
    MOVES: ClassVar = BettingWording.MOVES | {
        "replace": Sentence("Gain, discarding {picks}"),
        "replace:fee": Sentence("Gain (pay {cost}), discarding {picks}"),
        "swap": Sentence("Swap for {card} {picks}"),
        "swap:fee": Sentence("Swap for {card} (pay {cost}) {picks}"),
    }
    ACTIONS: ClassVar = BettingWording.ACTIONS | {"junk": Sentence("junked")}
    TASKS: ClassVar = BettingWording.TASKS | {
        "discard": Task(
            Sentence("keep or discard"),
            Sentence("to keep or discard"),
            Sentence("{name} to keep or discard"),
        )
    }


WORDING = SpikeWording()
