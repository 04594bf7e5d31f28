"""What a game of Kessel saves."""

from dataclasses import dataclass, field
from typing import Literal

from sabacc.cards import Card
from sabacc.game import State
from sabacc.kessel.hands import Effects
from sabacc.piles import Piles
from sabacc.turns import clockwise

TURNS = 3

# "keep" follows a draw. "prime" and "imposter" wait for a die to be picked.
Phase = Literal["tokens", "act", "keep", "prime", "imposter"]
# What the table has seen a hand's holder choose to do with it.
Tell = Literal["stood", "drew", "took", "gave away"]


@dataclass(slots=True)
class Hold:
    """One player's part in a round."""

    cards: list[Card] = field(default_factory=list)  # one for each side
    known: list[Card | None] = field(default_factory=lambda: [None, None])  # to everyone
    rolled: list[int | None] = field(default_factory=lambda: [None, None])  # for Imposters
    tells: tuple[Tell, ...] = ()  # They go with the cards, as `known` does.
    pot: int = 0
    standing: bool = False
    immune: bool = False
    embargoed: bool = False
    played_token: bool = False
    standing_order: bool = False

    @property
    def values(self) -> tuple[int, ...]:
        cards, rolled = self.cards, self.rolled
        return (rolled[0] or cards[0].value, rolled[1] or cards[1].value) if cards else ()


@dataclass(slots=True)
class Player:
    stock: int
    tokens: list[str] = field(default_factory=list)  # those not yet played
    played: tuple[str, ...] = ()
    hold: Hold = field(default_factory=Hold)
    left: bool = False
    out_in: int | None = None  # which round
    out_with: tuple[int, ...] = ()  # parts those who go out together: smaller is better


@dataclass(slots=True)
class Action:
    """How far the player on turn has got."""

    token: str | None = None
    side: int = 0  # of the drawn card, or of the Imposter being rolled
    drawn: Card | None = None
    face_up: bool = False


@dataclass(slots=True, kw_only=True)
class KesselState(State):
    players: list[Player]
    phase: Phase = "tokens"
    piles: list[Piles] = field(default_factory=list)
    round: int = 0
    turn: int = 0
    starter: int = 0
    queue: list[int] = field(default_factory=list)  # who has yet to choose, act or reveal
    action: Action = field(default_factory=Action)
    effects: Effects = field(default_factory=Effects)
    dice: tuple[int, ...] = ()  # to pick from

    @property
    def decks(self) -> list[Piles]:
        return self.piles

    def live(self, first: int | None = None) -> list[int]:
        """Clockwise from the starter, or from the seat given. A leaver is live until the reveal."""
        size = len(self.players)
        first = self.starter if first is None else first % size
        return [seat for seat in clockwise(first, size) if self.players[seat].out_in is None]

    def staying(self) -> list[int]:
        return [seat for seat in self.live() if not self.players[seat].left]
