"""The words of Kessel. A token's name and text stand beside its effect, in `tokens`."""

from typing import ClassVar

from sabacc.events import Event
from sabacc.kessel.hands import Effects, KesselWorth
from sabacc.kessel.kits import BARE_NAMES, IMPOSTER, Dice, Kit
from sabacc.kessel.tokens import TOKENS
from sabacc.moves import Choice, Offer
from sabacc.sentences import InContext, Plural, Sentence, Text
from sabacc.turns import LastAction
from sabacc.view import Hand, SeatView, Task, View
from sabacc.wording import Wording, amount
from sabacc.words import Terms, listed, who, with_label


class KesselWording(Wording):
    WORTH = KesselWorth
    TEXTS: ClassVar = Wording.TEXTS | {
        "tokens": Sentence("You have {tokens}."),
        "tokens:declared": Sentence("{who}: {tokens}."),
        "ready": Sentence("{who} is ready."),
        "declare": Sentence("Everyone declares their abilities."),
        "deal": Sentence("Round {deal}: {who} starts."),
        "dealt": Sentence("You hold {cards}."),
        # Translators: {side} is a deck: Sand or Blood.
        "draw": Sentence("{who} draws {side}."),
        # Translators: {side} is a die: Left or Right.
        "draw:dice": Sentence("{who} re-rolls {side}."),
        "drawn": Sentence("You get {cards}."),
        # Translators: {tokens} is the name of one shift token.
        "token": Sentence("{who} plays {tokens}."),
        "token:aimed": Sentence("{who} plays {tokens} on {whom}."),
        "effect:none": Sentence("It touches nobody."),
        "effect:refund": Sentence("{who} takes back {chips}."),
        "effect:embezzle": Sentence("{who} loses {chips} from their pot."),
        "effect:tax": Sentence("{who} is taxed {chips}."),
        "effect:to-pot": Sentence("{who} must put {chips} in their pot."),
        "effect:embargo": Sentence("{who} must stand next."),
        "effect:exhaust": Sentence("{who} gives up {cards} and is dealt a new hand."),
        "effect:exchange": Sentence("{who} and {whom} exchange hands."),
        "in-force:markdown": Sentence("{tokens}: Sylops are worth 0"),
        "in-force:sylop-six": Sentence("{tokens}: Sylops are plain 6s"),
        "in-force:major-fraud": Sentence("{tokens}: Imposters are worth 6"),
        "in-force:cook-the-books": Sentence("{tokens}: high pairs win"),
        # Translators: {amount} is a card's value: "3s".
        "in-force:prime-sabacc": Sentence("{tokens}: {amount}s are the top pair"),
        # Translators: your order to stand for the rest of the round is cancelled
        "lapse": Sentence("Things have changed: you no longer stand."),
        "roll:prime": Sentence("{who} rolls {dice} for {tokens}."),
        # Translators: {cards} is an Imposter, such as "Sand Imposter".
        "roll:imposter": Sentence("{who} rolls {dice} for their {cards}."),
        # Translators: {amount} is a card's value: "3s".
        "pick:prime": Sentence("{who} makes {amount}s the top pair."),
        "pick:imposter": Sentence("{who} makes the Imposter a {amount}."),
        "showdown": Sentence("{whom} wins round {deal} with {worth}."),
        "showdown:several": Sentence("{whom} win round {deal} with {worth}."),
        "decided:tie": Sentence("Equal hands share the round."),
        "decided:pure": Sentence("Decided by two Sylops beating every other hand."),
        "decided:prime": Sentence("Decided by the prime pair being the top pair."),
        "decided:pair": Sentence("Decided by holding a pair."),
        "decided:lower-pair": Sentence("Decided by the lower pair."),
        "decided:higher-pair": Sentence("Decided by the higher pair."),
        "decided:difference": Sentence("Decided by the smaller difference."),
        "decided:lower": Sentence("Decided by the lower values."),
        "spared": Sentence("Nobody has a chip left, so the winners get 1 each and play on."),
        "out": Sentence("{who} has no chips left and is out."),
    }
    TITLES: ClassVar = {
        "declare": Sentence("Abilities"),
        "token": Sentence("Shift token · {tokens}"),
        "token:dice": Sentence("Ability · {tokens}"),
        "roll": Sentence("Dice · Round {deal}"),
        "showdown": Sentence("Showdown · Round {deal}"),
    }
    # Translators (each): A move, on a short button. It can be typed, so no two may be alike.
    OFFERS: ClassVar = Wording.OFFERS | {
        "tokens": Plural("Choose {count} shift token", "Choose {count} shift tokens"),
        "tokens:dice": Plural("Choose {count} ability", "Choose {count} abilities"),
        "random-tokens": Sentence("Surprise me"),
        "token": Sentence("Play {token}"),
        # Translators: "…" follows, and then a menu of players.
        "token:aimed": Sentence("Play {token} on"),
        # Translators: {side} is a deck: Sand or Blood.
        "draw": Sentence("Draw {side}"),
        # Translators: {side} is a die: Left or Right.
        "draw:dice": Sentence("Re-roll {side}"),
        "take": Sentence("Take {card}"),
        "keep-new": Sentence("Discard {card}"),
        "keep-old": Sentence("Discard {card} (new)"),
        # Translators: {die} is the number on a die.
        "die": Sentence("Pick {die}"),
    }
    # Translators (each): A move with its chosen tokens or its target, as a command.
    MOVES: ClassVar = {
        "tokens": Sentence("Choose {picks}"),
        "token": Sentence("Play {token} on {picks}"),
    }
    # Translators (each): A player's last move, under their name in a picture. About 18 letters.
    ACTIONS: ClassVar = Wording.ACTIONS | {
        "draw": Sentence("drew {side}"),
        "draw:dice": Sentence("re-rolled {side}"),
        "token": Sentence("played {token}"),
    }
    # Translators (each): A task: as a command; beside a name ("has to…"); with {name}.
    TASKS: ClassVar = Wording.TASKS | {
        "tokens": Task(
            Sentence("choose shift tokens"),
            Sentence("to choose shift tokens"),
            Plural("{name} to choose shift tokens", "{name} to choose shift tokens"),
        ),
        "tokens:dice": Task(
            Sentence("choose abilities"),
            Sentence("to choose abilities"),
            Plural("{name} to choose abilities", "{name} to choose abilities"),
        ),
        "draw:dice": Task(
            Sentence("re-roll or stand"),
            Sentence("to re-roll or stand"),
            Sentence("{name} to re-roll or stand"),
        ),
        "discard": Task(Sentence("discard"), Sentence("to discard"), Sentence("{name} to discard")),
        "prime": Task(
            Sentence("pick the prime value"),
            Sentence("to pick the prime value"),
            Sentence("{name} to pick the prime value"),
        ),
        "imposter": Task(
            Sentence("pick a die"), Sentence("to pick a die"), Sentence("{name} to pick a die")
        ),
    }
    token_prompt = Sentence("Play one of your shift tokens…")
    _unplayed = Plural("{count} token", "{count} tokens")

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        if isinstance(kit, Dice):
            self.usual_case = "dice"
            self.token_prompt = Sentence("Play one of your abilities…")
            self._unplayed = Plural("{count} ability", "{count} abilities")

    def text(self, event: Event) -> Text:
        return TOKENS[event.tokens[0]].text if event.how == "rule" else super().text(event)

    def terms(self, event: Event) -> Terms:
        return super().terms(event) | {
            "chips": amount("chip", event.amount),
            "side": "" if event.side is None else self.kit.sides[event.side],
            "tokens": listed(TOKENS[key].name for key in event.tokens),
        }

    def short_offer(self, offer: Offer) -> Text:
        if offer.card is None:
            return self.offer(offer)
        value = offer.card.value
        return self._offer_words(self.OFFERS, offer, card=BARE_NAMES.get(value, value))

    def preview(self, offer: Offer) -> Text:
        return TOKENS[offer.token].text if offer.token else super().preview(offer)

    def move_terms(self, move: Offer | LastAction) -> Terms:
        return super().move_terms(move) | {
            "side": "" if move.side is None else self.kit.sides[move.side],
            "token": TOKENS[move.token].name if move.token else "",
            "count": self.kit.tokens_each,
        }

    # Translators (each): The hand that a move leaves, on its button: "→ pair". Very short.
    def outcome(self, offer: Offer) -> Text:
        if offer.after is None or offer.after.key == "unrolled":
            return ""
        # A take shares its row with a draw, which leaves room only to say that a number pairs.
        if offer.verb == "draw":
            pairs = offer.after.key != "difference" and offer.card and offer.card.value < IMPOSTER
            return Sentence("pair") if pairs else ""
        if offer.after.key != "difference":
            # Translators: Pure Sabacc
            return Sentence("pure") if offer.after.key == "pure" else Sentence("pair")
        # Translators: the difference between the two cards
        return Sentence("diff {number}", number=offer.after.number)

    def choice(self, choice: Choice) -> Text:
        return TOKENS[choice.key].name if choice.seat is None else who(choice.seat)

    def choice_preview(self, choice: Choice) -> Text:
        return TOKENS[choice.key].text if choice.seat is None else amount("chip", choice.stack)

    def heading(self, view: View) -> Text:
        if not view.deal:
            return Sentence("Before the deal")
        if view.deals:
            return InContext(
                "Kessel", "Round {round} of {rounds}", round=view.deal, rounds=view.deals
            )
        # Translators: in Kessel, a round is one whole deal, of three turns.
        return Sentence("Round {round}", round=view.deal)

    def round(self, view: View) -> Text:
        if view.phase == "tokens":
            return ""
        if view.phase == "imposter":
            return Sentence("The reveal")
        return Sentence("Turn {turn} of {turns}", turn=view.round, turns=view.rounds)

    def effects(self, view: View) -> tuple[Text, ...]:
        assert isinstance(view.in_force, Effects)
        return tuple(map(self.text, view.in_force.in_force()))

    def tokens_in_force(self, view: View) -> tuple[Text, ...]:
        assert isinstance(view.in_force, Effects)
        named = ((TOKENS[event.how].name, event) for event in view.in_force.in_force())
        return tuple(
            with_label(name, event.amount) if event.how == "prime-sabacc" else name
            for name, event in named
        )

    def token_name(self, key: str) -> Text:
        return TOKENS[key].name

    def token_count(self, count: int) -> Text:
        return self._unplayed.filled(count=count)

    def tags(self, seat: SeatView) -> tuple[Text, ...]:
        tokens = [self.token_name(key) for key in seat.open_tokens]
        if seat.tokens and not tokens:
            tokens = [self.token_count(seat.tokens)]
        return *super().tags(seat), *tokens

    def notes(self, hand: Hand) -> tuple[Text, ...]:
        return tuple(with_label(TOKENS[key].name, TOKENS[key].text) for key in hand.tokens)
