"""A request at a table: changing it, and answering with the table or the panel."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from bot.chat.request import Request
from bot.chat.router import Handler, handles
from bot.common.names import User
from bot.common.refusal import Refusal, Stale
from bot.screens.screen import Screen
from bot.tables import presence
from bot.tables.draft import Draft
from bot.tables.finding import session_for, session_named
from bot.tables.messages.publisher import TablePublisher
from bot.tables.organiser import Organiser
from bot.tables.session import Session
from bot.tables.table import Table
from sabacc.sentences import Text

P = ParamSpec("P")


@dataclass(slots=True)
class TableRequest(Request):
    session: Session
    publisher: TablePublisher

    @property
    def table(self) -> Table:
        return self.session.table

    async def change(
        self, action: Callable[Concatenate[Draft, User, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.session.change(action, self.user, *args, **kwargs)

    async def note_presence(self) -> None:
        await presence.at_table(self.session, self.user, in_server=self.reply.in_server)

    async def show_table(self) -> None:
        await self.publisher.live.answer(self.reply)

    async def show_hand(self, notice: Text = "") -> None:
        await self.show_page(None, notice)

    async def show_page(self, page: Screen | None, notice: Text = "") -> None:
        """Answer with the panel, or with one of its pages."""
        self.table.require_live()
        self.table.require_seat(self.user)
        self.table.require_dealt()
        panel = self.publisher.seat_message(self.user.id, in_server=self.reply.in_server)
        async with panel.lock:
            await panel.show(self.reply, page, notice)

    async def show_move(self, *, drew: bool = False, notice: Text = "") -> None:
        """Answer a move with the table, and with the panel if it has something new to show."""
        self.services.throttle.forgive(self.user.id)
        seat = self.table.require_seat(self.user)
        reply = self.reply
        panel = self.publisher.seat_message(self.user.id, in_server=reply.in_server)
        on_table = reply.in_server and reply.source_id is not None and not reply.from_private
        view = self.session.view(seat)
        choosing = view.offers and not any(offer.public for offer in view.offers)
        if on_table and not choosing and not drew:
            await self.show_table()
            return
        async with panel.lock:  # Taken first, so that the old panel is not edited in vain.
            if reply.in_server:
                await self.show_table()
            await panel.show(reply, notice=notice)


@asynccontextmanager
async def at(request: Request, session: Session) -> AsyncIterator[TableRequest]:
    """A player whose click is out of date is shown how things now stand."""
    services, interaction, request.about = request.services, request.interaction, session.name
    publisher = services.publishers.find(session.id)
    assert isinstance(publisher, TablePublisher)
    if interaction.guild_id is not None:
        publisher.context.channel.pictures.permitted = interaction.app_permissions.attach_files
    user = services[Organiser].known_at(session.table, request.user)
    found = TableRequest(
        services, interaction, request.reply, user, session.name, session, publisher
    )
    try:
        yield found
    except Stale as stale:
        table = session.table
        if not table.live or not table.game or table.seat_of(request.user.id) is None:
            raise
        await found.show_hand(stale.words)


@asynccontextmanager
async def here(request: Request, *, to_move: bool = False) -> AsyncIterator[TableRequest]:
    """For a command, which names no table."""
    session = await session_for(request.services, request.interaction, to_move=to_move)
    if session is None:
        if elsewhere := request.services[Organiser].whereabouts(request):
            raise Refusal(elsewhere)
        if request.interaction.guild_id:
            raise Refusal("There is no table in this channel. Open one with `/sabacc start`.")
        raise Refusal("There is no table where you have a seat. Open one with `/sabacc start`.")
    async with at(request, session) as found:
        yield found


def at_table(action: str) -> Callable[[Handler], Handler]:
    """For a button whose subject is a table. Its handler gets a `TableRequest`."""
    return handles(action, _clicked)


@asynccontextmanager
async def _clicked(request: Request, table_id: str) -> AsyncIterator[TableRequest]:
    async with at(request, await session_named(request, table_id)) as found:
        if request.interaction.channel_id == found.table.channel_id and found.table.live:
            await found.publisher.live.note_clicked(request.interaction.message, table_id)
        await found.note_presence()
        yield found
