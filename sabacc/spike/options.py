from typing import Any, ClassVar, Literal

from pydantic import Field

from sabacc.betting.options import BettingOptions
from sabacc.options import PRESET_HELP


class SpikeOptions(BettingOptions):
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {"han-solo": {}}
    LABELS: ClassVar[dict[str, str]] = {
        "han-solo": "Han Solo",
        "standard": "One ordinary pack",
        "double": "Two ordinary packs",
        "closest": "Closest to zero",
        "boxed": "Boxed game",
        "named": "Named hands",
        "left": "Left of the dealer",
    }

    preset: Literal["han-solo"] = Field(default="han-solo", title="Preset", description=PRESET_HELP)
    deck: Literal["sabacc", "standard", "double"] = Field(
        default="sabacc",
        title="Deck",
        description="The Sabacc deck, or ordinary playing cards with black positive.",
    )
    ranking: Literal["closest", "boxed", "named"] = Field(
        default="closest",
        title="Ranking",
        description="How hands that are equally close to zero are told apart.",
    )
    positive_wins: bool = Field(
        default=True,
        title="Positive wins",
        description="+2 beats -2 under the closest-to-zero ranking, and in a blind draw.",
    )
    prime_sabacc: bool = Field(
        default=False,
        title="Prime Sabacc",
        description="With named hands, +10 -10 0 ranks between Fleet and Yee-Haa.",
    )
    first_actor: Literal["dealer", "left"] = Field(
        default="dealer", title="First to draw", description="Who takes the first card action."
    )

    def idle(self) -> set[str]:
        return super().idle() | (set() if self.ranking == "named" else {"prime_sabacc"})
