"""A night or a tournament is shown only once it is saved."""

import asyncio

import pytest

from bot.features.gatherings import queries


@pytest.mark.parametrize("command", ["night", "tournament"])
async def test_an_outage_that_ends_during_the_first_save_shows_nothing_sooner(
    world, monkeypatch, command
):
    save, outages, shown_before = queries.save, world.env.bot.services.outages, []

    async def slow_save(*args):
        monkeypatch.setattr(queries, "save", save)
        outages.begin(None, world.now)
        outages.end(None)
        for _ in range(200):  # which is time enough for a request
            await asyncio.sleep(0)
        shown_before.append(world.public())
        await save(*args)

    monkeypatch.setattr(queries, "save", slow_save)
    await world.slash(world.han, command, when="in 3 hours")

    assert shown_before == [[]]
    assert len(world.public()) == 1
