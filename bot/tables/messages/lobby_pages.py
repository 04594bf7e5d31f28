"""A lobby's private pages, such as Add droid, which go away when the lobby does."""

from bot.tables.session import Session
from bot.tasks import Tasks
from bot.transport.reply import Ephemeral, Reply


class LobbyPages:
    """Only a token can delete a page, so one that outlives its token, or the bot, stays."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._open: dict[str, dict[int | None, Ephemeral]] = {}  # by table, and then by message

    def keep(self, session: Session, page: Ephemeral) -> None:
        if session.id not in self._open:
            session.subscribe(lambda _: self._clear_if_over(session))
        pages = self._open.get(session.id, {})
        self._open[session.id] = {key: old for key, old in pages.items() if old.reply.alive}
        self._open[session.id][page.id] = page
        self._clear_if_over(session)  # The deal may have come while the page was on its way.

    def note_replaced(self, table_id: str, reply: Reply) -> None:
        """The reply has put something in place of the clicked message. Unless kept, it stays."""
        pages = self._open.get(table_id, {})
        if (page := pages.get(reply.source_id)) and page.reply is not reply:
            del pages[reply.source_id]

    def _clear_if_over(self, session: Session) -> None:
        if session.table.phase != "lobby":
            for page in self._open.pop(session.id, {}).values():
                if page.reply.alive:
                    self._tasks.start(page.delete())
