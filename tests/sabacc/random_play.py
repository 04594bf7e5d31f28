"""Random choices for any variant. They come from `Chance`, so no Python release changes them."""

import pytest

from sabacc import VARIANTS, Move

EVERY_PRESET = [
    pytest.param(key, preset, id=f"{key}-{preset}")
    for key, variant in VARIANTS.items()
    for preset in variant.presets or [None]
]
BETTING_PRESETS = [
    param
    for param in EVERY_PRESET
    if "open_table" in VARIANTS[param.values[0]].options.model_fields
]


def one_of(things, luck):
    return things[luck.roll(len(things)) - 1]


def with_preset(preset, options):
    return options | {"preset": preset} if preset else options


def random_move(offers, luck):
    """Mostly small bets and few folds, so that hands reach their later rounds."""
    staying = [offer for offer in offers if offer.verb != "fold"]
    offer = one_of(staying if staying and luck.roll(4) > 1 else offers, luck)
    if offer.amount:
        least, most = offer.amount.least, offer.amount.most
        amounts = range(least, most + 1) if luck.roll(8) == 1 else [least]
        return Move(offer.key, amount=most if luck.roll(16) == 1 else one_of(amounts, luck))
    if offer.pick:
        keys = [choice.key for choice in offer.pick.choices]
        luck.shuffle(keys)
        size = one_of(range(offer.pick.least, offer.pick.most + 1), luck)
        return Move(offer.key, tuple(keys[:size]))
    return Move(offer.key)


def random_options(model, preset, luck):
    """A valid set of options with about half of them changed, read from the model's schema.

    Never an open table, which does not end until someone calls the last hand.
    """
    while True:
        options = {
            name: _random_value(schema, luck)
            for name, schema in model.model_json_schema()["properties"].items()
            if name not in ("preset", "open_table") and luck.roll(2) == 1
        }
        try:
            model.choose(**with_preset(preset, options))
        except ValueError:
            continue
        return options


def _random_value(schema, luck):
    if "anyOf" in schema:
        return _random_value(one_of(schema["anyOf"], luck), luck)
    if "enum" in schema or "const" in schema:
        return one_of(schema.get("enum") or [schema["const"]], luck)
    if schema["type"] == "integer":
        # Small numbers: they make short stacks, and matches that end soon.
        least = schema.get("minimum", 0)
        return min(least + one_of([0, 1, 1, 2, 3, 5, 9], luck), schema.get("maximum", 99))
    return one_of({"boolean": [False, True], "null": [None]}[schema["type"]], luck)
