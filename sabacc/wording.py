"""Words for facts, made when they are read. Each variant adds its own to these."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar

from sabacc.cards import spread
from sabacc.sentences import Plural, Text
from sabacc.words import listed, signed, who

if TYPE_CHECKING:
    from sabacc.events import Event, Shown
    from sabacc.moves import Choice, Offer
    from sabacc.ranking import Worth
    from sabacc.turns import LastAction
    from sabacc.view import Hand, SeatView, Status, View

T = TypeVar("T")

_AMOUNTS = {
    "credit": Plural("{count} credit", "{count} credits", count=0),
    "chip": Plural("{count} chip", "{count} chips", count=0),
    "win": Plural("{count} win", "{count} wins", count=0),
}


def _find(templates: dict[str, T], kind: str, how: str) -> T:
    return templates.get(f"{kind}:{how}") or templates[kind]


def amount(unit: str, number: int) -> Text:
    """Such as "3 credits"."""
    return _AMOUNTS[unit].filled(count=number)


class Wording:
    """A template is found by "kind:how", or else by "kind"."""

    TEXTS: ClassVar[dict[str, str]] = {
        "stand": "{who} stands.",
        "draw": "{who} draws.",
        "drawn": "You draw {cards}.",
        "take": "{who} takes {cards}.",
        "discard": "{who} discards {cards}.",
        "decided": "Decided by {reason}.",
        "leave": "{who} leaves the table.",
        "leave:droid": "{who} leaves, and a droid takes over the seat.",
        "leave:removed": "{who} is removed from the table.",
        "leave:replaced": "{who} is removed, and a droid takes over the seat.",
        "host": "{who} is now the host.",
        "timeout": "{who} runs out of time.",
        "timeout:away": "{who} runs out of time and is marked away.",
        "back": "{who} is back.",
    }
    TITLES: ClassVar[dict[str, str]] = {"host": "New host", "leave": ""}
    HANDS: ClassVar[dict[str, str]] = {}  # by a worth's key
    REASONS: ClassVar[dict[str, str]] = {}  # by the keys in a score
    OFFERS: ClassVar[dict[str, tuple[str, str]]] = {"stand": ("Stand", "{after}")}  # and preview
    AMOUNTS: ClassVar[dict[str, str]] = {}
    ACTIONS: ClassVar[dict[str, str]] = {
        "stand": "stood",
        "draw": "drew",
        "take": "took {card}",
        "ready": "ready",
    }
    TASKS: ClassVar[dict[str, str]] = {"wait": "", "bet": "bet", "draw": "draw or stand"}
    STATUSES: ClassVar[dict[Status, str]] = {
        "dealer": "dealer",
        "arriving": "next hand",
        "left": "left",
        "out": "out",
        "folded": "folded",
        "all-in": "all in",
        "standing": "standing",
        "immune": "immune",
        "embargoed": "embargoed",
    }
    NO_WORTH: ClassVar = ""
    KEPT: ClassVar = ""
    token_prompt = ""

    # Events.

    def text(self, event: Event) -> str:
        return _find(self.TEXTS, event.kind, event.how).format_map(self.terms(event))

    def title(self, event: Event) -> str:
        title = _find(self.TITLES, event.kind, event.how) if event.is_post else ""
        return title.format_map(self.terms(event))

    def terms(self, event: Event) -> dict[str, object]:
        name = self.name(event.worth) if event.worth else ""
        return {
            "who": "" if event.seat is None else who(event.seat),
            "whom": listed(map(who, event.seats)),
            "amount": f"{event.amount:,}",
            "cards": spread(event.cards),
            "dice": listed(die.face for die in event.dice),
            "worth": event.worth,
            "reason": self.REASONS.get(event.how, "").format(name=name),
            "deal": event.deal,
            "round": event.round,
        }

    # Hands.

    def name(self, worth: Worth) -> str:
        return f"Total {signed(worth.number)}" if worth.key == "total" else self.HANDS[worth.key]

    def worth(self, worth: Worth) -> str:
        total = f"total {signed(worth.number)}"
        return total if worth.key == "total" else f"{self.name(worth)} ({total})"

    def shown(self, hand: Shown) -> tuple[str, str]:
        """Its worth, and what came of it."""
        return str(hand.rank), ""

    def notes(self, hand: Hand) -> tuple[str, ...]:
        return ()

    # Moves: a label, and a preview.

    def offer(self, offer: Offer) -> tuple[str, str]:
        label, preview = _find(self.OFFERS, offer.key.partition(":")[0], offer.how)
        terms = self.move_terms(offer) | {"offer": offer, "after": offer.after}
        terms["total"] = signed(offer.total or 0)
        terms["fee"] = f" (pay {offer.cost:,})" if offer.cost else ""
        return label.format_map(terms), preview.format_map(terms)

    def outcome(self, offer: Offer) -> str:
        total = offer.after.number if offer.after else offer.total
        return "" if total is None else signed(total)

    def choice(self, choice: Choice) -> tuple[str, str]:
        label = choice.card.label if choice.card else choice.key
        if choice.total is None:
            return label, str(choice.after or "")
        return label, f"total {signed(choice.total)}, plus an unseen card"

    def action(self, action: LastAction) -> str:
        template = _find(self.ACTIONS, action.kind, action.how)
        return template.format(amount=f"{action.amount:,}", **self.move_terms(action))

    def move_terms(self, move: Offer | LastAction) -> dict[str, object]:
        return {"card": move.card and move.card.label}

    # Views.

    def heading(self, view: View) -> str:
        return f"Hand {view.deal}" + (f" of {view.deals}" if view.deals else "")

    def stage(self, view: View) -> str:
        return "Waiting for players" if view.phase == "wait" else self.round(view)

    def round(self, view: View) -> str:
        return f"Round {view.round} of {view.rounds}"

    def task(self, view: View) -> str:
        return self.TASKS[view.phase]

    def effects(self, view: View) -> tuple[str, ...]:
        return ()

    def tags(self, seat: SeatView) -> tuple[str, ...]:
        return tuple(words for status, words in self.STATUSES.items() if status in seat.status)


WORDINGS: dict[str, Wording] = {"": Wording()}  # by variant, from `sabacc.variants`
