"""The CPU for a click and all the updates that it causes, against the floor."""

from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.figure import Figure
from benchmarks.rig import GAMES, LEAST_MOVES, at_pace, rig
from tests.loopback.party import Party, gather

TABLES, RATE = 40, 60
WARM_UP = 1200  # clicks, in which the tables are dealt and most sprites drawn
# The two take turns, so that whatever else the machine is doing weighs on both.
ROUNDS, CLICKS = 8, 240


def bare_click(party: Party) -> Callable[[], Awaitable[bool]]:
    backend = party.discord.backend
    button = {"type": 2, "style": 1, "label": "Click", "custom_id": "floor|click"}
    rows = [{"type": 1, "components": [button]}]
    message = backend.create_message(party.channel_id, backend.bot_user.id, "0", components=rows)
    return partial(party.click, party.host, message, button)


async def measure() -> list[Figure]:
    async with rig() as ours, rig("benchmarks.floor") as floor:
        steps = {
            ours: [party.step for party in gather(ours.discord, TABLES, 4, GAMES, seed=0)],
            floor: [bare_click(party) for party in gather(floor.discord, TABLES)],
        }
        for side, count in ((ours, WARM_UP), (floor, CLICKS)):
            await side.start()
            await at_pace(steps[side], RATE, count)
        before = {side: (side.cpu, side.discord.stats.interactions) for side in steps}
        changes = ours.changes
        for _ in range(ROUNDS):
            for side in steps:
                await at_pace(steps[side], RATE, CLICKS)
        cost = {
            side: (side.cpu - cpu) * 1000 / (side.discord.stats.interactions - clicks)
            for side, (cpu, clicks) in before.items()
        }
        moved = (ours.changes - changes) / (ours.discord.stats.interactions - before[ours][1])
        return [
            Figure("Clicks that changed a table", 100 * moved, "%", least=LEAST_MOVES),
            Figure("CPU for a click", cost[ours], "ms"),
            Figure("CPU for a click at the floor", cost[floor], "ms"),
            Figure("Ours over the floor's", cost[ours] / cost[floor], "times", most=4),
            Figure("Clicks unanswered", sum(s.discord.stats.unanswered for s in steps), most=0),
        ]
