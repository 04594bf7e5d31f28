"""Simulated players who are alone with droids, in their DMs."""

from itertools import islice

from sabacc.sentences import Sentence
from tests.support import reading
from tests.support.loopback import dms
from tests.support.loopback.party import IN_SIGHT, Party

QUITS = 0.08  # the share of hands after which they end the match
ASKS = 0.15  # the share of idle steps in which they use their command
_SHARED = Sentence("Your score is shared. Here is that server's board.")


class Soloist(Party):
    """Its channel is its player's DM. They find their way there from `home_id`, in a server."""

    COMMAND = ""

    def __init__(self, discord, guild_id, players, options, chance):
        super().__init__(discord, guild_id, 1, options, chance)
        self.user_id = self.people[self.host]
        self.home_id = self.channel_id
        self.channel_id = discord.backend.get_dm_channel(self.user_id).id
        self.dealt, self.ended = set(), set()  # the tables that they have seen so
        self._answered = set()  # the ids of refusals
        discord.backend.watchers.append(self._watch)

    def _watch(self, message):
        if message.channel_id == self.channel_id:
            for action, subject, *_ in map(reading.parts, reading.controls(message)):
                if action in ("more", "next-hand"):
                    self.dealt.add(subject)
                elif action == "story":
                    self.ended.add(subject)

    def messages(self, name=None):
        return dms.of(self.discord.backend, self.user_id)

    @property
    def table(self):
        """Whatever they would press something on."""
        return next(
            (m for m in self.messages() if m.components and m.id not in self._answered), None
        )

    @property
    def awaited(self):
        return [self.host] if self.table and reading.moves(self.table) else []

    @property
    def over(self):
        return self.dealt <= self.ended

    async def step(self):
        page, luck = self.table, self._chance.random()
        actions = reading.actions(page) if page else set()
        if page and page.is_ephemeral and "hand" in actions:
            if await self.use(self.host, "hand"):
                self._answered.add(page.id)
        elif actions == {"end", "hand"}:
            await self.use(self.host, "end")
        elif "next-hand" in actions:
            await self.use(self.host, "end" if luck < QUITS else "next-hand")
        elif self.awaited:
            await self._take_turn(self.host, [page])
        elif "hand" in actions:
            await self.use(self.host, "hand")
        elif "more" in actions:
            return  # The droids are moving.
        elif control := page and self._way_on(page):
            await self._click_maybe_twice(self.host, page, control)
        elif luck < ASKS:
            place = self.channel_id if luck < ASKS / 4 else self.home_id  # A new DM may be slow.
            await self.slash(self.host, self.COMMAND, place)

    def _way_on(self, page):
        """The button to press between matches."""
        raise NotImplementedError


class Climber(Soloist):
    COMMAND = "ladder"

    def _way_on(self, page):
        found = (
            reading.control(page, action) for action in ("ladder-deal", "ladder-page", "ladder")
        )
        return next(filter(None, found), None)


class Regular(Soloist):
    """Plays each day's deal, and shares the score."""

    COMMAND = "daily"

    def __init__(self, *args):
        super().__init__(*args)
        self.shared = set()  # the days for which they have been told so
        self._sharing = None

    def _watch(self, message):
        super()._watch(message)
        if message.channel_id == self.channel_id:
            told = self.discord.backend.language(user_id=self.user_id).word(_SHARED)
            if message.content == told:
                self.shared.add(self._sharing)

    def _unshared(self):
        for message in islice(self.messages(), IN_SIGHT):
            share = reading.control(message, "daily-share")
            if share and (day := int(reading.parts(share)[1])) not in self.shared:
                return day, message, share
        return None

    @property
    def over(self):
        return super().over and not self._unshared()

    async def step(self):
        if unshared := self._unshared():
            self._sharing, *click = unshared
            await self._click_maybe_twice(self.host, *click)
        else:
            await super().step()

    def _way_on(self, page):
        return reading.control(page, "daily-resume") or reading.control(page, "daily-deal")
