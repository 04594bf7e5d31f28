"""What a game of Kessel saves."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from sabacc.cards import Card, Pips, Side
from sabacc.game import Checks, State
from sabacc.kessel.hands import Effects
from sabacc.kessel.kits import Cards, Kit
from sabacc.piles import Piles
from sabacc.turns import clockwise

TURNS = 3

# "keep" follows a draw. "prime" and "imposter" wait for a die to be picked.
Phase = Literal["tokens", "act", "keep", "prime", "imposter"]
# What everyone has seen a player do with a hand. Droids read it as a clue.
Tell = Literal["stood", "drew", "took", "gave away"]


@dataclass(slots=True)
class Hold:
    """One player's cards, pot and status in a round."""

    cards: list[Card] = field(default_factory=list)  # one for each side
    known: list[Card | None] = field(default_factory=lambda: [None, None])  # to everyone
    rolled: list[Pips | None] = field(default_factory=lambda: [None, None])  # for Imposters
    tells: tuple[Tell, ...] = ()  # They go with the cards, as `known` does.
    pot: NonNegativeInt = 0
    standing: bool = False
    immune: bool = False
    embargoed: bool = False
    played_token: bool = False

    @property
    def values(self) -> tuple[int, ...]:
        cards, rolled = self.cards, self.rolled
        return (rolled[0] or cards[0].value, rolled[1] or cards[1].value) if cards else ()


@dataclass(slots=True)
class Player:
    stock: NonNegativeInt
    tokens: list[str] = field(default_factory=list)  # those not yet played
    played: tuple[str, ...] = ()
    hold: Hold = field(default_factory=Hold)
    left: bool = False
    out_in: int | None = None  # which round
    out_with: tuple[int, ...] = ()  # ranks those who go out together: smaller is better


@dataclass(slots=True)
class Action:
    """How far the player on turn has got."""

    token: str | None = None
    side: Side = 0  # of the drawn card, or of the Imposter being rolled
    drawn: Card | None = None
    face_up: bool = False


@dataclass(slots=True, kw_only=True)
class KesselState(State):
    players: list[Player]
    phase: Phase = "tokens"
    piles: list[Piles] = field(default_factory=list)
    round: NonNegativeInt = 0
    turn: Annotated[int, Field(ge=0, le=TURNS)] = 0
    starter: NonNegativeInt = 0
    action: Action = field(default_factory=Action)
    effects: Effects = field(default_factory=Effects)
    dice: tuple[Pips, ...] = ()  # to pick from

    @property
    def decks(self) -> list[Piles]:
        return self.piles

    def live(self, first: int | None = None) -> list[int]:
        """Clockwise from the starter, or from the seat given. A leaver is live until the reveal."""
        size, found = len(self.players), []
        for seat in clockwise(self.starter if first is None else first % size, size):
            if self.players[seat].out_in is None:
                found.append(seat)
        return found

    def staying(self) -> list[int]:
        return [seat for seat in self.live() if not self.players[seat].left]

    def checks(self, kit: Kit) -> Checks:
        action = self.action
        yield "starter", self.starter < len(self.players)
        yield "action", (self.phase == "keep") == (action.drawn is not None)
        yield "phase", (self.phase == "tokens") == (self.round == 0)
        yield "piles", len(self.piles) == (2 if self.round else 0)
        for player in self.players:
            dealt = self.round and player.out_in is None
            yield "players", len(player.hold.cards) in ((2,) if dealt else (0, 2))
            yield "players", len(player.hold.known) == len(player.hold.rolled) == 2
        for side, piles in enumerate(self.piles):
            drawn = [action.drawn] if action.drawn and action.side == side else []
            cards = [*piles.draw, *piles.discard, *piles.hidden, *drawn]
            cards += [player.hold.cards[side] for player in self.players if player.hold.cards]
            yield "piles", bool(piles.discard or (drawn and action.face_up))
            yield "piles", set(cards) <= set(kit.faces[side])
            yield "piles", not isinstance(kit, Cards) or Counter(cards) == Counter(kit.faces[side])
        if self.result is None:
            yield "queue", bool(self.queue) and set(self.queue) <= set(self.live())
            yield "players", len(self.staying()) > 1
            yield "dice", len(self.dice) == (2 if self.phase in ("prime", "imposter") else 0)
