"""Sheets and rolls. A roll and its cost to a sheet are saved together, before either is shown."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.common.names import User
from bot.common.refusal import Refusal, Stale
from bot.features.campaigns import queries
from bot.features.campaigns.challenge import RollOptions, make_roll
from bot.features.campaigns.queries import RollRow
from bot.features.campaigns.state import CHARACTER, OPEN_FOR, ROLL, Character, Roll
from bot.outages import Outages
from bot.screens.text import bold
from bot.store.database import Database
from bot.tables.table import NO_SERVER

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Player:
    """One user's sheet and open rolls in one server."""

    sheet: Character | None
    rolls: list[Roll]  # Only an older release left more than one open.

    def settle(self, only: str | None = None) -> None:
        """Every roll, or `only` the one with that id."""
        for roll in self.rolls:
            if not roll.settled and only in (None, roll.id):
                roll.settle()
                self.charge(roll)

    def charge(self, roll: Roll) -> None:
        if self.sheet and roll.sheet:
            self.sheet.pools = dict(roll.sheet.pools)


class Campaigns:
    def __init__(self, database: Database, now: Callable[[], float], outages: Outages) -> None:
        self._database = database
        self._now = now
        self._outages = outages
        self._lock = asyncio.Lock()

    async def sheet(self, guild_id: int | None, user_id: int) -> Character | None:
        record = await queries.find_sheet(self._database, guild_id, user_id)
        try:
            return CHARACTER.loads(record) if record else None
        except ValueError as error:  # It stays in the file until they make another.
            log.warning("A sheet in server %s cannot be read: %s", guild_id, error)
            return None

    async def player(self, guild_id: int | None, user_id: int) -> Player:
        still_open = []
        for row in await queries.open_of(self._database, guild_id, user_id):
            try:
                still_open.append(self._timed(row))
            except ValueError as error:
                log.warning("Roll %s is dropped: %s", row.id, error)
                await queries.delete(self._database, row.id)
        return Player(await self.sheet(guild_id, user_id), still_open)

    @asynccontextmanager
    async def _changing(self, guild_id: int | None, user_id: int) -> AsyncIterator[Player]:
        """Nothing is saved if the block raises."""
        async with self._lock:
            player = await self.player(guild_id, user_id)
            had_sheet, old = player.sheet is not None, {roll.id for roll in player.rolls}
            yield player
            async with self._database.transaction() as db:
                # An update, unlike an insert, cannot restore what `/sabacc forget` just deleted.
                for roll in player.rolls:
                    row = RollRow(roll.id, guild_id, user_id, roll.rolled_at, ROLL.dumps(roll))
                    save = queries.update if roll.id in old else queries.add
                    await save(db, row, is_open=not roll.settled)
                if player.sheet:
                    keep = queries.update_sheet if had_sheet else queries.add_sheet
                    await keep(db, guild_id, user_id, CHARACTER.dumps(player.sheet))
                elif had_sheet:
                    await queries.delete_sheet(db, guild_id, user_id)

    @asynccontextmanager
    async def editing(self, guild_id: int, user_id: int) -> AsyncIterator[Player]:
        """An open roll is settled first, so that its cost can be neither dodged nor paid twice."""
        async with self._changing(guild_id, user_id) as player:
            if any(roll.sheet for roll in player.rolls):
                player.settle()
            yield player

    async def roll(self, guild_id: int | None, user: User, asked: RollOptions) -> Roll:
        async with self._changing(guild_id, user.id) as player:
            player.settle()
            roll = make_roll(asked, user, player.sheet, self._now())
            player.charge(roll)
            if not roll.settled:  # A settled roll has no buttons, so it need not be saved.
                player.rolls.append(roll)
        return roll

    async def find(self, roll_id: str) -> Roll:
        return self._timed(await self._row(roll_id))

    async def _row(self, roll_id: str) -> RollRow:
        row = await queries.find(self._database, roll_id)
        if row is None:
            raise Refusal("That roll is too old to change. Make another with `/sabacc roll`.")
        return row

    async def answer(self, roll_id: str, user: User, prompt: str, choice: str) -> Roll:
        row = await self._row(roll_id)
        if user.id != row.user_id:
            owner = bold(roll_from(row).name)
            raise Refusal(
                "Only {who} can change this roll. `/sabacc roll` makes your own.", who=owner
            )
        async with self._changing(row.guild_id, user.id) as player:
            roll = next((roll for roll in player.rolls if roll.id == roll_id), None)
            if roll is None:
                raise Stale(
                    "That roll is settled, and stays as it is. `/sabacc roll` makes another."
                )
            if prompt != str(roll.prompt):
                raise Stale
            roll.answer(choice)
            player.charge(roll)
        return roll

    async def settle_overdue(self) -> float | None:
        """Returns when the next roll is due. No roll is settled during its server's outage."""
        later = []
        for row in await queries.all_open(self._database):
            server = row.guild_id or NO_SERVER
            if self._now() >= self._due(row):
                await self._outages.confirm(server)  # It may find lost time, which delays the roll.
            if self._outages.is_out(server):
                continue
            if self._now() < (due := self._due(row)):
                later.append(due)
            else:
                async with self._changing(row.guild_id, row.user_id) as player:
                    player.settle(only=row.id)
        return min(later, default=None)

    def _due(self, row: RollRow) -> float:
        return row.rolled_at + OPEN_FOR + self._time_lost(row)

    def _time_lost(self, row: RollRow) -> float:
        return self._outages.lost(row.rolled_at, row.guild_id or NO_SERVER)

    def _timed(self, row: RollRow) -> Roll:
        return replace(roll_from(row), time_lost=self._time_lost(row))


def roll_from(row: RollRow) -> Roll:
    roll = ROLL.loads(row.record)
    roll.rolled_at = row.rolled_at
    return roll
