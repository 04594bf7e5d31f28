from sabacc.betting.options import TwoPotOptions
from sabacc.options import option_field

ROUNDS = 10


class TraditionalOptions(TwoPotOptions):
    UNNAMED = TwoPotOptions.UNNAMED | dict(sabacc_ante=1, positive_wins=True, fairy_empress=False)
    UNNAMED |= dict(first_call_round=1, bomb_percent=100)

    positive_wins: bool = option_field("Positive wins", "+21 beats -21. Off, -21 beats +21.", True)
    fairy_empress: bool = option_field(
        "Fairy Empress", "A hand of just the two Queens ranks between 22 and 23.", False
    )
    first_call_round: int = option_field(
        "First call round",
        "Nobody may call the hand before the end of this round.",
        1,
        ge=1,
        le=ROUNDS,
    )
    bomb_percent: int = option_field(
        "Bomb-out percent",
        "How much of the pot a bomb-out pays into the sabacc pot.",
        100,
        ge=0,
        le=100,
    )

    def idle(self) -> set[str]:
        return super().idle() | (set() if self.betting else {"bomb_percent"})
