"""A class is the only description of what is stored, so a change to one must not go unnoticed."""

from dataclasses import dataclass
from difflib import unified_diff
from typing import Literal

from pydantic import TypeAdapter

from tests.bot import shapes

ADVICE = """The shape of something stored has changed, so saved records may not load.

1. Add an upgrade to its `Format`, which edits an old record into the new shape.
2. Add a migration to bot/store/migrations, so that older releases refuse the database.
   It may hold only a comment. Something that is stored for the first time needs no upgrade.
3. Record the new shapes: python -m tests.bot.shapes

"""


def test_every_stored_thing_has_its_recorded_shape():
    recorded, current, changes = shapes.recorded(), shapes.current(), []
    for path in sorted(recorded | current):
        old, new = (texts.get(path, "").splitlines() for texts in (recorded, current))
        changes += unified_diff(old, new, str(path.relative_to(shapes.ROOT)), "now", lineterm="")
    if changes:
        raise AssertionError(ADVICE + "\n".join(changes))


@dataclass
class Seat:
    name: str | None
    state: Literal["in", "out"] = "in"


@dataclass
class Table:
    seats: dict[str, list[Seat]]
    score: tuple[int, float]
    earlier: "Table | None"


def test_a_shape_has_every_name_and_type_however_deep():
    assert shapes.fields(TypeAdapter(Table)) == [
        ".earlier: null | the same as the whole",
        ".score: array",
        ".score[0]: integer",
        ".score[1]: number",
        ".seats: object",
        ".seats{}: array",
        ".seats{}[]: object",
        ".seats{}[].name: null | string",
        '.seats{}[].state: "in" | "out"',
    ]
