"""Starting on a backup. Play went on after it was made, and people saw what came next."""

import math
from contextlib import suppress

from bot.chat import leftovers
from bot.features.campaigns import queries as rolls
from bot.features.campaigns.registry import roll_from
from bot.features.campaigns.rolls import ROLL
from bot.features.gatherings import queries as gatherings
from bot.features.gatherings import schedule
from bot.features.gatherings import stored as forms
from bot.features.gatherings.state import Gathering
from bot.features.nights.state import Night
from bot.store.backups import FROM_BACKUP
from bot.store.database import Database
from bot.tables import queries as tables
from bot.tables import stored as records
from bot.tables.draft import Draft
from bot.tables.messages.record import MessageRecords
from sabacc.chance import Chance

NONCE_GAP = 100_000  # more messages than can have been sent since, so that no nonce is used again


async def rewind(database: Database, messages: MessageRecords, now: float) -> None:
    """Before anything is loaded. What cannot be read is left for the loading to report."""
    for row, saved in await tables.on_show(database):
        with suppress(ValueError):
            table = records.table_from(row)
            if table.game:
                table.game.reshuffle()
            await tables.save(database, records.to_save(Draft(table, row.changed_at), table))
            await messages.start_afresh(table, saved, NONCE_GAP)
    for kind, form in forms.FORMS.items():
        for held in await gatherings.unfinished(database, kind):
            with suppress(ValueError):
                gathering = form.loads(held.record)
                gathering.sent += NONCE_GAP
                if gathering.schedule:
                    gathering.schedule.notices += NONCE_GAP
                _give_up_if_past(gathering, now)
                await gatherings.save(database, [forms.row(gathering, held.changed_at)], None)
    for open_roll in await rolls.all_open(database):
        with suppress(ValueError):
            roll = roll_from(open_roll)
            roll.test.chance = Chance.from_seed(None)
            async with database.transaction() as db:
                await rolls.update(db, open_roll._replace(record=ROLL.dumps(roll)), is_open=True)
    await database.remember(leftovers.RESTORED_AT, str(now))
    await database.remember(FROM_BACKUP, "")


def _give_up_if_past(gathering: Gathering, now: float) -> None:
    """It was most likely held, so nobody is told that it was missed."""
    planned = schedule.awaited(gathering)
    due = planned.starts_at if planned else math.inf
    if isinstance(gathering, Night) and gathering.phase == "running":
        planned, due = gathering.schedule, gathering.ends_at
    if planned and now > due + schedule.LATEST:
        planned.outcome, planned.notice = "lost", None
        gathering.since = now
        gathering.phase = "cancelled" if gathering.KIND == "night" else "signup"
