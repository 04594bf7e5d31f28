"""A forgotten match in a DM must not keep its player from another."""

from tests.support import look, saved


async def test_a_match_that_is_in_the_way_can_be_gone_back_to_or_ended(world):
    han = world.han.user
    await han.slash("sabacc start")
    await world.press(han, "Deal", world.dms(world.han)[-1])

    refusal = (await han.slash("sabacc start")).response
    await world.press(han, "Back to the match", refusal)
    [table] = world.dms(world.han)
    assert look.is_on_turn(table)

    await world.press(han, "End match", refusal)
    await world.press(han, "End it", world.dms(world.han)[-1])
    assert not saved.tables(world.sql)[-1].live
