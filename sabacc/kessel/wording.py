"""The words of Kessel. A token's name and text stand beside its effect, in `tokens`."""

from typing import ClassVar

from sabacc.events import Event, Shown
from sabacc.kessel.hands import Effects
from sabacc.kessel.kits import Kit
from sabacc.kessel.tokens import TOKENS
from sabacc.moves import Choice, Offer
from sabacc.old_words import count, plural
from sabacc.ranking import Worth
from sabacc.turns import LastAction
from sabacc.view import Hand, SeatView, View
from sabacc.wording import Wording
from sabacc.words import listed, who


class KesselWording(Wording):
    TEXTS: ClassVar = Wording.TEXTS | {
        "tokens": "You have {tokens}.",
        "tokens:declared": "{who}: {tokens}.",
        "ready": "{who} is ready.",
        "declare": "Everyone declares their abilities.",
        "deal": "Round {deal}: {who} starts.",
        "dealt": "You hold {cards}.",
        "draw": "{who} {draws} {side}.",
        "drawn": "You get {cards}.",
        "token": "{who} plays {tokens}.",
        "token:aimed": "{who} plays {tokens} on {whom}.",
        "effect:rule": "{rule}",
        "effect:none": "It touches nobody.",
        "effect:refund": "{who} takes back {chips}.",
        "effect:embezzle": "{who} loses {chips} from their pot.",
        "effect:tax": "{who} is taxed {chips}.",
        "effect:to-pot": "{who} must put {chips} in their pot.",
        "effect:embargo": "{who} must stand next.",
        "effect:exhaust": "{who} gives up {cards} and is dealt a new hand.",
        "effect:exchange": "{who} and {whom} exchange hands.",
        "in-force:markdown": "{tokens}: Sylops are worth 0",
        "in-force:sylop-six": "{tokens}: Sylops are plain 6s",
        "in-force:major-fraud": "{tokens}: Imposters are worth 6",
        "in-force:cook-the-books": "{tokens}: high pairs win",
        "in-force:prime-sabacc": "{tokens}: {amount}s are the top pair",
        "lapse": "Things have changed: you no longer stand.",
        "roll:prime": "{who} rolls {dice} for {tokens}.",
        "roll:imposter": "{who} rolls {dice} for their {cards}.",
        "pick:prime": "{who} makes {amount}s the top pair.",
        "pick:imposter": "{who} makes the Imposter a {amount}.",
        "showdown": "{whom} {wins} round {deal} with {worth}.",
        "decided:tie": "Equal hands share the round.",
        "spared": "Nobody has a chip left, so the winners get 1 each and play on.",
        "out": "{who} has no chips left and is out.",
    }
    TITLES: ClassVar = {
        "declare": "Abilities",
        "token": "{Token} · {tokens}",
        "roll": "Dice · Round {deal}",
        "showdown": "Showdown · Round {deal}",
    }
    HANDS: ClassVar = {
        "pure": "Pure Sabacc",
        "prime": "Prime Sabacc",
        "pair": "Sabacc",
        "difference": "No Sabacc",
    }
    REASONS: ClassVar = {
        "pure": "two Sylops beating every other hand",
        "prime": "the prime pair being the top pair",
        "pair": "holding a pair",
        "lower-pair": "the lower pair",
        "higher-pair": "the higher pair",
        "difference": "the smaller difference",
        "lower": "the lower values",
    }
    OFFERS: ClassVar = Wording.OFFERS | {
        "tokens": ("Choose {tokens_each}", ""),
        "random-tokens": ("Surprise me", ""),
        "token": ("Play {token}", "{rule}"),
        "token:aimed": ("Play {token} on", "{rule}"),
        "draw": ("{Draw} {side}", ""),
        "take": ("Take {card}", "{after}"),
        "keep-new": ("Discard {card}", "{after}"),
        "keep-old": ("Discard {card} (new)", "{after}"),
        "die": ("Pick {offer.die}", "{after}"),
    }
    ACTIONS: ClassVar = Wording.ACTIONS | {"draw": "{drew} {side}", "token": "played {token}"}
    TASKS: ClassVar = {
        "tokens": "choose {tokens}",
        "draw": "{draw} or stand",
        "discard": "discard",
        "prime": "pick the prime value",
        "imposter": "pick a die",
    }

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.token_prompt = f"Play one of your {plural(kit.token_word)}…"

    def terms(self, event: Event) -> dict[str, object]:
        return super().terms(event) | {
            "chips": count(event.amount, "chip"),
            "wins": "wins" if len(event.seats) == 1 else "win",
            "draws": f"{self._kit.draw_word.lower()}s",
            "side": "" if event.side is None else self._kit.sides[event.side],
            "Token": self._kit.token_word.capitalize(),
            "tokens": listed(TOKENS[key].name for key in event.tokens),
            "rule": " ".join(TOKENS[key].text for key in event.tokens),
        }

    def worth(self, worth: Worth) -> str:
        match worth.key:
            case "unrolled":
                return "left to the dice"
            case "unrolled-pair":
                return "a pair, once the Imposter is rolled"
            case "difference":
                return f"difference {worth.number}"
            case "pure":
                return self.name(worth)
        return f"{self.name(worth)} (pair of {worth.number}s)"

    def shown(self, hand: Shown) -> tuple[str, str]:
        chips = hand.chips
        assert chips is not None
        picked = f", picking {listed(map(str, hand.picked))}" if hand.picked else ""
        moved = {"back": chips.back, "lost": chips.lost, "taxed": chips.taxed}
        outcome = ", ".join(f"{number} {how}" for how, number in moved.items() if number) or "even"
        return f"{hand.rank}{picked}", f"{outcome} → {count(chips.stock, 'chip')}"

    def notes(self, hand: Hand) -> tuple[str, ...]:
        return tuple(f"{TOKENS[key].name}: {TOKENS[key].text}" for key in hand.tokens)

    def outcome(self, offer: Offer) -> str:
        if offer.after is None or offer.after.key == "unrolled":
            return ""
        if offer.after.key == "difference":  # The two takes share a row, which has no room for it.
            return "" if offer.verb == "draw" else f"diff {offer.after.number}"
        return "pure" if offer.after.key == "pure" else "pair"

    def choice(self, choice: Choice) -> tuple[str, str]:
        if choice.seat is not None:
            return who(choice.seat), count(choice.stack, "chip")
        return TOKENS[choice.key].name, TOKENS[choice.key].text

    def move_terms(self, move: Offer | LastAction) -> dict[str, object]:
        kit = self._kit
        return super().move_terms(move) | {
            "Draw": kit.draw_word,
            "drew": kit.drew_word,
            "side": "" if move.side is None else kit.sides[move.side],
            "token": move.token and TOKENS[move.token].name,
            "rule": move.token and TOKENS[move.token].text,
            "tokens_each": count(kit.tokens_each, kit.token_word),
        }

    def heading(self, view: View) -> str:
        title = f"Round {view.deal}" + (f" of {view.deals}" if view.deals else "")
        return title if view.deal else "Before the deal"

    def round(self, view: View) -> str:
        outside = {"tokens": "", "imposter": "The reveal"}
        return outside.get(view.phase, f"Turn {view.round} of {view.rounds}")

    def task(self, view: View) -> str:
        tokens, draw = plural(self._kit.token_word), self._kit.draw_word.lower()
        return super().task(view).format(tokens=tokens, draw=draw)

    def effects(self, view: View) -> tuple[str, ...]:
        assert isinstance(view.in_force, Effects)
        return tuple(map(self.text, view.in_force.in_force()))

    def tags(self, seat: SeatView) -> tuple[str, ...]:
        word = self._kit.token_word.split()[-1]
        hidden = [count(seat.tokens, word)] if seat.tokens else []
        return *super().tags(seat), *([TOKENS[key].name for key in seat.open_tokens] or hidden)
