"""A player's one private panel, which follows them down the channel."""

import asyncio
from dataclasses import replace

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen
from bot.tables.messages.context import TableContext
from bot.tables.messages.table import TableMessage
from bot.tables.screens.by_post import named
from bot.tables.screens.panel import STALLED, panel
from bot.transport import errors
from bot.transport.reply import Reply, Whisper

# Seconds. Its player's clicks wait behind a follow-up, and so do edits through the same token.
FOLLOW_UP_WITHIN = 3

# How many of a channel's follow-ups must be left, for a first panel, a turn and new cards.
FIRST, TURN, DEAL = 1, 6, 18

Question = tuple[int, float]  # a prompt's number, and when play last went on after a break


class Panel(Mirror):
    def __init__(self, context: TableContext, user_id: int, table: TableMessage) -> None:
        super().__init__(context.tasks, f"{context.session.name}, a panel")
        self._context = context
        self._user_id = user_id
        self._table = table
        self._token: Reply | None = None  # the player's latest, for sending a new panel
        self._whisper: Whisper | None = None
        self._screen: Screen | None = None  # A notice or a page stays until this changes.
        self._rendered: tuple[int, Screen] | None = None  # with the table's version
        self._notice = ""
        self._placed_at: int | None = None  # the channel's traffic when it was sent
        self._prompt_shown: Question | None = None
        self._deal_shown: int | None = None

    @property
    def live(self) -> bool:
        return self._whisper is not None and self._whisper.reply.alive

    @property
    def in_channel(self) -> bool:
        """Whether the player has a live one beside the table, and not in a DM."""
        return self.live and self._whisper is not None and self._whisper.reply.in_server

    def lend(self, reply: Reply) -> None:
        """Take the token of any click or command of this player's that has been answered."""
        if reply.can_follow_up:
            self._token = reply
        if reply.last_whisper and reply.last_whisper is not self._whisper:
            self._placed_at = None  # Another private message is below it.
        self.wake()

    def stale(self) -> bool:
        if self._seat() is None:
            return False
        if self._has_left():
            return self.live
        return self._must_move() or (self.live and self._render() != self._screen)

    async def wait_its_turn(self) -> None:
        if self._table.sending:  # It belongs below whatever the table has to post.
            await self._table.idle()

    def _has_left(self) -> bool:
        """By their own choice, so the answer to that has told them."""
        table, number = self._context.table, self._seat()
        return number is not None and table.seats[number].left and not table.seats[number].removed

    async def step(self) -> None:
        if self._whisper and self._has_left():
            gone, self._whisper = self._whisper, None
            await gone.delete()
            return
        screen, pictures, news = self._render(), self._context.channel.pictures, self._news()
        token = self._token if self._must_move() else None
        # A notice goes with the panel when that only moves.
        shown = (
            replace(screen, text=self._notice)
            if self._notice and screen == self._screen
            else screen
        )
        try:
            if token:
                async with asyncio.timeout(FOLLOW_UP_WITHIN):
                    self._replace(
                        await pictures.show(self._named(shown, token), token.whisper), at_foot=True
                    )
            elif self._whisper:
                await pictures.show(self._named(screen, self._whisper.reply), self._whisper.edit)
        except errors.FAULTS as error:
            # A follow-up has no nonce, so one that may have arrived is not sent again.
            if token:
                self._token = None if self._token is token else self._token
            elif errors.refused(error):
                self._whisper = None
            else:
                raise
            return
        self._screen, self._notice = screen, self._notice if screen == self._screen else ""
        self._prompt_shown, self._deal_shown = news

    async def show(self, reply: Reply, page: Screen | None = None, notice: str = "") -> None:
        """Answer with the panel, or with a page in its place. The caller holds the lock."""
        screen, news = self._render(), self._news()
        shown = self._named(page or replace(screen, text=notice or screen.text), reply)
        pictures = self._context.channel.pictures
        follows = reply.can_follow_up and not reply.from_private
        if follows and self._whisper and self.live and not reply.has_follow_ups(FIRST):
            await pictures.show(shown, self._whisper.edit)
        else:
            whisper = await pictures.show(shown, reply.privately)
            self._replace(whisper, at_foot=not reply.from_private)
        self._screen, self._token, self._notice = screen, reply, notice
        # It never moves from under a player who is choosing a discard.
        if self._context.mid_draw or not (self._buried() or self._table.sending):
            self._prompt_shown, self._deal_shown = news
        self.wake()

    def _named(self, screen: Screen, reply: Reply) -> Screen:
        context = self._context
        return screen if reply.in_server else named(screen, context.table, context.server_name())

    def _replace(self, whisper: Whisper, *, at_foot: bool) -> None:
        old, self._whisper = self._whisper, whisper
        if old is None or old.id != whisper.id:
            self._placed_at = self._context.traffic if at_foot else None
            if old and old.reply.alive:
                self._tasks.start(old.delete())

    def _seat(self) -> int | None:
        table = self._context.table
        seats = (n for n, seat in enumerate(table.seats) if seat.user_id == self._user_id)
        return next(seats, None) if table.game else None

    def _news(self) -> tuple[Question | None, int | None]:
        """What is worth a new panel: the question that is put to the player, and their cards."""
        table, number = self._context.table, self._seat()
        if (
            number is None
            or table.seats[number].left
            or table.phase != "playing"
            or table.resumes_at
        ):
            return self._prompt_shown, self._deal_shown
        seat = table.seats[number]
        return (seat.prompt, table.since) if seat.asked else self._prompt_shown, seat.dealt

    def _buried(self) -> bool:
        return not self.live or self._placed_at != self._context.traffic

    def _must_move(self) -> bool:
        unseen = self._news() != (self._prompt_shown, self._deal_shown)
        if not (unseen and self._token is not None and self._token.alive and self._buried()):
            return False
        # With few follow-ups left, a panel that exists is edited where it is.
        asked = self._news()[0] != self._prompt_shown
        return self._token.has_follow_ups(FIRST if not self.live else TURN if asked else DEAL)

    def _render(self) -> Screen:
        session = self._context.session
        if self._rendered is None or self._rendered[0] != session.table.version:
            self._rendered = (
                session.table.version,
                panel(session.table, session.view(self._seat()), self._context.channel.reader),
            )
        screen = self._rendered[1]
        return replace(screen, text=STALLED) if session.stalled and session.table.live else screen
