"""Each day's deal, made when somebody first asks for it."""

import asyncio
from weakref import WeakValueDictionary

from bot.features.daily import queries
from bot.features.daily.deal import Deal, draw_rivals, keys_for, play_for_par
from bot.store.database import Database
from sabacc.cast import CAST
from sabacc.chance import Chance

# Keys in the database.
SECRET = "daily_secret"
FORGOTTEN_ON = "daily_forgotten_on"  # the last day on which a try was forgotten, but not whose


class Dealer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._making = asyncio.Lock()
        self._users = WeakValueDictionary[int, asyncio.Lock]()
        # The day of each forgotten user's try, or they could play again knowing the cards.
        self.forgotten: dict[int, int] = {}

    def serving(self, user_id: int) -> asyncio.Lock:
        """Held from checking what a user has done until doing it, in case of a doubled press."""
        return self._users.setdefault(user_id, asyncio.Lock())

    async def deal_for(self, day: int) -> Deal:
        """Its rivals and par are stored, so that an upgrade in mid-day changes neither."""
        async with self._making:
            keys = keys_for(await self._secret(), day)
            if settled := await queries.rivals_and_par(self._database, day):
                names, par = settled
                return Deal(day, keys, [CAST[name] for name in names], par)
            rivals = draw_rivals(keys)
            par = await asyncio.to_thread(play_for_par, keys, rivals)
            await queries.add_deal(self._database, day, [rival.key for rival in rivals], par)
            return Deal(day, keys, rivals, par)

    async def note_forgotten(self, user_id: int, day: int) -> None:
        self.forgotten[user_id] = day
        await self._database.remember(FORGOTTEN_ON, str(day))

    async def has_forgotten_a_try(self, day: int) -> bool:
        """Anybody's. Whose it was does not outlast a restart."""
        return await self._database.recall(FORGOTTEN_ON) == str(day)

    async def start_afresh(self) -> None:
        """Change every day's cards, today's too."""
        await self._database.remember(FORGOTTEN_ON, "")
        await self._database.remember(SECRET, "")
        await queries.delete_deals(self._database)

    async def _secret(self) -> str:
        if not (secret := await self._database.recall(SECRET)):
            secret = Chance.from_seed(None).key
            await self._database.remember(SECRET, secret)
        return secret
