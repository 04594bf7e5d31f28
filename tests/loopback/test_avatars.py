"""Whatever the CDN does, the game goes on."""

import pytest
from PIL import Image

from bot.transport import faces
from tests.support.loopback.avatars import picture, png
from tests.support.loopback.faults import HANG
from tests.support.loopback.party import gather
from tests.support.loopback.program import Program
from tests.support.loopback.server import Discord
from tests.support.loopback.waiting import eventually


async def test_bad_avatars_hold_up_no_answer_and_are_asked_for_once(tmp_path):
    huge, heavy = png(Image.new("1", (12000, 12000))), bytes(8 << 20)
    answers = (None, HANG, 429, 500, huge, heavy, picture(0)[:900], HANG)
    async with Discord() as discord, Program(discord, tmp_path) as program:
        [party] = gather(discord, 1, players=len(answers), seed=0)
        keys = [discord.backend.users[user_id].avatar for user_id in party.people.values()]
        discord.avatars.instead = dict(zip(keys, answers, strict=True))
        discord.avatars.headers = {"Date": "Mon, 01 Jan 2024 00:00:00 GMT"}  # as from a cache
        await program.start()
        await party.reach(lambda: party.awaited)
        for name in party.people:
            assert await party.press(name, "My hand")
        assert await eventually(lambda: len(discord.avatars.asked) >= len(answers))
        assert len(discord.avatars.asked) == len(answers)
        assert not discord.stats.unanswered
        assert not any(word in program.log for word in ("The clock", "Traceback")), program.log


@pytest.mark.slow
async def test_a_few_are_fetched_at_once_and_one_that_hangs_gives_up_its_turn(tmp_path):
    async with Discord() as discord, Program(discord, tmp_path) as program:
        [party] = gather(discord, 1, players=faces.AT_ONCE + 1, seed=0)
        avatars = discord.avatars
        avatars.instead = {user.avatar: HANG for user in discord.backend.users.values()}
        await program.start()
        await party.reach(lambda: party.awaited)
        assert await eventually(lambda: len(avatars.asked) > faces.AT_ONCE, 30)
        assert avatars.most_hanging == faces.AT_ONCE
