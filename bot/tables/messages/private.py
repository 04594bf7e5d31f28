"""The one message of a private table."""

from dataclasses import replace

from bot.screens.screen import Screen
from bot.tables.messages.live_table import LiveTableMessage
from bot.tables.screens.table import only_screen
from bot.transport.reply import Reply


class PrivateMessage(LiveTableMessage):
    def render(self) -> Screen:
        context = self._context
        return only_screen(
            context.table.policy,
            context.table,
            context.session.view,
            context.unseen_by(0),
            context.channel.reader,
        )

    async def show(self, reply: Reply, page: Screen | None = None, notice: str = "") -> None:
        """Answer with the table, or with a page in its place. The caller holds the lock."""
        screen, version, place = self.render(), self.version(), self._placement
        shown, pictures = (
            page or replace(screen, text=notice or screen.text),
            self._channel.pictures,
        )
        if place.live_id is not None and reply.source_id == place.live_id:
            await pictures.show(shown, reply.update)
            self._lent, self._screen, place.shown = (place.live_id, reply), screen, version
            self._context.save_soon()
        elif sent := await pictures.show(shown, reply.announce):
            self._discard()
            self._lent = sent, reply
            await self._settle_in(sent, screen, version)
        else:
            self._discard()
            await reply.say(notice or "Your table is on its way.")
        self.hurry()

    async def _catch_up(self) -> None:
        await super()._catch_up()
        self._context.save_soon()
