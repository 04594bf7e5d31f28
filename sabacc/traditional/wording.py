"""The words of Traditional Sabacc."""

from typing import ClassVar

from sabacc.betting.wording import BettingWording
from sabacc.moves import Choice
from sabacc.sentences import InContext, Sentence, Text
from sabacc.traditional.hands import TraditionalWorth
from sabacc.view import Task, View


class TraditionalWording(BettingWording):
    WORTH = TraditionalWorth
    TEXTS: ClassVar = BettingWording.TEXTS | {
        # Translators: discards one card, and draws another
        "draw:trade": Sentence("{who} trades a card."),
        "stand:play-on": Sentence("{who} plays on."),
        "protect": Sentence("{who} puts {cards} in the interference field."),
        # Translators: to call the hand is to demand the showdown. Not the poker call.
        "call-hand": Sentence("{who} calls the hand."),
        "shift": Sentence(
            "The dice show {dice}. Shift! Every card outside the interference field is dealt anew."
        ),
        "fine:bomb": Sentence("{who} bombs out and pays {credits} into the sabacc pot."),
        "fine:call": Sentence("{who} called and lost, and pays {credits} into the sabacc pot."),
        # Translators: a tie-break. {worth} is the new hand, such as "total +21".
        "demise": Sentence("Sudden demise: {who} draws {cards}, for {worth}."),
        "unwon:only": Sentence("Nobody wins the pot, which joins the sabacc pot: {credits}."),
        "unwon:main": Sentence("Nobody wins the main pot, which joins the sabacc pot: {credits}."),
        "unwon:side": Sentence("Nobody wins the side pot, which joins the sabacc pot: {credits}."),
        "unwon:numbered": Sentence(
            "Nobody wins side pot {number}, which joins the sabacc pot: {credits}."
        ),
        "decided:array": Sentence("Decided by the Idiot's Array beating every other hand."),
        "decided:empress": Sentence("Decided by the Fairy Empress."),
        "decided:closer": Sentence("Decided by the total closest to 23 or -23."),
        "decided:positive": Sentence("Decided by the positive total."),
        "decided:negative": Sentence("Decided by the negative total."),
        "decided:no-bomb": Sentence("Decided by not bombing out."),
    }
    TITLES: ClassVar = BettingWording.TITLES | {
        "roll:last": Sentence("Dice · Hand {deal}, the last roll"),
        "shift:last": Sentence("Shift! · Hand {deal}, the last roll"),
    }
    # Translators (each): A move, on a short button. It can be typed, so no two may be alike.
    OFFERS: ClassVar = BettingWording.OFFERS | {
        "draw": Sentence("Gain"),
        # Translators: discard one card, and draw another
        "trade": Sentence("Trade"),
        "protect": Sentence("Stand and protect"),
        "protect:drawn": Sentence("Protect"),
        "stand:drawn": Sentence("End turn"),
        "stand:play-on": InContext("not calling the hand", "Play on"),
        "stand:last": InContext("not calling the hand", "Play on"),
        # Translators: demand the showdown. It must differ from the poker Call.
        "call-hand": Sentence("Call the hand"),
    }
    # Translators (each): What a move does, shown with its name.
    PREVIEWS: ClassVar = BettingWording.PREVIEWS | {
        "draw": Sentence("an unseen card, to keep"),
        "stand:play-on": Sentence("unless someone else calls"),
        "stand:last": Sentence("the showdown, with no more rolls, unless someone calls"),
        "call-hand": Sentence("one last roll, then the showdown"),
    }
    # Translators (each): A move with its amount or its chosen cards, as a command.
    MOVES: ClassVar = BettingWording.MOVES | {
        "trade": Sentence("Trade {picks}"),
        "protect": Sentence("Stand and protect {picks}"),
        "protect:drawn": Sentence("Protect {picks}"),
    }
    # Translators (each): A player's last move, under their name in a picture. About 18 letters.
    ACTIONS: ClassVar = BettingWording.ACTIONS | {
        "draw:trade": Sentence("traded"),
        "stand:play-on": Sentence("plays on"),
        "protect": Sentence("protected {card}"),
        "call-hand": Sentence("called the hand"),
    }
    # Translators (each): A task: as a command; beside a name ("has to…"); with {name}.
    TASKS: ClassVar = BettingWording.TASKS | {
        "call": Task(
            Sentence("call or play on"),
            Sentence("to call or play on"),
            Sentence("{name} to call or play on"),
        ),
        "protect": Task(
            Sentence("protect a card or not"),
            Sentence("to protect a card or not"),
            Sentence("{name} to protect a card or not"),
        ),
    }
    # Translators: in brackets after one card or several
    KEPT: ClassVar[Text] = Sentence("protected")

    def choice_preview(self, choice: Choice) -> Text:
        trade = super().choice_preview(choice)
        return trade or Sentence("Face up, safe from shifts, and yours for good")

    def round(self, view: View) -> Text:
        return Sentence("Round {round} of {rounds} at most", round=view.round, rounds=view.rounds)


WORDING = TraditionalWording()
