"""The words of Coruscant Shift."""

from typing import ClassVar

from sabacc.betting.wording import BettingWording
from sabacc.coruscant.hands import CoruscantWorth, Target
from sabacc.events import Event
from sabacc.moves import Choice
from sabacc.sentences import Plural, Sentence, Text
from sabacc.view import Hand, Task, View


class CoruscantWording(BettingWording):
    WORTH = CoruscantWorth
    TEXTS: ClassVar = BettingWording.TEXTS | {
        "ready": Sentence("{who} has chosen."),
        "shift": Sentence("Shift! Every card not locked is replaced."),
        "locked": Plural("{who} keeps {count} card.", "{who} keeps {count} cards."),
        "decided:closer": Sentence("Decided by the total closest to the target."),
        "decided:suit": Sentence("Decided by more cards of the target suit."),
    }
    TITLES: ClassVar = BettingWording.TITLES | {
        "roll": Sentence("Dice · Hand {deal}"),
        "shift": Sentence("Shift! · Hand {deal}"),
    }
    # Translators (each): A move, on a short button. It can be typed, so no two may be alike.
    OFFERS: ClassVar = BettingWording.OFFERS | {
        # Translators: to lock a card is to keep it through the shift.
        "lock": Sentence("Lock 1 to 5 cards"),
        "lock:add": Sentence("Add new cards"),
        "stand": Sentence("Add none"),
    }
    # Translators (each): A move with its amount or its chosen cards, as a command.
    MOVES: ClassVar = BettingWording.MOVES | {
        "lock": Sentence("Lock {picks}"),
        "lock:add": Sentence("Add {picks}"),
    }
    # Translators (each): A task: as a command; beside a name ("has to…"); with {name}.
    TASKS: ClassVar = BettingWording.TASKS | {
        "lock": Task(
            Sentence("lock cards"),
            Sentence("to lock cards"),
            Plural("{name} to lock cards", "{name} to lock cards"),
        ),
        "add": Task(
            Sentence("add cards"),
            Sentence("to add cards"),
            Plural("{name} to add cards", "{name} to add cards"),
        ),
    }
    NO_WORTH: ClassVar[Text] = Sentence("nothing locked yet")
    # Translators: in brackets after one card or several
    KEPT: ClassVar[Text] = Sentence("locked")

    def text(self, event: Event) -> Text:
        if event.kind == "roll":
            return Sentence("The target is {target}.", target=Target(event.amount, event.how).words)
        return super().text(event)

    def choice_preview(self, choice: Choice) -> Text:
        # Translators: beside a card in a menu: the hand's worth if only this card is picked
        return Sentence("Picking only this: {worth}", worth=super().choice_preview(choice))

    def worth(self, hand: Hand) -> Text:
        worth = super().worth(hand)
        # Translators: the worth of the locked cards alone
        return Sentence("locked: {worth}", worth=worth) if hand.kept < len(hand.cards) else worth

    def round(self, view: View) -> Text:
        return Sentence("Before the shift") if view.round == 1 else Sentence("After the shift")

    def effects(self, view: View) -> tuple[Text, ...]:
        if not isinstance(view.in_force, Target):
            return ()
        # Translators: a noun. {target} is such as "+5, in circles ●".
        return (Sentence("Target {target}", target=view.in_force.words),)


WORDING = CoruscantWording()
