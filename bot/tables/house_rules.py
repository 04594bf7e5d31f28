"""The rules of one table, the controls that its host sets them with, and their stored form."""

import json
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from types import NoneType
from typing import Annotated, Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from bot.common.refusal import Refusal, Stale
from bot.timekeeping import DAY
from sabacc import VARIANTS, lengths
from sabacc.notation import number_fault, whole_number
from sabacc.options import BadOptions, Options, is_open_table, option_field
from sabacc.saves.format import Format, Record
from sabacc.sentences import ENGLISH, InContext, Reader, Sentence, Text
from sabacc.variant import Variant
from sabacc.words import joined, laid_out

SHORTEST_TURN, LONGEST_TURN = 15, DAY
LONGEST_EVENING = 24 * 60  # minutes
USUAL_LENGTH: lengths.Length = "standard"
# Translators: the value of a limit that is not set. It can be typed.
_NO_NUMBER = InContext("no number", "None")


class TableOptions(Options):
    LABELS: ClassVar[dict[str, Sentence]] = {
        "quick": Sentence("Quick"),
        "standard": Sentence("Standard"),
        "long": Sentence("Long"),
        "custom": Sentence("As the rules say"),
        # Translators: a value of the rule Hints, as is "When playing alone"
        "each": Sentence("For those who ask"),
        "solo": Sentence("When playing alone"),
        # Translators: On and Off serve many rules, so agree with no noun: "Betting: On".
        "on": Sentence("On"),
        "off": Sentence("Off"),
        # Translators: a value of the rule Stand-in
        "none": InContext("no droid", "None"),
        "easy": Sentence("Easy droid"),
        "normal": Sentence("Normal droid"),
        "hard": Sentence("Hard droid"),
    }
    UNNAMED: ClassVar = dict(
        turn_seconds=90, hints="solo", stand_in="none", time_limit=0, length="custom"
    )

    # Translators: Length is how long a match lasts.
    length: Literal["quick", "standard", "long", "custom"] = option_field(
        "Length", "Sets the hands, stakes and chips to suit those seated.", "custom"
    )
    turn_seconds: int = option_field(
        "Seconds a turn",
        "How long a player has before the default move is played.",
        90,
        ge=SHORTEST_TURN,
        le=LONGEST_TURN,
    )
    hints: Literal["each", "solo", "on", "off"] = option_field(
        "Hints", "A button that shows what the hard droid would do, and why.", "each"
    )
    stand_in: Literal["none", "easy", "normal", "hard"] = option_field(
        "Stand-in", "A droid that takes over the seat of anyone who leaves.", "none"
    )
    time_limit: int = option_field(
        "Minutes to last hand",
        "A time limit for an open table. 0 is none.",
        0,
        ge=0,
        le=LONGEST_EVENING,
    )


@dataclass(frozen=True, slots=True)
class Control:
    """How one option is set: from its `choices` if it has any, else as a number."""

    name: str
    title: Text
    description: Text
    choices: dict[str, tuple[Any, Text]] = field(default_factory=dict)  # key: value and label
    least: int = 0
    most: int = 0
    optional: bool = False

    @property
    def span(self) -> Text:
        if self.optional:
            # Translators: "none" is typed, so use the word of "None" (no number).
            return Sentence("{least} to {most}, or none", least=self.least, most=self.most)
        return Sentence("{least} to {most}", least=self.least, most=self.most)

    def label(self, value: Any) -> Text:
        if self.choices:
            return next(label for choice, label in self.choices.values() if choice == value)
        return _NO_NUMBER if value is None else laid_out("{}", value)

    def read(self, text: str, reader: Reader = ENGLISH) -> Any:
        if self.choices:
            if text not in self.choices:
                raise Stale
            return self.choices[text][0]
        nones = "none", "no", "off", "0", reader.word(_NO_NUMBER).casefold()
        if self.optional and text.strip().casefold() in nones:
            return None
        number = whole_number(text)
        if number is not None and self.least <= number <= self.most:
            return number
        if self.optional:
            # Translators: {rule} is a rule's title. For "none", use the word of "None" (no number).
            wanted = Sentence("{rule} takes a whole number from {least} to {most}, or none.")
        else:
            wanted = Sentence("{rule} takes a whole number from {least} to {most}.")
        wanted = wanted.filled(rule=self.title, least=self.least, most=self.most)
        raise Refusal(joined(" ", [wanted, number_fault(text)]))


VARIANT = Control(
    "variant",
    # Translators: which kind of Sabacc
    Sentence("Game"),
    Sentence("Which kind of Sabacc to play. Choosing another resets the rules."),
    {key: (key, variant.title) for key, variant in VARIANTS.items()},
)


@cache
def controls(model: type[Options]) -> dict[str, Control]:
    found = {}
    for name, info in sorted(model.model_fields.items(), key=lambda item: item[0] != "preset"):
        if not (info.title and info.description):
            continue
        control = Control(name, Sentence(info.title), Sentence(info.description))
        kinds = get_args(info.annotation)
        if info.annotation is bool:
            control.choices.update(on=(True, Sentence("On")), off=(False, Sentence("Off")))
        elif get_origin(info.annotation) is Literal:
            control.choices.update({kind: (kind, model.LABELS[kind]) for kind in kinds})
        else:
            bounds = {
                k: getattr(m, k) for m in info.metadata for k in ("ge", "le") if hasattr(m, k)
            }
            least, most = bounds["ge"], bounds["le"]
            control = replace(control, least=least, most=most, optional=NoneType in kinds)
        found[name] = control
    return found


PRESETS = {
    preset: variant.options.LABELS[preset]
    for variant in VARIANTS.values()
    for preset in variant.presets
}

# Each game with each of its presets, and a line on what that is like.
GAMES_ON_OFFER: dict[str, tuple[Variant, str | None, Text]] = {
    f"{key}:{preset or ''}": (kind, preset, pitch or kind.goal)
    for key, kind in VARIANTS.items()
    for preset, pitch in zip_longest(kind.presets or [None], kind.pitches)
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    variant: str = "spike"
    chosen: dict[str, str | bool | int | None] = field(default_factory=dict)  # the game's options
    table: TableOptions = field(default_factory=TableOptions)

    def __post_init__(self) -> None:
        # Name every option, so that no later change of a default alters these rules.
        object.__setattr__(self, "chosen", dict(self.options))

    @property
    def kind(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def preset(self) -> str | None:
        return str(self.chosen["preset"]) if "preset" in self.chosen else None

    @property
    def options(self) -> Options:
        return self.kind.options.choose(**self.chosen)

    @property
    def game_controls(self) -> dict[str, Control]:
        return controls(self.kind.options)

    @property
    def table_controls(self) -> dict[str, Control]:
        return {"variant": VARIANT} | controls(TableOptions)

    def for_players(self, players: int) -> Self:
        """These rules with their length turned into hands, stakes and chips."""
        if self.table.length == "custom" or is_open_table(self.options):
            return self
        players = max(players, self.kind.seats[0])
        chosen = lengths.suited(self.variant, self.chosen, self.table.length, players)
        return replace(self, chosen=chosen)

    def control(self, name: str) -> Control:
        if control := self.table_controls.get(name) or self.game_controls.get(name):
            return control
        raise Stale("{game} has no such house rule.", game=self.kind.title)

    def values(self) -> dict[str, Any]:
        return {"variant": self.variant} | dict(self.table) | dict(self.options)

    def idle(self) -> set[str]:
        """The rules that have no effect, given the others."""
        options = self.options
        return options.idle() | (
            {"stand_in", "length"} if is_open_table(options) else {"time_limit"}
        )

    def changed_for(self, players: int, name: str, value: Any) -> Self:
        """As `setting`. A part of the length leaves its other parts as they are for so many."""
        return (self.for_players(players) if name in lengths.OPTIONS else self).setting(name, value)

    def setting(self, name: str, value: Any) -> Self:
        """These rules with one changed, or a refusal if it contradicts another."""
        if name == "time_limit" and value and not is_open_table(self.options):
            raise Refusal("A time limit needs an open table. Turn that on first.")
        if name in ("variant", "preset") and value == self.values().get(name):
            return self  # Only another one resets the rest.
        try:
            if name == "variant":
                return replace(self, variant=value, chosen={})
            if name in TableOptions.model_fields:
                return replace(self, table=TableOptions.choose(**dict(self.table) | {name: value}))
            chosen = ({} if name == "preset" else self.chosen) | {name: value}
            if name == "deals_each":  # A number of hands would overrule it.
                chosen["hands"] = None
            rules = self.setting("length", "custom") if name in lengths.OPTIONS else self
            return replace(rules, chosen=chosen)
        except BadOptions as error:
            raise Refusal(error.words) from None


def usual_rules(variant: str = "spike") -> HouseRules:
    """What a new table starts with."""
    return HouseRules(variant, table=TableOptions(length=USUAL_LENGTH))


def _complete(rules: Record) -> Record:
    rules["chosen"] = VARIANTS[rules["variant"]].options.completed(rules["chosen"])
    rules["table"] = TableOptions.completed(rules["table"])
    return rules


def _from_changes(rules: Record) -> None:
    """Format 1 named only the options that the host had changed."""
    rules["chosen"] = rules.pop("changes")


_Completed: Any = Annotated[HouseRules, BeforeValidator(_complete)]
RULES: Format[HouseRules] = Format("set of house rules", _Completed, [_from_changes])


def _read(record: Record) -> HouseRules:
    rules = RULES.read(record)
    record["format"] = RULES.number  # It was upgraded in place, and the outer format checks it too.
    return rules


# Within another record, house rules keep their own format number.
StoredRules = Annotated[
    HouseRules, PlainValidator(_read), PlainSerializer(lambda rules: json.loads(RULES.dumps(rules)))
]
