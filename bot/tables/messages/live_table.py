"""A live message that shows a table, in a channel or in a DM."""

from bot.chat.live_message import LiveMessage
from bot.tables.messages.context import TableContext


class LiveTableMessage(LiveMessage):
    def __init__(self, context: TableContext) -> None:
        nonce = f"{context.table.id}t"
        super().__init__(context.tasks, context.session, context.channel, context.record, nonce)
        self._context = context

    def version(self) -> int:
        return self._context.table.version

    async def save(self) -> None:
        await self._context.save()

    def rested(self) -> None:
        self._context.session.report_at_rest(current=not self.stale())

    def _is_lost_by(self, error: BaseException) -> bool:
        return self._context.is_lost_by(error)

    def _must_move(self) -> bool:
        """A new message would notify people, which the end of an idle table is not worth."""
        return self._context.table.live and super()._must_move()
