"""What the code makes of stored things, as plain values that can be recorded and compared."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import bot.wiring  # noqa: F401  A table can be read only once its kind of policy is known.
import sabacc
from bot.features.gatherings import queries as gatherings
from bot.features.settings.servers import Servers
from bot.features.tournaments.state import TOURNAMENT
from bot.store.database import Database
from bot.tables import queries as tables
from bot.tables import stored as records
from bot.tables.stored import events_from

FORMATS = Path(__file__).with_name("formats")
LAST_HAND = "last hand"


def stored(release):
    return (FORMATS / f"{release}.sql").read_text("utf-8")


def query(release, sql):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(stored(release))
        return connection.execute(sql).fetchall()


def recorded_games(release):
    lines = (FORMATS / release / "games.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def codes(cards):
    return " ".join(card.code for card in cards or ())


def stacks(game):
    return [seat.stack for seat in game.view(None).seats]


def position(game):
    table = game.view(None)
    hands = (game.view(seat).hand for seat in range(len(table.seats)))
    return {
        "stacks": stacks(game),
        "staked": [seat.staked for seat in table.seats],
        "pots": [credits for _, credits in table.counters],
        "hands": [codes(hand.cards if hand else ()) for hand in hands],
        "known": [codes(seat.known) for seat in table.seats],
        "piles": [[pile.size, codes(pile.face_up)] for pile in table.piles],
        "waiting_on": list(game.waiting_on),
        "places": list(game.result.places) if game.result else None,
    }


def apply(game, step):
    """A step is `LAST_HAND`, or a seat with its move's key, picks and amount."""
    if step == LAST_HAND:
        game.call_last_hand()
    else:
        seat, key, picks, amount = step
        game.play(seat, sabacc.Move(key, picks=tuple(picks), amount=amount))


async def rules_and_events(release, folder):
    """Every set of house rules in a release's database, and the text of every event."""
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(stored(release))
    database, rules, events = Database(folder / "old.db"), {}, {}
    await database.open()
    try:
        for (table_id,) in await database.read("SELECT id FROM tables"):
            table = records.table_from(await tables.find(database, table_id))
            rules[f"table {table_id}"] = table.rules.values()
            told = events_from(await tables.events_of(database, table_id))
            events[table_id] = [[event.to, event.text] for _, event in told]
        for row in await gatherings.unfinished(database, "tournaments"):
            rules[f"tournament {row.id}"] = TOURNAMENT.loads(row.record).rules.values()
        await (servers := Servers(database)).load()
        for (guild_id,) in await database.read("SELECT guild_id FROM servers"):
            rules |= {f"set {name}": s.values() for name, s in servers[guild_id].sets.items()}
    finally:
        await database.close()
    return {"rules": rules, "events": events}
