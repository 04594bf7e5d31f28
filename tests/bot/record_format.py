"""Records a database in the current format, with the buttons that were posted for it.

When a release changes what is stored, run `python -m tests.bot.record_format NAME` once, and keep
its two files in `formats/` for good. Never record over an old one.
"""

import asyncio
import json
import os
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import sabacc
from tests.bot.world import World, buttons

FORMATS = Path(__file__).with_name("formats")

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
        awaited = [person.name for person in world.awaited(channel)]
        places[name] = {"id": channel.id, "buttons": buttons(message), "awaited": awaited}

    for game in GAMES:
        name = "match " + " ".join(game.values())
        move_to(name)
        await world.deal(2, {"chips": 3} if "kessel" in name else {}, **game)
        for _ in range(5):
            await world.play_turn(chance)
        note(name, world.channel, world.table)

    move_to("finished")
    await world.deal(2, {"ante": 5})
    await world.admin("save", name="High stakes")
    await world.slash(lando, "leave")
    note("finished", world.channel, world.table)

    move_to("open")
    await world.deal(2, {"open_table": True, "rise_every": 2}, droids=1)
    await world.press(leia, "Join")
    note("open", world.channel, world.table)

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


async def main(name):
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"SABACC_DATABASE": "sabacc.db", "SABACC_DROID_PAUSE": "0"}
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
