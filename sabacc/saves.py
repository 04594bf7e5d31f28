"""Games as versioned JSON text. A save holds every hidden card: keep it from the players."""

import json
from functools import cache

from pydantic import TypeAdapter, ValidationError

from sabacc.game import AnyGame, State
from sabacc.variants import find

FORMAT = 1


def dumps(game: AnyGame) -> str:
    options = game.options.model_dump_json()
    state = _adapter(game.variant).dump_json(game.state).decode()
    return f'{{"format":{FORMAT},"variant":"{game.variant}","options":{options},"state":{state}}}'


def loads(text: str) -> AnyGame:
    """Resume a saved game, or raise a `ValueError` that says what is wrong with the text."""
    try:
        saved = json.loads(text)
        if saved["format"] != FORMAT:
            raise ValueError(
                f"This game was saved in format {saved['format']!r}, and this version reads "
                f"format {FORMAT}. Upgrade sabacc-bot."
            )
        variant = find(saved["variant"])
        options = variant.options.choose(**saved["options"])
        return variant.game(options, _adapter(variant.key).validate_python(saved["state"]))
    except ValidationError as error:
        # Only the place: pydantic's own message would quote cards or the shuffle key.
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise ValueError(f"This saved game is damaged at state.{place}.") from None
    except (json.JSONDecodeError, KeyError, TypeError) as error:
        raise ValueError(f"This is not a saved game ({type(error).__name__}: {error}).") from None


@cache
def _adapter(variant: str) -> TypeAdapter[State]:
    return TypeAdapter(find(variant).state)
