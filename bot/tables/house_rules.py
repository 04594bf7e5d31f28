"""The rules of one table, and the controls that its host sets them with."""

from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import Field

from bot.tables.refusal import Refusal, Stale
from bot.tables.typed import whole_number
from sabacc import VARIANTS
from sabacc.droids import LEVELS
from sabacc.options import Options
from sabacc.variant import Variant

SHORTEST_TURN, LONGEST_TURN = 15, 24 * 60 * 60
LONGEST_EVENING = 24 * 60  # minutes


class TableOptions(Options):
    LABELS: ClassVar[dict[str, str]] = {
        "solo": "When playing alone",
        "none": "None",
        **{level: f"{level.capitalize()} droid" for level in LEVELS},
    }

    turn_seconds: int = Field(
        default=90,
        ge=SHORTEST_TURN,
        le=LONGEST_TURN,
        title="Seconds a turn",
        description="How long a player has before the default move is played.",
    )
    hints: Literal["solo", "on", "off"] = Field(
        default="solo",
        title="Hints",
        description="A button that shows what the hard droid would do, and why.",
    )
    stand_in: Literal["none", "easy", "normal", "hard"] = Field(
        default="none",
        title="Stand-in",
        description="A droid that takes over the seat of anyone who leaves.",
    )
    time_limit: int = Field(
        default=0,
        ge=0,
        le=LONGEST_EVENING,
        title="Minutes to last hand",
        description="A time limit for an open table. 0 is none.",
    )


@dataclass(frozen=True, slots=True)
class Control:
    """How one option is set: from its `choices` if it has any, else as a number."""

    name: str
    title: str
    description: str
    choices: dict[str, tuple[Any, str]] = field(default_factory=dict)  # key: value and label
    least: int = 0
    most: int = 0
    optional: bool = False

    @property
    def span(self) -> str:
        return f"{self.least:,} to {self.most:,}" + (", or none" if self.optional else "")

    def label(self, value: Any) -> str:
        if self.choices:
            return next(label for choice, label in self.choices.values() if choice == value)
        return "None" if value is None else f"{value:,}"

    def read(self, text: str) -> Any:
        if self.choices:
            if text not in self.choices:
                raise Stale
            return self.choices[text][0]
        if self.optional and text.strip().lower() in ("none", "no", "off", "0"):
            return None
        number = whole_number(text)
        if number is None or not self.least <= number <= self.most:
            raise Refusal(f"{self.title} takes a whole number from {self.span}.")
        return number


VARIANT = Control(
    "variant",
    "Game",
    "Which kind of Sabacc to play. Choosing one resets its rules.",
    {key: (key, variant.name) for key, variant in VARIANTS.items()},
)


@cache
def controls(model: type[Options]) -> dict[str, Control]:
    found = {}
    for name, info in sorted(model.model_fields.items(), key=lambda item: item[0] != "preset"):
        control = Control(name, info.title or name, info.description or "")
        kinds = get_args(info.annotation)
        if info.annotation is bool:
            control.choices.update(on=(True, "On"), off=(False, "Off"))
        elif get_origin(info.annotation) is Literal:
            for kind in kinds:
                label = model.LABELS.get(kind, kind.replace("-", " ").capitalize())
                control.choices[kind] = kind, label
        else:
            bounds = {
                k: getattr(m, k) for m in info.metadata for k in ("ge", "le") if hasattr(m, k)
            }
            least, most = bounds["ge"], bounds["le"]
            control = replace(control, least=least, most=most, optional=NoneType in kinds)
        found[name] = control
    return found


PRESETS = {
    preset: controls(variant.options)["preset"].label(preset)
    for variant in VARIANTS.values()
    for preset in variant.presets
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    variant: str = "spike"
    changes: dict[str, str | bool | int | None] = field(default_factory=dict)  # to its options
    table: TableOptions = field(default_factory=TableOptions)

    @property
    def kind(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def options(self) -> Options:
        return self.kind.options.choose(**self.changes)

    @property
    def game_controls(self) -> dict[str, Control]:
        return controls(self.kind.options)

    @property
    def table_controls(self) -> dict[str, Control]:
        return {"variant": VARIANT} | controls(TableOptions)

    def control(self, name: str) -> Control:
        if control := self.table_controls.get(name) or self.game_controls.get(name):
            return control
        raise Stale(f"{self.kind.name} has no such house rule.")

    def values(self) -> dict[str, Any]:
        return {"variant": self.variant} | dict(self.table) | dict(self.options)

    def idle(self) -> set[str]:
        """The rules that have no effect, given the others."""
        options = self.options
        return options.idle() | {"stand_in" if options.is_open else "time_limit"}

    def setting(self, name: str, value: Any) -> Self:
        """These rules with one changed, or a refusal if it contradicts another."""
        if name == "time_limit" and value and not self.options.is_open:
            raise Refusal("A time limit needs an open table. Turn that on first.")
        try:
            if name == "variant":
                return self if value == self.variant else replace(self, variant=value, changes={})
            if name in TableOptions.model_fields:
                return replace(self, table=TableOptions.choose(**dict(self.table) | {name: value}))
            changes = ({} if name == "preset" else self.changes) | {name: value}
            self.kind.options.choose(**changes)
        except ValueError as error:
            raise Refusal(str(error)) from None
        return replace(self, changes=changes)
