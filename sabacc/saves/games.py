"""Games as versioned JSON text. A save holds every hidden card: keep it from the players."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from sabacc.game import AnyGame, Game
from sabacc.saves.format import Format, parse
from sabacc.saves.upgrades import UPGRADES
from sabacc.variants import find

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")

_UNREACHABLE = ": no game could reach it"


@dataclass(slots=True)
class _Save(Generic[OptionsT, StateT]):
    variant: str
    options: OptionsT
    state: StateT


def dumps(game: AnyGame) -> str:
    if not isinstance(game, Game):
        raise ValueError(f"{game!r} is not a Game.")
    return _form(game.variant).dumps(_Save(game.variant, game.options, game.state))


def loads(text: str) -> AnyGame:
    """Resume a saved game, or raise a `ValueError` that says what is wrong with the text."""
    record = parse(text, "game")
    try:
        variant = find(record["variant"])
        record["options"] = variant.options.completed(record["options"])
    except (KeyError, TypeError, AttributeError):
        raise ValueError("This is not a saved game.") from None
    variant.options.choose(**record["options"])  # for its plainer refusals
    save = _form(variant.key).read(record)
    game = variant.game(save.options, save.state)
    for place, sound in game.checks():
        if not sound:
            raise ValueError(f"This saved game is damaged at state.{place}{_UNREACHABLE}.")
    return game


@cache
def _form(key: str) -> Format[_Save[Any, Any]]:
    variant = find(key)
    kind = _Save[variant.options, variant.game.state_type]  # type: ignore[name-defined]
    return Format("game", kind, UPGRADES, out_of_range=_UNREACHABLE)
