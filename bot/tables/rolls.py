"""A player's pair test. It needs no table, but like a move it is saved before it is shown."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.store import rolls as store
from bot.store.database import Database
from bot.tables.lobby import new_id
from bot.tables.refusal import Refusal, Stale
from bot.tables.table import User
from sabacc import IllegalMove
from sabacc.pair_test import PairTest


@dataclass(slots=True)
class Roll:
    id: str
    user_id: int
    name: str
    reason: str
    test: PairTest
    rerolls: int  # at the start
    prompt: int = 0


_ROLL = TypeAdapter(Roll)


async def begin(
    database: Database, guild_id: int | None, user: User, reason: str, test: PairTest, now: float
) -> Roll:
    roll = Roll(new_id(), user.id, user.name, reason, test, test.rerolls)
    if test.rerolls:  # Otherwise there is nothing to come back to.
        await store.add(database, roll.id, guild_id, user.id, now, _ROLL.dump_json(roll).decode())
    return roll


async def find(database: Database, roll_id: str) -> Roll:
    record = await store.find(database, roll_id)
    if record is None:
        raise Refusal("That roll is too old to change. Make another with `/sabacc roll`.")
    return _ROLL.validate_json(record)


async def answer(database: Database, roll: Roll, user: User, prompt: str, choice: str) -> None:
    """`choice` is "new", "old", or the number of a die to re-roll."""
    if user.id != roll.user_id:
        raise Refusal("Only {0} can change this roll. `/sabacc roll` makes your own.", [roll.name])
    if prompt != str(roll.prompt):
        raise Stale
    before = _ROLL.dump_json(roll).decode()
    try:
        if choice in ("new", "old"):
            roll.test.keep(new=choice == "new")
        else:
            roll.test.reroll(int(choice))
    except (IllegalMove, ValueError):
        raise Stale from None
    roll.prompt += 1
    if not await store.swap(database, roll.id, before, _ROLL.dump_json(roll).decode()):
        raise Stale
