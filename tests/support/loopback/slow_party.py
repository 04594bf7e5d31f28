"""The simulated players of a slow table."""

from tests.support import look
from tests.support.loopback import dms
from tests.support.loopback.party import Party


class SlowParty(Party):
    """They move only from their DMs, and never ask for one. So a lost DM stops the match."""

    def panel(self, name):
        return next(filter(look.is_hand, dms.of(self.discord.backend, self.people[name])), None)

    async def step(self):
        self.panels_only = True
        await super().step()

    async def _fetch(self, name):
        panel = self.panel(name)
        if panel and (back := dms.back_button(panel)):
            await self.click(name, panel, back)
