"""Tables in mid-match, as a bot that had shown them all would have left them.

Opening 10,000 by their buttons would take longer than the rest of the benchmark.
"""

import time
from collections.abc import Sequence
from random import Random

from discord.http import handle_message_parameters

from benchmarks.rig import Rig
from bot.common.names import User
from bot.features.settings.servers import Server, Servers
from bot.features.settings.users import Users, UserSettings
from bot.screens.screen import digest
from bot.store.database import Database
from bot.tables import droids, lobby, turns
from bot.tables import queries as store
from bot.tables import stored as records
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from bot.tables.messages.hand_dm import hand_gist
from bot.tables.messages.record import MessageRecord, MessageRecords, SentHand
from bot.tables.screens.table import table_screen
from bot.tables.table import Table
from bot.tasks import Tasks
from bot.transport import payloads
from sabacc.sentences import ENGLISH
from tests.support.loopback.party import Party

MOST_MOVES = 30
FIRST_TURN = 60 * 60  # So that a table which nobody clicks stays as it is.


async def seed(rig: Rig, parties: Sequence[Party], *, pictures: bool = True) -> None:
    database, chance = Database(rig.program.database), Random(0)
    await database.open()
    await database.read("PRAGMA synchronous = OFF")  # for this connection only
    shown = MessageRecords(database, Tasks(time.time))
    for party in parties:
        while not (draft := _play(party, chance.randrange(MOST_MOVES))).table.live:
            pass
        await store.save(database, records.to_save(draft, None))
        shown.save_soon(draft.table.id, _show(party, draft.table))
        if not pictures:
            record = Servers.FORMAT.dumps(Server(pictures=False))
            await database.write("REPLACE INTO servers VALUES (?, ?)", party.guild_id, record)
        for user_id in party.people.values():
            channel = rig.discord.backend.get_dm_channel(user_id)
            record = Users.FORMAT.dumps(UserSettings(dm_channel=channel.id))
            await database.write("REPLACE INTO users VALUES (?, ?)", user_id, record)
    await shown.flush()
    await database.close()


def _play(party: Party, moves: int) -> Draft:
    host, *guests = (User(user_id, name) for name, user_id in party.people.items())
    rules, now = HouseRules(party.options["variant"]), time.time()
    draft = Draft(lobby.new_table(party.guild_id, party.channel_id, host, rules, now), now)
    for guest in guests:
        lobby.join(draft, guest)
    for _ in range(party.options.get("droids", 0)):
        droids.seat_droid(draft.table, "normal")
    lobby.deal(draft, host)
    table = draft.table
    for _ in range(moves):
        for seat in table.match.waiting_on[:1]:
            turns.play(draft, seat, table.match.default_move(seat))
            turns.go_on(draft)
    for seat in table.seats:
        seat.deadline, seat.remind_at = seat.deadline and now + FIRST_TURN, None
    return draft


def _show(party: Party, table: Table) -> MessageRecord:
    backend = party.discord.backend

    def send(channel_id: int, body: object) -> int:
        return int(
            backend.request("POST", f"/channels/{channel_id}/messages", body, {}, [])[1]["id"]
        )

    screen = table_screen(table, table.match.view).without_pictures()
    live_id = send(
        party.channel_id, handle_message_parameters(**payloads.to_send(screen, ENGLISH)).payload
    )
    messages = MessageRecord(live_id, table.version, posted=table.events)
    for seat, user_id in enumerate(party.people.values()):
        view = table.match.view(seat)
        if view.hand:
            sent = send(backend.get_dm_channel(user_id).id, {"content": "Your hand"})
            messages.dms[seat] = SentHand(view.deal, digest(hand_gist(view.hand), ENGLISH), sent)
    return messages
