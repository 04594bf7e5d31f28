"""Records a database in the current format, with the buttons that were posted for it.

When a release changes what is stored, run `python -m tests.bot.record_format NAME` once, and keep
its two files in `formats/` for good. Never record over an old one. Then run `record_readings`.
"""

import asyncio
import json
import os
import random
import sys
from tempfile import TemporaryDirectory

import sabacc
from bot.tables import house_rules, registry
from bot.transport import budget
from tests.bot.features.campaigns import test_characters, test_scenes
from tests.bot.features.solo import test_private
from tests.bot.readings import FORMATS
from tests.support import look, nights
from tests.support.world import World, buttons

GAMES = [
    {"variant": key} | ({"preset": preset} if preset else {})
    for key, variant in sabacc.VARIANTS.items()
    for preset in variant.presets or [None]
]


async def record(world):
    han, lando, leia = world.people[:3]
    chance, places = random.Random(0), {}
    await world.wait(60)  # Ids tell the time, so none will match one of a new world.

    def move_to(name):
        world.channel = world.guild.create_text_channel(name)

    def note(name, channel, message):
        awaited = look.awaited(message)
        places[name] = {"id": channel.id, "buttons": buttons(message), "awaited": awaited}

    await record_nights(world, move_to, note)  # First, since it lets the clock run.

    for game in GAMES:
        name = "match " + " ".join(game.values())
        move_to(name)
        await world.deal(2, {"chips": 3} if "kessel" in name else {}, **game)
        for _ in range(5):
            await world.play_turn(chance)
        await world.slash(han, "table")  # In mid-turn, it may be waiting to be edited.
        note(name, world.channel, world.table)

    move_to("finished")
    await world.deal(2, {"ante": 5})
    await world.admin("save", name="High stakes")
    await world.fold()
    await world.slash(lando, "leave")
    note("finished", world.channel, world.table)

    move_to("open")
    await world.deal(2, {"open_table": True, "rise_every": 2}, droids=1)
    await world.press(leia, "Join")
    note("open", world.channel, world.table)

    await record_campaign(world, move_to, note)

    move_to("roll")
    await world.slash(han, "dms", enabled=False)
    while not buttons(rolled := (await world.slash(han, "roll", stamina=2)).response):
        pass
    note("roll", world.channel, rolled)

    move_to("tournament")
    await world.slash(han, "tournament", name="Boonta Eve")
    for person, label in ((han, "Join"), (lando, "Join"), (han, "Start")):
        await world.press(person, label)
    [final] = world.threads
    await world.press(han, "Join", world.table_in(final))
    note("tournament", world.channel, world.table)
    note("final", final, world.table_in(final))

    people = {person.name: person.id for person in world.people}
    return {"guild": world.guild.id, "people": people, "places": places}


async def record_campaign(world, move_to, note):
    move_to("scene")
    await test_characters.make(world)
    await world.lobby(2, {"hands": 1}, droids=1)
    await test_scenes.cast(world, "Lando", "Dash", 300)
    await test_scenes.stake(world, "the freighter")
    await world.press(world.han, "Deal")
    note("scene", world.channel, world.table)

    move_to("slow")
    await world.deal(2, turn_seconds=24 * 60 * 60)
    note("slow", world.channel, world.table)

    await test_private.deal(world, world.leia)
    note("private", world.leia.user.dm_channel, world.dms(world.leia)[-1])


async def record_nights(world, move_to, note):
    guests = world.people[3:6]
    await world.admin("timezone", zone="London")
    move_to("night")
    await nights.seat(world, guests, name="Life Day", weekly=True)
    await nights.play_all(world)
    await nights.as_host(world, "Last call")
    await world.press(world.boss, "Close the season", (await world.admin("season")).response)
    await nights.as_host(world, "Start now", "Start it now")
    await nights.press(world, guests, "Sit down")
    await world.wait(31)
    await nights.deal(world)
    await nights.play_all(world)
    await nights.next_break(world)
    await nights.deal(world)
    [thread] = nights.in_play(world)
    note("night", world.channel, nights.live(world))
    note("night table", thread, world.table_in(thread))

    move_to("planned")
    await nights.plan(world, "in 3 days")
    await nights.press(world, guests, "Going")
    note("planned", world.channel, nights.live(world))


async def main(name):
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"SABACC_DATABASE": "sabacc.db", "SABACC_DROID_PAUSE": "0"}
        registry.MOST_HOSTED = budget.BURST = budget.A_SECOND = (
            10**6
        )  # One host does it all at once.
        house_rules.USUAL_LENGTH = "custom"  # which is shorter
        world = World("sabacc.db")
        await world.open()
        try:
            posted = await record(world)
        finally:
            await world.close()
        [(version,)] = world.sql("PRAGMA user_version")
        return {
            f"{name}.sql": f"{world.dump()}\nPRAGMA user_version = {version};\n",
            f"{name}.json": json.dumps(posted, indent=1, ensure_ascii=False) + "\n",
        }


if __name__ == "__main__":
    for file, content in asyncio.run(main(sys.argv[1])).items():
        with (FORMATS / file).open("x", encoding="utf-8") as new:
            new.write(content)
