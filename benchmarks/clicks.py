"""The CPU for a click with all its updates, and for a line of chat, against the baseline."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from benchmarks.figure import Figure
from benchmarks.players import fetch_panels, players
from benchmarks.rig import LEAST_MOVES, at_pace, once, rig
from benchmarks.seeding import seed
from tests.support.loopback.party import Party, gather

TABLES = 40
RATE = 30  # Any faster, and edits would queue for the bot's budget and merge, which saves CPU.
PACE = 0.1  # Short, but a move in advance or a showdown still gets an update of its own.
WARM_UP = 450  # steps, in which most sprites are drawn
# They take turns, so that whatever else the machine is doing weighs on all.
ROUNDS, STEPS = 8, 120
CHAT_RATE, LINES = 500, 4000


@dataclass(slots=True)
class Run:
    click: float  # ms, as the next two are
    baseline: float
    chat: float
    moved: float  # the share of clicks
    requests: float  # for each click
    unanswered: int


def bare_click(party: Party) -> Callable[[], Awaitable[bool]]:
    backend = party.discord.backend
    button = {"type": 2, "style": 1, "label": "Click", "custom_id": "bare|click|table"}
    rows = [{"type": 1, "components": [button]}]
    message = backend.create_message(party.channel_id, backend.bot_user.id, "0", components=rows)
    return partial(party.click, party.host, message, button)


async def say_something(party: Party) -> None:
    party.chat()


@once
async def run(pictures: bool) -> Run:
    async with rig(droid_pause=PACE) as ours, rig("benchmarks.baseline") as baseline:
        parties, stats = players(ours.discord, TABLES), ours.discord.stats
        steps = [party.step for party in parties]
        bare = [bare_click(party) for party in gather(baseline.discord, TABLES)]
        chat = [partial(say_something, party) for party in gather(ours.discord, TABLES)]
        await seed(ours, parties, pictures=pictures)
        await baseline.start()
        await at_pace(bare, 2 * RATE, STEPS)
        await ours.start()
        await fetch_panels(parties)
        await at_pace(steps, RATE, WARM_UP)
        clicks, requests, changes = stats.interactions, stats.requests.total(), ours.changes
        cpu, bare_cpu = ours.cpu, baseline.cpu
        for _ in range(ROUNDS):
            await at_pace(steps, RATE, STEPS)
            await at_pace(bare, RATE, STEPS)
        clicks, cpu, before_chat = stats.interactions - clicks, ours.cpu - cpu, ours.cpu
        await at_pace(chat, CHAT_RATE, LINES)
        return Run(
            click=1000 * cpu / clicks,
            baseline=1000 * (baseline.cpu - bare_cpu) / (ROUNDS * STEPS),
            chat=1000 * (ours.cpu - before_chat) / LINES,
            moved=(ours.changes - changes) / clicks,
            requests=(stats.requests.total() - requests) / clicks,
            unanswered=stats.unanswered + baseline.discord.stats.unanswered,
        )


async def measure() -> list[Figure]:
    return figures("Drawn", await run(True), 5) + figures("Text view", await run(False), 3.5)


def figures(view: str, ran: Run, most: float) -> list[Figure]:
    return [
        Figure(f"{view}: changes to a table, for 100 clicks", 100 * ran.moved, least=LEAST_MOVES),
        Figure(f"{view}: requests for a click", ran.requests),
        Figure(f"{view}: CPU for a click", ran.click, "ms"),
        Figure(f"{view}: CPU for the baseline's click", ran.baseline, "ms"),
        Figure(f"{view}: ours over the baseline's", ran.click / ran.baseline, "times", most=most),
        Figure(f"{view}: clicks unanswered", ran.unanswered, most=0),
    ]


async def measure_chat() -> list[Figure]:
    ran = await run(True)
    return [
        Figure("CPU for a message in a channel with no table", ran.chat, "ms"),
        Figure("That, as a share of the baseline", 100 * ran.chat / ran.baseline, "%", most=10),
    ]
