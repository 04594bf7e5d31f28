"""A table in a DM: one message, which is its player's panel too."""

from dataclasses import replace

from bot.screens.screen import Screen, fingerprint
from bot.session import News
from bot.tables.messages.table import TableMessage
from bot.tables.screens.news import last_hand
from bot.tables.screens.table import only_screen
from bot.tables.table import PLAYER
from bot.transport.reply import Reply
from sabacc.sentences import Sentence, Text


class TableInDm(TableMessage):
    def hear(self, news: News) -> None:
        """Posts are shown within the one message, but for those that end the match."""
        super().hear(news)
        table, record = self.context.table, self.context.record
        if news and table.phase == "finished" and not table.reason:
            seen = max(table.seats[PLAYER].seen, record.posted)
            self.unposted = [post for post in self.context.recent if post[0] > seen]

    def render(self) -> Screen:
        context, table = self.context, self.context.table
        unseen = context.unseen_by(PLAYER)
        return only_screen(table.policy, table, context.session.view, unseen)

    async def show(self, reply: Reply, page: Screen | None = None, notice: Text = "") -> None:
        """Answer with the table, or with a page in its place. The caller holds the lock."""
        if self.unposted:
            shown = await self._show(reply, self._last_hand(), "")
            if shown:
                await self._leave_as_post()
        elif self.context.record.standings_at:
            shown = False
        else:
            screen = self.render()
            shows, screen = fingerprint(screen, self._channel.reader), page or screen
            shown = await self._show(reply, replace(screen, text=notice or screen.text), shows)
        self.context.save_soon()
        self.retry_now()
        if not shown:
            await reply.say(notice or Sentence("Your table is on its way."))

    def _must_move(self) -> bool:
        return False  # A new message would notify a player who has asked for nothing.

    def _last_hand(self) -> Screen:
        events = [event for _, event in self.unposted]
        return last_hand(self.context.table, events)

    async def _post(self) -> None:
        if self._placement.live_id is None:
            await self._send(self._last_hand())
        elif not await self._edit(self._last_hand()):
            return
        await self._leave_as_post()

    async def _leave_as_post(self) -> None:
        self._placement.live_id, self._placement.shown = None, -1
        self._note_posted(self.unposted[:])
        await self.save()
