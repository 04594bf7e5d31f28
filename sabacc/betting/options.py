from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import model_validator

from sabacc.options import BadOptions, Options, Purses, option_field
from sabacc.sentences import Sentence
from sabacc.words import joined

MOST_CREDITS = 1_000_000
MOST_HANDS = 100
STAKE = dict(ge=0, le=MOST_CREDITS)  # the bounds of an ante, a blind or a fee


class Stakes(NamedTuple):
    """The forced bets of one hand."""

    ante: int
    sabacc_ante: int
    small_blind: int
    big_blind: int

    @property
    def to_play(self) -> int:
        return max(self.ante + self.sabacc_ante, 1)


_stakes = lru_cache(maxsize=256)(Stakes)


def ante_field(default: int) -> Any:
    return option_field(
        "Ante", "What everyone pays into the pot before each deal.", default, **STAKE
    )


class BettingOptions(Options):
    UNNAMED: ClassVar = dict(betting=True, credits=100, ante=1, small_blind=0, big_blind=0)
    UNNAMED |= dict(max_raises=3, hands=None, deals_each=1, rise_every=0, open_table=False)

    betting: bool = option_field(
        "Betting", "Off: no antes or pots, and the match goes to the most hands won.", True
    )
    credits: int = option_field("Credits", "Each starting stack.", 100, ge=1, le=MOST_CREDITS)
    ante: int = ante_field(1)
    small_blind: int = option_field(
        "Small blind", "A forced bet, left of the dealer. 0 is none.", 0, **STAKE
    )
    big_blind: int = option_field(
        "Big blind", "A forced bet, one seat further on. 0 is none.", 0, **STAKE
    )
    # Translators: Raises is a noun.
    max_raises: int = option_field(
        "Raises", "The most raises in a betting round, after the opening bet.", 3, ge=0, le=20
    )
    # Translators: Hands is how many deals a match has.
    hands: int | None = option_field(
        "Hands",
        "The match ends after this many, in place of Deals each.",
        None,
        ge=1,
        le=MOST_HANDS,
    )
    # Translators: how many times each player is the dealer
    deals_each: int = option_field(
        "Deals each", "How often each player deals before the match ends.", 1, ge=1, le=100
    )
    # Translators: its value follows, which is a number of hands.
    rise_every: int = option_field(
        "Stakes double every",
        "After this many hands, the antes and blinds double. 0 is never.",
        0,
        ge=0,
        le=100,
    )
    open_table: bool = option_field(
        "Open table",
        "No set number of hands. Players come, go and rebuy, and net credits win.",
        False,
    )

    @property
    def antes(self) -> tuple[int, int]:
        """For the pot, and for the sabacc pot."""
        return (self.ante, 0) if self.betting else (0, 0)

    @property
    def purses(self) -> Purses | None:
        least = self.stakes(1).to_play
        return Purses(self.credits, least, MOST_CREDITS, "credit") if self.betting else None

    def stakes(self, deal: int) -> Stakes:
        """The forced bets of a hand. They stop rising at what a starting stack can pay."""
        first = _stakes(*self.antes, self.small_blind, self.big_blind)
        if not self.rise_every or not self.betting:
            return first
        most = self.credits // max(first.to_play, first.big_blind)
        rises = min((deal - 1) // self.rise_every, most.bit_length())
        times = min(1 << rises, most)
        return Stakes(*(stake * times for stake in first))

    def risen_ante(self, deal: int) -> int:
        """The ante of this hand if it is above the first, or else 0."""
        ante = self.stakes(deal).ante
        return ante if ante > self.ante else 0

    def _ever_rises(self) -> bool:
        first_rise = self.rise_every + 1
        in_time = self.open_table or self.hands is None or first_rise <= self.hands
        return in_time and self.stakes(first_rise) != self.stakes(1)

    def idle(self) -> set[str]:
        if self.open_table:
            idle = {"hands", "deals_each"}
        else:
            idle = {"open_table", "deals_each"} if self.hands else {"open_table"}
        if self.betting:
            return idle if self._ever_rises() else idle | {"rise_every"}
        stakes = {"ante", "sabacc_ante", "small_blind", "big_blind", "rise_every"}
        return idle | stakes | {"credits", "max_raises"}

    @model_validator(mode="after")
    def _stakes_agree(self) -> Self:
        if self.open_table and not self.betting:
            conflict = Sentence("An open table needs the betting on.")
        elif self.small_blind > self.big_blind:
            conflict = Sentence(
                "The small blind ({small}) cannot be more than the big blind ({big}).",
                small=self.small_blind,
                big=self.big_blind,
            )
        elif sum(self.antes) > self.credits:
            conflict = Sentence(
                "The ante ({ante}) cannot be more than the starting credits ({credits}).",
                ante=sum(self.antes),
                credits=self.credits,
            )
        elif self.big_blind > self.credits:
            conflict = Sentence(
                "The big blind ({big}) cannot be more than the starting credits ({credits}).",
                big=self.big_blind,
                credits=self.credits,
            )
        else:
            return self
        raise BadOptions(joined(" ", [conflict, Sentence("Change the other one first.")]))


class TwoPotOptions(BettingOptions):
    sabacc_ante: int = option_field(
        "Sabacc ante",
        "Paid before each deal into a pot that grows until a special hand wins it.",
        1,
        **STAKE,
    )

    @property
    def antes(self) -> tuple[int, int]:
        return (self.ante, self.sabacc_ante) if self.betting else (0, 0)
