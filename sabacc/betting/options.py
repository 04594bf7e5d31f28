from typing import Self

from pydantic import Field, model_validator

from sabacc.options import Options

MOST_CREDITS = 1_000_000


class BettingOptions(Options):
    betting: bool = Field(
        default=True,
        title="Betting",
        description="Off: no antes or pots, and the match goes to the most hands won.",
    )
    credits: int = Field(
        default=100, ge=1, le=MOST_CREDITS, title="Credits", description="Each starting stack."
    )
    ante: int = Field(
        default=1,
        ge=0,
        le=MOST_CREDITS,
        title="Ante",
        description="What everyone pays into the pot before each deal.",
    )
    small_blind: int = Field(
        default=0,
        ge=0,
        le=MOST_CREDITS,
        title="Small blind",
        description="A forced bet, left of the dealer. 0 is none.",
    )
    big_blind: int = Field(
        default=0,
        ge=0,
        le=MOST_CREDITS,
        title="Big blind",
        description="A forced bet, two seats left of the dealer. 0 is none.",
    )
    max_raises: int = Field(
        default=3,
        ge=0,
        le=20,
        title="Raises",
        description="The most raises in a betting round, after the opening bet.",
    )
    deals_each: int = Field(
        default=1,
        ge=1,
        le=100,
        title="Deals each",
        description="How often each player deals before the match ends.",
    )

    def idle(self) -> set[str]:
        if self.betting:
            return set()
        return {"credits", "ante", "small_blind", "big_blind", "max_raises"}

    @model_validator(mode="after")
    def _stakes_agree(self) -> Self:
        if self.small_blind > self.big_blind:
            raise ValueError(
                f"The small blind ({self.small_blind}) cannot be more than the big blind "
                f"({self.big_blind}). Change the other one first."
            )
        for name, stake in (("ante", self.ante), ("big blind", self.big_blind)):
            if stake > self.credits:
                raise ValueError(
                    f"The {name} ({stake}) cannot be more than the starting credits "
                    f"({self.credits}). Change the other one first."
                )
        return self
