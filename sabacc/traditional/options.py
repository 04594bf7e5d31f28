from pydantic import Field

from sabacc.betting.options import TwoPotOptions
from sabacc.sentences import translatable

ROUNDS = 10


class TraditionalOptions(TwoPotOptions):
    UNNAMED = TwoPotOptions.UNNAMED | dict(sabacc_ante=1, positive_wins=True, fairy_empress=False)
    UNNAMED |= dict(first_call_round=1, bomb_percent=100)

    positive_wins: bool = Field(
        default=True,
        title=translatable("Positive wins"),
        description=translatable("+21 beats -21. Off, -21 beats +21."),
    )
    fairy_empress: bool = Field(
        default=False,
        title=translatable("Fairy Empress"),
        description=translatable("A hand of just the two Queens ranks between 22 and 23."),
    )
    first_call_round: int = Field(
        default=1,
        ge=1,
        le=ROUNDS,
        title=translatable("First call round"),
        description=translatable("Nobody may call the hand before the end of this round."),
    )
    bomb_percent: int = Field(
        default=100,
        ge=0,
        le=100,
        title=translatable("Bomb-out percent"),
        description=translatable("How much of the pot a bomb-out pays into the sabacc pot."),
    )

    def idle(self) -> set[str]:
        return super().idle() | (set() if self.betting else {"bomb_percent"})
