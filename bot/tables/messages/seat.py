"""The message that a player plays from: what it shows, and when its player is notified."""

from abc import abstractmethod
from dataclasses import replace
from typing import NamedTuple

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen, fingerprint
from bot.tables.messages.context import TableContext
from bot.tables.messages.record import SentHand
from bot.tables.screens.panel import panel
from bot.transport.reply import Reply
from sabacc.sentences import Reader, Text


class Alert(NamedTuple):
    """A player is notified once of each deal and of each occasion."""

    deal: int | None = None
    occasion: str = ""  # a key, never shown
    dealt_in: bool = True  # If not, the deal is no news.
    until_sent: bool = False  # An edit does not count as telling the player.
    urgent: bool = False  # It is sent even to a player who seems to be watching.


class SeatMessage(Mirror):
    """It is edited as the table changes, and sent anew when an edit would go unnoticed.

    `due` describes the screen to be delivered, and becomes `shown` once it has been.
    """

    shown: SentHand

    def __init__(self, context: TableContext, user_id: int) -> None:
        session = context.session
        super().__init__(context.tasks, f"{session.name}, a player's message", session.guild_id)
        self._context, self._user_id = context, user_id
        # What it should show, as of one state of the table.
        self._state: object = None
        self._should_show = ""
        self._screen: Screen | None = None  # only until it is sent, to spare memory
        # A page or a notice stays for as long as the gist that it was shown over.
        self._paged = False
        self._notice: Text = ""
        self._shown_over = ""

    @abstractmethod
    def note_request(self, reply: Reply) -> None:
        """The player has clicked or typed something at this table."""

    @abstractmethod
    def _render(self) -> Screen: ...

    @abstractmethod
    def _alert(self) -> Alert | None:
        """None while the message is to be left as it is."""

    @abstractmethod
    def _is_watched(self) -> bool:
        """Whether the player would notice an edit."""

    @abstractmethod
    def _can_edit(self) -> bool: ...

    @abstractmethod
    def _has_unwanted(self) -> bool: ...

    @abstractmethod
    async def _deliver(self, screen: Screen, due: SentHand, notice: Text, *, anew: bool) -> None:
        """Delete an unwanted message if there is one, or else send or edit."""

    @abstractmethod
    async def _answer(self, reply: Reply, screen: Screen, due: SentHand, notice: Text) -> None: ...

    @property
    def _seat(self) -> int:
        return self._context.seat_of(self._user_id)

    @property
    def _reader(self) -> Reader:
        return self._context.reader_for(self._user_id)

    def is_awaited(self) -> bool:
        return self._context.table.waits_for(self._user_id)

    def stale(self) -> bool:
        alert = self._alert()
        if alert is None:
            return False
        if self._has_unwanted() or self._must_send(alert):
            return True
        if not self._can_edit():
            return False
        behind = self._shows(alert) != self.shown.shows and not self._has_page()
        if not (behind and self.is_awaited()):  # It may be long before it is sent.
            self._screen = None
        return behind

    def _stand_in(self, screen: Screen) -> str:
        """What `shown` keeps in place of the screen."""
        return fingerprint(screen, self._reader)

    async def step(self) -> None:
        alert = self._alert() or Alert()
        screen = self._take_screen(alert)
        anew = self._must_send(alert)
        if self._shown_over and self._shown_over != self._gist():
            self._notice = self._shown_over = ""
        await self._deliver(screen, self._due(alert, sent=anew), self._notice, anew=anew)
        self._paged = False

    async def show(self, reply: Reply, page: Screen | None = None, notice: Text = "") -> None:
        """Answer with the seat's screen, or with a page in its place. The caller holds the lock."""
        alert = self._alert() or Alert()
        screen = self._take_screen(alert)
        gist = self._gist() if page or notice else ""
        await self._answer(reply, page or screen, self._due(alert), notice)
        self._paged, self._notice, self._shown_over = page is not None, notice, gist
        self.retry_now()

    def _has_page(self) -> bool:
        return self._paged and self._shown_over == self._gist()

    def _gist(self) -> str:
        """A fingerprint that stays the same while the turn passes between other players."""
        table, session = self._context.table, self._context.session
        screen = panel(table, session.view(self._seat), naming_awaited=False)
        return f"{fingerprint(screen, self._reader)} {session.stalled}"

    def _shows(self, alert: Alert) -> str:
        session, crowded = self._context.session, self._context.crowded
        state = session.table.version, session.stalled, alert.urgent, self._reader, crowded
        if state != self._state:
            self._screen = self._render()
            self._state, self._should_show = state, self._stand_in(self._screen)
        return self._should_show

    def _take_screen(self, alert: Alert) -> Screen:
        self._shows(alert)
        screen, self._screen = self._screen or self._render(), None
        return screen

    def _is_new_occasion(self, alert: Alert) -> bool:
        return alert.occasion not in ("", self.shown.occasion)

    def _must_send(self, alert: Alert) -> bool:
        new_deal = alert.dealt_in and alert.deal not in (None, self.shown.deal)
        news = new_deal or self._is_new_occasion(alert)
        return news and (alert.urgent or not self._is_watched())

    def _due(self, alert: Alert, *, sent: bool = False) -> SentHand:
        due = replace(self.shown, shows=self._shows(alert))
        if alert.deal is not None:
            due.deal = alert.deal
        if alert.occasion and (sent or not alert.until_sent):
            due.occasion = alert.occasion
        return due
