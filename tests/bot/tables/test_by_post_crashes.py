"""A slow table's DM that was sent just before a crash is not left behind."""

import pytest

from tests.bot.tables.test_by_post import dm_from, slow_table
from tests.support import reading


@pytest.mark.parametrize("moves_from_it", [False, True])
async def test_a_dm_whose_id_was_never_saved_is_taken_over(world, moves_from_it):
    await slow_table(world)
    await world.wait(300)
    [(unsaved,)] = world.sql("SELECT record FROM boards")
    await world.press(world.lando.user, "Check", dm_from(world, world.lando))
    orphan = dm_from(world, world.han)
    assert reading.moves(orphan)

    def lose_its_id():
        world.sql("UPDATE boards SET record = ?", unsaved)
        if moves_from_it:  # before the bot has looked for it
            world.fail("GET", "/channels/*/messages", 503, times=None)

    await world.restart(clean=False, meanwhile=lose_its_id)
    if moves_from_it:
        await world.press(world.han.user, "Check", orphan)
        world.mend()
    else:
        await world.press(world.han, "Check")
    await world.wait(300)

    asked = {reading.question(move) for move in reading.moves(dm_from(world, world.han))}
    assert reading.question(reading.moves(orphan)[0]) not in asked
