from typing import Any, ClassVar, Literal

from pydantic import Field

from sabacc.options import PRESET_HELP, Options


class KesselOptions(Options):
    LABELS: ClassVar[dict[str, str]] = {
        "refund-one": "Gets 1 chip back",
        "tax-one": "Is taxed 1 chip",
        "random": "Dealt",
        "choose": "Chosen",
        "destroyed": "Are destroyed",
        "to-pot": "Go to their owner's pot",
    }

    chips: int = Field(
        default=4, ge=1, le=20, title="Chips", description="Each starting stock. 4 to 8 is usual."
    )
    losing_pair: Literal["refund-one", "tax-one"] = Field(
        default="refund-one",
        title="A losing pair",
        description="It loses its pot, and either gets 1 chip of that back or is taxed 1 more.",
    )
    early_end: bool = Field(
        default=False,
        title="Early end",
        description="A turn in which everyone stands ends the round.",
    )
    tokens: Literal["random", "choose", "off"] = Field(
        default="random", title="Shift tokens", description="How each player gets their three."
    )
    token_tax: Literal["destroyed", "to-pot"] = Field(
        default="destroyed",
        title="Taxed chips",
        description="What becomes of chips that a Tariff or an Audit takes.",
    )
    max_rounds: int | None = Field(
        default=None,
        ge=1,
        le=100,
        title="Round limit",
        description="After this many rounds, the most chips wins.",
    )

    @property
    def barred_tokens(self) -> tuple[str, ...]:
        return ()

    def idle(self) -> set[str]:
        return {"token_tax", "sylop_six"} if self.tokens == "off" else set()


class CardOptions(KesselOptions):
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {
        "tabletop": {},
        "outlaws": {
            "chips": 6,
            "losing_pair": "tax-one",
            "early_end": True,
            "tokens": "choose",
            "sylop_six": False,
        },
    }

    preset: Literal["tabletop", "outlaws"] = Field(
        default="tabletop", title="Preset", description=PRESET_HELP
    )
    sylop_six: bool = Field(
        default=True,
        title="Sylop Six",
        description="Whether this token, which the video game lacks, is in the pool.",
    )

    @property
    def barred_tokens(self) -> tuple[str, ...]:
        return () if self.sylop_six else ("sylop-six",)


class DiceOptions(KesselOptions):
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {"tabletop": {}}

    preset: Literal["tabletop"] = Field(default="tabletop", title="Preset", description=PRESET_HELP)
    tokens: Literal["random", "choose", "off"] = Field(
        default="choose", title="Abilities", description="How each player gets their two."
    )
