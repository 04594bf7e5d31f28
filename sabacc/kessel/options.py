from typing import Any, ClassVar, Literal

from sabacc.kessel.kits import TABLETOP_TOKENS
from sabacc.options import Options, Purses, option_field, preset_field
from sabacc.sentences import InContext, Sentence

MOST_CHIPS = 20


class KesselOptions(Options):
    LABELS: ClassVar[dict[str, Sentence]] = {
        # Translators: a preset: the rules of the boxed game
        "tabletop": Sentence("Tabletop"),
        # Translators: a preset, named after a video game
        "outlaws": Sentence("Outlaws"),
        # Translators: a value of the rule A losing pair
        "refund-one": Sentence("Gets 1 chip back"),
        # Translators: a value of the rule A losing pair
        "tax-one": Sentence("Is taxed 1 chip"),
        # Translators: shift tokens are dealt at random
        "random": Sentence("Dealt"),
        # Translators: shift tokens are chosen by each player
        "choose": Sentence("Chosen"),
        "off": InContext("shift tokens", "Off"),
        # Translators: a value of the rule Taxed chips
        "destroyed": Sentence("Are destroyed"),
        # Translators: a value of the rule Taxed chips
        "to-pot": Sentence("Go to their owner's pot"),
        # Translators: a value of the rule Token pool
        "all": Sentence("All"),
        # Translators: a value of the rule Token pool: the six tokens of the boxed game
        "six": Sentence("The tabletop six"),
        "opponents": Sentence("Opponents only"),
        # Translators: whom General Tariff taxes: also the one who plays it
        "everyone": Sentence("Its own player too"),
    }
    UNNAMED: ClassVar = dict(preset="tabletop", chips=4, losing_pair="refund-one", early_end=False)
    UNNAMED |= dict(tokens="choose", token_tax="destroyed", general_tariff="opponents")
    UNNAMED |= dict(max_rounds=None)

    chips: int = option_field(
        "Chips", "Each starting stock. 4 to 8 is usual.", 4, ge=1, le=MOST_CHIPS
    )
    losing_pair: Literal["refund-one", "tax-one"] = option_field(
        "A losing pair",
        "It loses its pot, and either gets 1 chip of that back or is taxed 1 more.",
        "refund-one",
    )
    early_end: bool = option_field(
        "Early end", "A turn in which everyone stands ends the round.", False
    )
    tokens: Literal["random", "choose", "off"] = option_field(
        "Shift tokens", "How each player gets their three.", "random"
    )
    token_tax: Literal["destroyed", "to-pot"] = option_field(
        "Taxed chips", "What becomes of chips that a Tariff or an Audit takes.", "destroyed"
    )
    # Translators: taxes is a verb. Its value is Opponents only, or Its own player too.
    general_tariff: Literal["opponents", "everyone"] = option_field(
        "General Tariff taxes", "Who pays its 1 chip.", "opponents"
    )
    max_rounds: int | None = option_field(
        "Round limit", "After this many rounds, the most chips wins.", None, ge=1, le=100
    )

    def allowed(self, tokens: tuple[str, ...]) -> list[str]:
        return list(tokens)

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

    preset: Literal["tabletop", "outlaws"] = preset_field("tabletop")
    token_pool: Literal["all", "six"] = option_field(
        "Token pool",
        "Six: both Tariffs, Free Draw, Direct Transaction, Sylop Six, Cook the Books.",
        "all",
    )
    sylop_six: bool = option_field(
        "Sylop Six", "Whether this token, which the video game lacks, is in the pool.", True
    )

    def allowed(self, tokens: tuple[str, ...]) -> list[str]:
        if self.token_pool == "six":
            return [token for token in tokens if token in TABLETOP_TOKENS]
        return list(tokens) if self.sylop_six else [t for t in tokens if t != "sylop-six"]

    def idle(self) -> set[str]:
        return super().idle() | ({"sylop_six"} if self.token_pool == "six" else set())


class DiceOptions(KesselOptions):
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {"tabletop": {}}

    preset: Literal["tabletop"] = preset_field("tabletop")
    tokens: Literal["random", "choose", "off"] = option_field(
        "Abilities", "How each player gets their two.", "choose"
    )
