"""A waiting panel, while the turn passes between other players."""

from tests.support import look
from tests.support.reading import buttons, text


def attached(message):
    return [file.id for file in message.attachments]


async def test_it_names_whoever_is_awaited_and_keeps_its_picture(world):
    await world.deal(4, {"betting": False})
    [before] = world.panels(world.leia)
    await world.press(world.han, "Stand")
    [after] = world.panels(world.leia)
    assert "Han" in before.content and "Lando" in after.content
    assert attached(after) == attached(before) != []

    page = (await world.press(world.leia, "More", after)).response
    assert not page.attachments
    await world.press(world.leia, "Back", page)
    assert len(attached(*world.panels(world.leia))) == 1


async def test_a_page_or_a_notice_on_it_stays_until_its_players_turn(world):
    await world.deal(5, {"betting": False})
    chewie, kay = world.people[3:5]
    await world.press(kay, "More", *world.panels(kay))
    await world.slash(chewie, "stand")
    for _ in range(2):
        await world.press(world.on_turn, "Stand")
    assert "Back" in buttons(world.ephemerals(kay)[-1])
    [noticed] = world.panels(chewie)
    assert "not your turn" in text(noticed) and "Leia" in noticed.content

    await world.press(world.leia, "Stand")
    assert "not your turn" not in text(*world.panels(chewie))
    await world.press(chewie, "Stand")
    assert look.is_on_turn(*world.panels(kay))
