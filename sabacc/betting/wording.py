"""The words that every game for credits shares."""

from typing import ClassVar

from sabacc.events import Event, Shown
from sabacc.old_words import count
from sabacc.view import SeatView
from sabacc.wording import Wording
from sabacc.words import listed, signed, who

_POTS = {"only": "the pot", "main": "the main pot", "side": "the side pot"}


class BettingWording(Wording):
    TEXTS: ClassVar = Wording.TEXTS | {
        "deal": "{who} deals hand {deal}.",
        "deal:ante": "{who} deals hand {deal}. The ante is {amount}.",
        "deal:antes": (
            "{who} deals hand {deal}. The ante is {amount}, plus {sabacc_ante} for the sabacc pot."
        ),
        "deal:sabacc": "{who} deals hand {deal}. Everyone pays {sabacc_ante} into the sabacc pot.",
        "dealt": "You are dealt {cards}.",
        "rise": "The stakes go up.",
        "blind:small": "{who} posts the small blind of {amount}{all_in}.",
        "blind:big": "{who} posts the big blind of {amount}{all_in}.",
        "check": "{who} checks{all_in}.",
        "call": "{who} calls {amount}{all_in}.",
        "bet": "{who} bets {amount}{all_in}.",
        "raise": "{who} raises to {amount}{all_in}.",
        "fold": "{who} folds.",
        "uncalled": "{who} takes back {amount} uncalled credit{s}.",
        "roll": "The dice show {dice}. No shift.",
        "walkover": "{who} is the last one in.",
        "walkover:pot": "{who} is the last one in and takes the pot: {amount} credit{s}.",
        "showdown": "{whom} {wins} hand {deal} with {worth}.",
        "showdown:unwon": "Nobody wins hand {deal}.",
        "decided:blind-draw": "Decided by the blind draw.",
        "blind-draw": "Blind draw: {draws}.",
        "pay": "{whom} {takes} {pot}: {amount} credit{s}.",
        "share": "{whom} {takes} {pot}: {amount} credit{s}.",
        "carry": "The sabacc pot of {amount} carries over.",
        "out": "{who} has no credits left and is out.",
        "out:ante": "{who} cannot pay the ante and is out.",
        "join": "{who} sits down for the next hand.",
        "rebuy": "{who} rebuys for {amount} credit{s}.",
        "rebuy:asked": "{who} is back in for the next hand.",
        "last": "The dealer calls the last hand.",
        "last:next": "The dealer calls the last hand: it is the one after this.",
        "void": "The hand is called off, and its bets go back.",
    }
    TITLES: ClassVar = {
        "roll": "Dice · Hand {deal}, round {round}",
        "shift": "Shift! · Hand {deal}, round {round}",
        "walkover": "No showdown · Hand {deal}",
        "showdown": "Showdown · Hand {deal}",
        "share": "The sabacc pot",
    }
    OFFERS: ClassVar = Wording.OFFERS | {
        "check": ("Check", "Stay in without betting"),
        "call": ("Call {offer.cost:,}", "Match the bet of {offer.matches:,}"),
        "call:all-in": ("Call {offer.cost:,} (all in)", "Stay in with all you have"),
        "bet": ("Bet", ""),
        "raise": ("Raise", ""),
        "fold": ("Fold", "Give up this hand"),
    }
    AMOUNTS: ClassVar = {"bet": "Bet", "raise": "Raise to"}
    ACTIONS: ClassVar = Wording.ACTIONS | {
        "blind": "posts {amount}",
        "check": "checks",
        "call": "calls {amount}",
        "bet": "bets {amount}",
        "raise": "raises to {amount}",
        "fold": "folded",
    }

    def tags(self, seat: SeatView) -> tuple[str, ...]:
        bet = f"bet {seat.bet:,}" if seat.bet and seat.in_hand and seat.stack else ""
        locked = f"{seat.locked} locked" if seat.locked else ""
        net = "" if seat.net is None else f"net {signed(seat.net)}"
        return *super().tags(seat), *filter(None, (bet, locked, net))

    def terms(self, event: Event) -> dict[str, object]:
        alone, draws = len(event.seats) == 1, zip(event.seats, event.cards, strict=False)
        pot = _POTS.get(event.how, "the sabacc pot")
        return super().terms(event) | {
            "s": "s" * (event.amount != 1),
            "sabacc_ante": f"{event.sabacc_ante:,}",
            "all_in": " and is all in" * event.all_in,
            "wins": "wins" if alone else "share",
            "takes": "takes" if alone else "share",
            "pot": f"side pot {event.side_pot}" if event.side_pot else pot,
            "draws": listed(f"{who(seat)} draws {card.label}" for seat, card in draws),
        }

    def shown(self, hand: Shown) -> tuple[str, str]:
        if not hand.net:
            return str(hand.rank), "" if hand.net is None else "even"
        # In words, because a signed number beside a hand reads as one more card.
        way = "up" if hand.net > 0 else "down"
        return str(hand.rank), f"{way} {count(abs(hand.net), 'credit')}"
