"""Records a database in the current format, with the buttons that were posted for it.

When a release changes what is stored, run `python -m tests.bot.record_format NAME`, and keep its
two files in `formats/` for good. Then run `record_readings`. Neither writes over what is there.
"""

import asyncio
import json
import os
import random
import sys
from itertools import count
from tempfile import TemporaryDirectory

import discord

import sabacc
from bot.tables import house_rules, registry
from bot.transport import budget, follow_ups
from sabacc.chance import Chance
from tests.bot.features.campaigns import test_characters, test_scenes
from tests.bot.features.champions import test_champions
from tests.bot.features.daily import test_daily
from tests.bot.features.nights import test_night_editing, test_night_games
from tests.bot.features.settings import test_languages
from tests.bot.features.solo import test_private
from tests.bot.readings import FORMATS
from tests.support import look, nights, reading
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
        places[name] = {
            "id": channel.id,
            "buttons": buttons(message),
            "menus": {prompt: menu["custom_id"] for prompt, menu in reading.menus(message).items()},
            "awaited": look.awaited(message),
        }

    role = await test_champions.named_role(world)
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
    await record_ladder(world, note)
    await record_daily_deals(world, move_to, note)
    abroad = await record_languages(world)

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
    ids = {"guild": world.guild.id, "abroad": abroad.id, "role": role.id, "people": people}
    dms = {person.name: person.user.dm_channel.id for person in world.people}
    return ids | {"dms": dms, "stopped_at": world.now, "places": places}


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
    await world.admin("season", closes="nights", nights=3)
    await test_night_editing.rename(world, test_night_editing.THIS, "Harvest Day")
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
    await nights.plan(world, "in 3 days", games="vote")
    await nights.press(world, guests, "Going")
    await world.pick(guests[0], nights.live(world), test_night_games.BALLOT, "kessel")
    note("planned", world.channel, nights.live(world))


async def record_ladder(world, note):
    """Maz has passed the first step, and is some moves into the second."""
    maz = world.people[6]

    async def press(*labels):
        for label in labels:
            await test_daily.press(world, maz, label)

    async def play_well(view):
        await test_daily.move(world, maz, sabacc.droid("hard", 0).choose(view))

    await maz.user.slash("sabacc ladder")
    await press("Go to", "Deal")
    await test_daily.play(world, maz, choose=play_well)
    while "Try again" in buttons(world.dms(maz)[-1]):
        await press("Try again")
        await test_daily.play(world, maz, choose=play_well)
    note("passed step", maz.user.dm_channel, world.dms(maz)[-1])
    await press("Next step", "Deal")
    await test_daily.play(world, maz, until=test_daily.between_hands)
    await press("Next hand")
    note("ladder", maz.user.dm_channel, world.dms(maz)[-1])


async def record_daily_deals(world, move_to, note):
    """Lando has shared a score, and Greedo is in the second hand."""
    greedo = world.people[7]
    move_to("shared")
    await test_daily.play_a_day(world, world.lando)
    await test_daily.press(world, world.lando, "Share")
    note("shared", world.channel, world.public()[-1])
    await test_daily.begin(world, greedo)
    await test_daily.play(world, greedo, until=test_daily.between_hands)
    await test_daily.press(world, greedo, "Next hand")
    note("daily", greedo.user.dm_channel, world.dms(greedo)[-1])


async def record_languages(world):
    """Jabba reads German. Another server, which is returned, speaks French."""
    await test_languages.choose(world, world.people[8], "de")
    abroad = world.env.create_guild("Abroad")
    admins = abroad.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    channel, boss = (
        abroad.create_text_channel("cartes"),
        abroad.add_member(world.boss.user, roles=[admins]),
    )
    await world.env.settle()
    await boss.slash(channel, "sabacc-admin language", language="fr")
    return abroad


def number_the_deals():
    """So that a second recording has the same cards."""
    random.seed(1)
    seeds, from_seed = count(1000), Chance.from_seed
    Chance.from_seed = lambda seed: from_seed(next(seeds) if seed is None else seed)


async def main(name):
    number_the_deals()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"SABACC_DATABASE": "sabacc.db", "SABACC_DROID_PAUSE": "0"}
        # One host does it all at once.
        registry.MOST_HOSTED = budget.BURST = budget.A_SECOND = follow_ups.A_MINUTE = 10**6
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
