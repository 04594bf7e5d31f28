"""The base of every variant's options. Field titles and descriptions are shown to players."""

from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from sabacc.sentences import ENGLISH, Sentence, Text
from sabacc.words import joined, listed


def option_field(title: str, description: str, default: object, **bounds: Any) -> Any:
    """An option with a control in the lobby. Babel extracts both texts, so they are literals."""
    return Field(default, title=title, description=description, **bounds)


def preset_field(default: str) -> Any:
    return option_field(
        "Preset", "A whole set of rules. Choosing another resets the others.", default
    )


class BadOptions(ValueError):
    """Options that cannot be played with. `words` says why, and `str` says it in English."""

    def __init__(self, words: Text) -> None:
        super().__init__(ENGLISH.word(words))
        self.words = words


class Purses(NamedTuple):
    """What a seat may start a match with."""

    usual: int
    least: int
    most: int
    unit: str


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    # What each preset changes from the fields' defaults. The first is the default preset.
    PRESETS: ClassVar[dict[str, dict[str, Any]]] = {}
    # What players see for each value of a `Literal` option that has a title.
    LABELS: ClassVar[dict[str, Sentence]] = {}
    # What each option is in a save that does not name it. Defaults may change; these may not.
    # A new option gets the value here under which older games go on as they did.
    UNNAMED: ClassVar[dict[str, Any]] = {}
    UNNAMED_BY_PRESET: ClassVar[dict[str, dict[str, Any]]] = {}

    @classmethod
    def completed(cls, saved: dict[str, Any]) -> dict[str, Any]:
        return cls.UNNAMED | cls.UNNAMED_BY_PRESET.get(saved.get("preset", ""), {}) | saved

    @classmethod
    def choose(cls, /, **values: Any) -> Self:
        """Build options, or raise `BadOptions`."""
        try:
            return cls(**values) if values else _defaults(cls)
        except ValidationError as error:
            raise BadOptions(joined(" ", map(cls._explain, error.errors()))) from None

    def idle(self) -> set[str]:
        """The options that have no effect, given the others."""
        return set()

    @property
    def purses(self) -> Purses | None:
        """None where nothing is staked."""
        return None

    @model_validator(mode="before")
    @classmethod
    def _start_from_preset(cls, values: Any) -> Any:
        if isinstance(values, dict) and isinstance(values.get("preset"), str):
            return cls.PRESETS.get(values["preset"], {}) | values
        return values

    @classmethod
    def _explain(cls, error: Any) -> Text:
        if not error["loc"]:  # A validator found that two options conflict.
            cause = error["ctx"]["error"]
            return cause.words if isinstance(cause, BadOptions) else str(cause)
        # The lobby's controls allow neither of these mistakes, so only programmers read them.
        name = error["loc"][0]
        if name not in cls.model_fields:
            names = ENGLISH.word(listed(cls.model_fields))
            return f"There is no option {name!r}. The options are {names}."
        return f"{error['msg'].replace('Input', name, 1)}, not {error['input']!r}."


@cache
def _defaults(model: type[Options]) -> Any:
    return model()


def is_open_table(options: Options) -> bool:
    return bool(getattr(options, "open_table", False))
