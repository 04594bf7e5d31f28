"""Game nights, as their hosts and guests go about them."""

import re

import discord

from tests.support import look
from tests.support.reading import buttons, text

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


def invited(world, thread):
    greeting = [m for m in world.public(thread) if ", your t" in m.content][-1]
    return [person for person in world.people if f"<@{person.id}>" in greeting.content]


def in_play(world):
    shown = (t for t in world.threads if any(map(look.is_live, world.public(t))))
    return [thread for thread in shown if not world.over_in(thread)]


def lobbies(world):
    return [thread for thread in in_play(world) if "Join" in buttons(world.table_in(thread))]


async def join_all(world, but=()):
    for thread in lobbies(world):
        for person in invited(world, thread):
            if person not in but:
                await world.press(person, "Join", world.table_in(thread))


async def play_all(world, seed=0):
    """Each match that has been dealt, to its end."""
    for thread in [thread for thread in in_play(world) if thread.id not in _ids(lobbies(world))]:
        await world.play_out(seed, channel=thread, until=lambda t=thread: _next_lobby(world, t))


def _ids(threads):
    return [thread.id for thread in threads]


def _next_lobby(world, thread):
    return "Join" in buttons(world.table_in(thread))


async def open_tables(world, people, **options):
    """Start a night, and wait for its first lobbies."""
    await plan(world, **options)
    await press(world, people, "Sit down")
    await world.wait(31)
    return lobbies(world)


async def seat(world, people, **options):
    """Start a night, and deal its first matches."""
    await open_tables(world, people, **options)
    await join_all(world)
    return in_play(world)
