import re

from tests.support.reading import text


async def test_a_match_with_dice_never_speaks_of_cards(world):
    await world.deal(2, {"variant": "kessel-d6", "max_rounds": 1})
    seen = [text(await world.hand(world.han))]
    await world.play_out(until=lambda: world.game.view().deal)
    seen += [text(await world.hand(world.han)), text(world.table)]
    await world.play_out()
    seen += map(text, (*world.public(), *world.dms(world.han)))
    assert not re.findall(r".*\b[Cc]ards?\b.*", "\n".join(seen))
