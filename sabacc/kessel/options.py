from typing import Any, ClassVar, Literal

from pydantic import Field

from sabacc.kessel.kits import TABLETOP_TOKENS
from sabacc.options import PRESET_HELP, Options, Purses
from sabacc.sentences import Sentence, translatable

MOST_CHIPS = 20


class KesselOptions(Options):
    LABELS: ClassVar[dict[str, Sentence]] = {
        "tabletop": Sentence("Tabletop"),
        "outlaws": Sentence("Outlaws"),
        "refund-one": Sentence("Gets 1 chip back"),
        "tax-one": Sentence("Is taxed 1 chip"),
        "random": Sentence("Dealt"),
        "choose": Sentence("Chosen"),
        "off": Sentence("Off"),
        "destroyed": Sentence("Are destroyed"),
        "to-pot": Sentence("Go to their owner's pot"),
        "all": Sentence("All"),
        "six": Sentence("The tabletop six"),
        "opponents": Sentence("Opponents only"),
        "everyone": Sentence("Its own player too"),
    }
    UNNAMED: ClassVar = dict(preset="tabletop", chips=4, losing_pair="refund-one", early_end=False)
    UNNAMED |= dict(tokens="choose", token_tax="destroyed", general_tariff="opponents")
    UNNAMED |= dict(max_rounds=None)

    chips: int = Field(
        default=4,
        ge=1,
        le=MOST_CHIPS,
        title=translatable("Chips"),
        description=translatable("Each starting stock. 4 to 8 is usual."),
    )
    losing_pair: Literal["refund-one", "tax-one"] = Field(
        default="refund-one",
        title=translatable("A losing pair"),
        description=translatable(
            "It loses its pot, and either gets 1 chip of that back or is taxed 1 more."
        ),
    )
    early_end: bool = Field(
        default=False,
        title=translatable("Early end"),
        description=translatable("A turn in which everyone stands ends the round."),
    )
    tokens: Literal["random", "choose", "off"] = Field(
        default="random",
        title=translatable("Shift tokens"),
        description=translatable("How each player gets their three."),
    )
    token_tax: Literal["destroyed", "to-pot"] = Field(
        default="destroyed",
        title=translatable("Taxed chips"),
        description=translatable("What becomes of chips that a Tariff or an Audit takes."),
    )
    general_tariff: Literal["opponents", "everyone"] = Field(
        default="opponents",
        title=translatable("General Tariff taxes"),
        description=translatable("Who pays its 1 chip."),
    )
    max_rounds: int | None = Field(
        default=None,
        ge=1,
        le=100,
        title=translatable("Round limit"),
        description=translatable("After this many rounds, the most chips wins."),
    )

    def allows(self, token: str) -> bool:
        return True

    @property
    def purses(self) -> Purses:
        return Purses(self.chips, 1, MOST_CHIPS, "chip")

    def idle(self) -> set[str]:
        if self.tokens == "off":
            return {"token_tax", "general_tariff", "token_pool", "sylop_six"}
        return set()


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
    UNNAMED = KesselOptions.UNNAMED | dict(tokens="random", token_pool="all", sylop_six=True)
    UNNAMED_BY_PRESET: ClassVar = {
        "outlaws": dict(
            chips=6, losing_pair="tax-one", early_end=True, tokens="choose", sylop_six=False
        )
    }

    preset: Literal["tabletop", "outlaws"] = Field(
        default="tabletop", title=translatable("Preset"), description=PRESET_HELP
    )
    token_pool: Literal["all", "six"] = Field(
        default="all",
        title=translatable("Token pool"),
        description=translatable(
            "Six: both Tariffs, Free Draw, Direct Transaction, Sylop Six, Cook the Books."
        ),
    )
    sylop_six: bool = Field(
        default=True,
        title=translatable("Sylop Six"),
        description=translatable("Whether this token, which the video game lacks, is in the pool."),
    )

    def allows(self, token: str) -> bool:
        if self.token_pool == "six":
            return token in TABLETOP_TOKENS
        return self.sylop_six or token != "sylop-six"

    def idle(self) -> set[str]:
        return super().idle() | ({"sylop_six"} if self.token_pool == "six" else set())


class DiceOptions(KesselOptions):
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {"tabletop": {}}

    preset: Literal["tabletop"] = Field(
        default="tabletop", title=translatable("Preset"), description=PRESET_HELP
    )
    tokens: Literal["random", "choose", "off"] = Field(
        default="choose",
        title=translatable("Abilities"),
        description=translatable("How each player gets their two."),
    )
