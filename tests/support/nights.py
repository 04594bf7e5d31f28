"""Game nights, as their hosts and guests go about them."""

import re

import discord

from bot.features.nights.pacing import SHORTEST_WAIT
from bot.features.nights.policy import BREAK
from bot.features.nights.scoring import READING
from tests.support import look
from tests.support.reading import text

QUICK = {"variant": "coruscant-shift"}


def live(world):
    """The newest night's own message."""
    ours = (m for m in world.public() if m.embeds and "🌙" in text(m) and not m.attachments)
    return [message for message in ours if "the title" not in text(message)][-1]


def recaps(world):
    return [message for message in world.public() if "Recap" in text(message)]


def notices(world):
    ours = (m for m in world.public() if m.type is discord.MessageType.default)
    return [m.content for m in ours if m.content.startswith(("**", "I was"))]


def starts_at(world):
    return int(re.search(r"<t:(\d+):F>", text(live(world)))[1])


def scores(message):
    """Points by name, from first to last."""
    return {n: int(p) for n, p in re.findall(r"\d\\?\. \**(.+?)\** · ([+-]?\d+)", text(message))}


async def plan(world, when="now", **options):
    return await world.slash(world.han, "night", when=when, **QUICK | options)


async def press(world, people, label):
    for person in people:
        answer = await world.press(person, label, live(world))
    return answer


async def as_host(world, *labels, host=None):
    answer = await world.press(host or world.han, "Host", live(world))
    for label in labels:
        answer = await world.press(host or world.han, label, answer.response)
    return answer


def seated(world, thread):
    """The people at a thread's latest table."""
    table = [table for table in world.tables() if table.channel_id == thread.id][-1]
    return [person for person in world.people if table.seat_of(person.id) is not None]


def in_play(world):
    live = {table.channel_id for table in world.tables() if table.live}
    shown = (t for t in world.threads if any(map(look.is_table, world.public(t))))
    return [thread for thread in shown if thread.id in live]


def is_in_break(world, thread):
    return "The deal is" in text(world.table_in(thread))


def breaks(world):
    """The threads whose tables are about to deal."""
    return [thread for thread in in_play(world) if is_in_break(world, thread)]


async def deal(world):
    """Wait out the break."""
    await world.wait(BREAK + 1)


async def play_all(world, seed=0):
    """Each match that has been dealt, to its end."""
    for thread in [thread for thread in in_play(world) if not is_in_break(world, thread)]:
        await world.play_out(seed, channel=thread, until=lambda t=thread: is_in_break(world, t))


async def next_break(world):
    """After a match, wait for the next one's break."""
    await world.wait(READING + 1)
    return breaks(world)


async def open_tables(world, people, **options):
    """Start a night, and wait for the break before its first matches."""
    await plan(world, **options)
    await press(world, people, "Sit down")
    await world.wait(SHORTEST_WAIT + 1)
    return breaks(world)


async def seat(world, people, **options):
    """Start a night, and deal its first matches."""
    await open_tables(world, people, **options)
    await deal(world)
    return in_play(world)
