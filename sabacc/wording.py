"""Words for facts, made when they are read. Each variant adds its own to these."""

from typing import ClassVar

from sabacc.events import EventWording
from sabacc.moves import Choice, Move, Offer
from sabacc.ranking import Worth
from sabacc.sentences import Plural, Sentence, Text
from sabacc.turns import LastAction
from sabacc.view import Hand, SeatView, Status, Task, View
from sabacc.words import Table, Terms, fill, find, joined, signed

DRAW_PILE, DISCARD_PILE = Sentence("Draw pile"), Sentence("Discard pile")

_AMOUNTS = {
    "credit": Plural("{count} credit", "{count} credits"),
    "chip": Plural("{count} chip", "{count} chips"),
    "win": Plural("{count} win", "{count} wins"),
}
# Translators (each): Beside a player's name, for any gender. About 12 letters.
_STATUSES: dict[Status, Text] = {
    "dealer": Sentence("dealer"),
    # Translators: sits in from the next hand
    "arriving": Sentence("next hand"),
    # Translators: has left the table
    "left": Sentence("left"),
    # Translators: is out of the match
    "out": Sentence("out"),
    "folded": Sentence("folded"),
    "all-in": Sentence("all in"),
    # Translators: has chosen to draw no card
    "standing": Sentence("standing"),
    "immune": Sentence("immune"),
    # Translators: must stand, because of the token Embargo
    "embargoed": Sentence("embargoed"),
}


def amount(unit: str, number: int) -> Text:
    """Such as "3 credits"."""
    return _AMOUNTS[unit].filled(count=number)


class Wording(EventWording):
    """The keys of its tables are those of `words.find`."""

    WORTH: ClassVar = Worth  # the class of its hands' worths, for those that are loaded
    TEXTS: ClassVar = EventWording.TEXTS | {
        "stand": Sentence("{who} stands."),
        "draw": Sentence("{who} draws."),
        "drawn": Sentence("You draw {cards}."),
        "take": Sentence("{who} takes {cards}."),
        "discard": Sentence("{who} discards {cards}."),
    }
    # Translators (each): A move, on a short button. It can be typed, so no two may be alike.
    OFFERS: ClassVar[Table] = {"stand": Sentence("Stand")}
    PREVIEWS: ClassVar[Table] = {}  # Any other offer's preview is the hand after it.
    MOVES: ClassVar[Table] = {}  # an offer with its amount or its picks
    # Translators (each): A player's last move, under their name in a picture. About 18 letters.
    ACTIONS: ClassVar[Table] = {
        "stand": Sentence("stood"),
        "draw": Sentence("drew"),
        "take": Sentence("took {card}"),
        "ready": Sentence("ready"),
    }
    # Translators (each): A task: as a command; beside a name ("has to…"); with {name}.
    TASKS: ClassVar = {
        "draw": Task(
            Sentence("draw or stand"),
            Sentence("to draw or stand"),
            Sentence("{name} to draw or stand"),
        ),
    }
    NO_WORTH: ClassVar[Text] = ""
    KEPT: ClassVar[Text] = ""
    token_prompt: Text = ""

    # Moves.

    def offer(self, offer: Offer) -> Text:
        return self._offer_words(self.OFFERS, offer)

    def preview(self, offer: Offer) -> Text:
        return self._offer_words(self.PREVIEWS, offer) or (offer.after.words if offer.after else "")

    def short_offer(self, offer: Offer) -> Text:
        return self.offer(offer)

    def move(self, offer: Offer, move: Move) -> Text:
        choices = offer.pick.choices if offer.pick else ()
        picks = joined(", ", (choice.words for choice in choices if choice.key in move.picks))
        return self._offer_words(self.MOVES, offer, picks=picks, amount=move.amount or 0)

    def amount_range(self, offer: Offer) -> Text:
        assert offer.amount is not None
        return self.MOVES[f"{offer.key}:range"].filled(
            least=offer.amount.least, most=offer.amount.most
        )

    def _offer_words(self, table: Table, offer: Offer, **more: Text | int) -> Text:
        case = self.usual_case or ("fee" if offer.cost else "")
        sentence = find(table, offer.key.partition(":")[0], offer.how, case)
        terms: Terms = {"cost": offer.cost, "bet": offer.matches, "die": offer.die or 0}
        terms["total"] = signed(offer.total or 0)
        return fill(sentence, terms | self.move_terms(offer) | more)

    def move_terms(self, move: Offer | LastAction) -> Terms:
        return {"card": move.card.words if move.card else ""}

    def outcome(self, offer: Offer) -> Text:
        total = offer.after.number if offer.after else offer.total
        return "" if total is None else signed(total)

    def choice(self, choice: Choice) -> Text:
        return choice.card.words if choice.card else choice.key

    def choice_preview(self, choice: Choice) -> Text:
        if choice.total is None:
            return choice.after.words if choice.after else ""
        return Sentence("total {total}, plus an unseen card", total=signed(choice.total))

    def action(self, action: LastAction) -> Text:
        sentence = find(self.ACTIONS, action.kind, action.how, self.usual_case)
        return fill(sentence, {"amount": action.amount} | self.move_terms(action))

    # Views.

    def heading(self, view: View) -> Text:
        if view.deals:
            return Sentence("Hand {deal} of {deals}", deal=str(view.deal), deals=str(view.deals))
        # Translators: one deal of a match, by its number
        return Sentence("Hand {deal}", deal=str(view.deal))

    def stage(self, view: View) -> Text:
        return Sentence("Waiting for players") if view.phase == "wait" else self.round(view)

    def round(self, view: View) -> Text:
        return Sentence("Round {round} of {rounds}", round=view.round, rounds=view.rounds)

    def task(self, view: View) -> Task | None:
        return find(self.TASKS, view.phase, self.usual_case)

    def effects(self, view: View) -> tuple[Text, ...]:
        return ()

    def tokens_in_force(self, view: View) -> tuple[Text, ...]:
        return ()

    def token_name(self, key: str) -> Text:
        return ""

    def token_count(self, count: int) -> Text:
        return ""

    def tags(self, seat: SeatView) -> tuple[Text, ...]:
        return tuple(words for status, words in _STATUSES.items() if status in seat.status)

    def worth(self, hand: Hand) -> Text:
        assert hand.rank is not None
        return hand.rank.words

    def notes(self, hand: Hand) -> tuple[Text, ...]:
        return ()
