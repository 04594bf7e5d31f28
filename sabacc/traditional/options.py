from pydantic import Field

from sabacc.betting.options import TwoPotOptions

ROUNDS = 10


class TraditionalOptions(TwoPotOptions):
    positive_wins: bool = Field(
        default=True, title="Positive wins", description="+21 beats -21. Off, -21 beats +21."
    )
    fairy_empress: bool = Field(
        default=False,
        title="Fairy Empress",
        description="A hand of just the two Queens ranks between 22 and 23.",
    )
    first_call_round: int = Field(
        default=1,
        ge=1,
        le=ROUNDS,
        title="First call round",
        description="Nobody may call the hand before the end of this round.",
    )
    bomb_percent: int = Field(
        default=100,
        ge=0,
        le=100,
        title="Bomb-out percent",
        description="How much of the pot a bomb-out pays into the sabacc pot.",
    )

    def idle(self) -> set[str]:
        return super().idle() | (set() if self.betting else {"bomb_percent"})
