"""A match amid chat, each move played from its player's panel."""

import random

from tests.support import reading


def follow_ups(world):
    return sum(r.method == "POST" and r.path.startswith("/webhooks/") for r in world.requests)


def asked(world):
    return [world.seated[n] for n, seat in enumerate(world.record.seats) if seat.asked]


def waiting(world):
    """Those who hold cards and are not on turn. Nobody, while a showdown has the channel."""
    table = world.record
    if table.resumes_at or not table.live:
        return []
    hands = (table.match.view(number).hand for number in range(len(table.seats)))
    seats = zip(world.seated, table.seats, hands, strict=True)
    return [person for person, seat, hand in seats if hand and hand.cards and not seat.asked]


async def play(world, moves, pace, lines=2):
    """A move every `pace` seconds, and chat after every second one. It yields after each of those.

    A draw and its discard are one move.
    """
    chance = random.Random(0)
    for number in range(moves):
        if resumes_at := world.record.resumes_at:
            await world.wait(resumes_at - world.now + 0.1)
        if not world.record.live:
            return
        await world.wait(pace / 2)
        await _move(world, asked(world)[0], chance)
        yield
        await world.wait(pace / 2)
        if number % 2:
            for line in range(lines):
                await world.people[line % 2].send(world.channel, "Never tell me the odds.")
            yield


async def _move(world, person, chance):
    while True:
        panel = world.panels(person)[-1]
        assert reading.moves(panel), f"{person.name} has no panel to move from"
        await world.move_on(person, panel, chance, avoid=("fold", "junk", "bet", "token"))
        if not world.record.live or world.game.view().phase != "discard":
            return
