"""What every betting game saves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from sabacc.cards import Card, Die
from sabacc.chance import Chance
from sabacc.game import Checks, State
from sabacc.piles import Piles
from sabacc.turns import clockwise

Step = Literal["deal", "betting", "cards", "dice", "calls", "shift", "showdown"]


@dataclass(slots=True)
class Player:
    stack: NonNegativeInt
    bought: int = 0  # every credit brought to the table
    cards: list[Card] = field(default_factory=list)
    known: list[Card] = field(default_factory=list)  # those of `cards` that everyone has seen
    first_hand: int = 0  # that they were dealt into, if any
    dealt_in_with: int = 0  # the stack before this hand's antes, if they are in it
    paid: int = 0  # into the pot, this hand
    bet: NonNegativeInt = 0  # of that, in this betting round
    in_hand: bool = False
    in_match: bool = True
    out_in: int = 0  # the hand that left them too few credits to go on, if any
    left: int = 0  # 1 for the first to leave, and so on
    arriving: bool = False  # to be dealt in at the next hand
    deals: int = 0
    wins: int = 0

    @property
    def can_bet(self) -> bool:
        return self.in_hand and self.stack > 0

    @property
    def seated(self) -> bool:
        return self.arriving or not self.left

    @property
    def net(self) -> int:
        return self.stack + self.paid - self.bought

    def pay(self, credits: int) -> int:
        """Put credits in the pot, or all that is left. Returns how many went in."""
        if credits > self.stack:
            credits = self.stack
        self.stack -= credits
        self.paid += credits
        return credits


@dataclass(slots=True)
class Bidding:
    """A betting round under way."""

    level: int  # the bet to match
    step: PositiveInt  # the least that a raise adds
    full_bets: int  # the opening bet and the full raises so far
    acted: list[int] = field(default_factory=list)  # since the last of those


@dataclass(slots=True, kw_only=True)
class Match(State):
    players: list[Player]
    piles: Piles = field(default_factory=Piles)
    fees: NonNegativeInt = 0  # in the pot, and nobody's contribution
    sabacc_pot: NonNegativeInt = 0
    dealer: NonNegativeInt = 0
    small_seat: int | None = None  # whose the blinds are in this hand
    big_seat: int | None = None
    deal: PositiveInt = 0
    round: NonNegativeInt = 0
    step: Step = "deal"
    bidding: Bidding | None = None
    blinds_due: bool = False
    last_hand: bool = False  # of an open table
    dice: tuple[Die, ...] = ()

    @property
    def decks(self) -> list[Piles]:
        return [self.piles]

    @property
    def pot(self) -> int:
        pot = self.fees
        for player in self.players:
            pot += player.paid
        return pot

    def chance_for(self, purpose: str) -> Chance:
        """In a duplicate match, each shuffle and roll has a source that nothing else draws on."""
        if self.duplicate:
            return self.chance.branch(f"{purpose} {self.deal} {self.round}")
        return self.chance

    def left_of(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise, ending with this one."""
        return clockwise(seat + 1, len(self.players))

    def in_hand(self, after: int | None = None) -> list[int]:
        """Who still holds cards, from the dealer's left unless another seat is given."""
        found, players = [], self.players
        for seat in clockwise((self.dealer if after is None else after) + 1, len(players)):
            if players[seat].in_hand:
                found.append(seat)
        return found

    def able_to_bet(self, after: int) -> list[int]:
        """Clockwise from the next seat, and so ending with this one if it is able."""
        found, players = [], self.players
        for seat in clockwise(after + 1, len(players)):
            if players[seat].in_hand and players[seat].stack:
                found.append(seat)
        return found

    def in_match(self, after: int | None = None) -> list[int]:
        seats = self.left_of(self.dealer if after is None else after)
        return [seat for seat in seats if self.players[seat].in_match]

    def clear_hand(self) -> None:
        """Once the pot has been paid out."""
        self.queue, self.bidding, self.fees = [], None, 0
        for player in self.players:
            player.paid = player.bet = 0
            player.in_hand = False

    def checks(self, deck: Sequence[Card], hand_sizes: range) -> Checks:
        players, piles, seats = self.players, self.piles, range(len(self.players))
        yield "players", all(player.bet <= player.paid for player in players)
        credits = self.pot + self.sabacc_pot + sum(player.stack for player in players)
        yield "players", credits == sum(player.bought for player in players)
        yield "players", not any(player.left and player.in_match for player in players)
        yield "dealer", self.dealer in seats
        yield "big_seat", {self.small_seat, self.big_seat} <= {None, *seats}
        yield "turns", all(last.token is None for last in self.turns.last.values())
        held = [card for player in players for card in player.cards]
        yield "piles", Counter(piles.draw + piles.discard + piles.hidden + held) == Counter(deck)
        for player in (player for player in players if player.in_hand):
            yield "players", player.in_match and len(player.cards) in hand_sizes
            yield "players", not player.known or Counter(player.known) <= Counter(player.cards)
        if self.bidding:
            yield "bidding", all(players[seat].bet <= self.bidding.level for seat in self.in_hand())
            yield "bidding", all(players[seat].stack for seat in self.queue)


@dataclass(slots=True, kw_only=True)
class DrawMatch(Match):
    """For a game in which players draw in turn, and doubles on the dice shift their cards."""

    fresh: Card | None = None  # just drawn by the player on turn, who has more to decide
    shifted: int = 0  # the last round of this hand that had a shift
