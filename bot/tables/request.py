"""A request at a table: finding the table, changing it, and answering with it or the panel."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import discord

from bot.chat.request import Request
from bot.chat.router import Handler, handles, refuse_if_unknown
from bot.chat.services import Services
from bot.common.names import User
from bot.common.refusal import Refusal, Stale
from bot.screens.screen import Screen
from bot.tables import lobby, queries, turns
from bot.tables.draft import Draft
from bot.tables.messages.publisher import TablePublisher
from bot.tables.organiser import Organiser
from bot.tables.registry import Registry
from bot.tables.seat import Seat
from bot.tables.session import Session
from bot.tables.table import Table
from sabacc.sentences import Text
from sabacc.words import either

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
        await note_presence(self.session, self.user, in_server=self.reply.in_server)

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
    if interaction.guild_id is None:
        request.reply.guild_id = session.guild_id or None  # for its language
    else:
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


def table_here(request: Request) -> Session | None:
    """The live table in the request's channel."""
    return request.services[Registry].in_channel(request.channel_id)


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
    async with at(request, await _session_named(request, table_id)) as found:
        if request.interaction.channel_id == found.table.channel_id and found.table.live:
            await found.publisher.live.note_clicked(request.interaction.message, table_id)
        await found.note_presence()
        yield found


async def _session_named(request: Request, table_id: str) -> Session:
    session, interaction = request.services[Registry].find(table_id), request.interaction
    if session is None:
        if await queries.find(request.services.database, table_id) is None:
            await refuse_if_unknown(request, table_id)
        raise Refusal("That table is over. Open another with `/sabacc start`.")
    # A click must come from the table's channel, or from the DM of one of its members.
    seated = interaction.guild_id is None and request.user.id in session.table.members
    if interaction.channel_id != session.table.channel_id and not seated:
        raise Stale
    return session


async def session_for(
    services: Services, interaction: discord.Interaction, *, to_move: bool = False
) -> Session | None:
    """The table in this channel or, from a DM, the one where the user sits or is `to_move`."""
    if interaction.guild_id is not None:
        return services[Registry].in_channel(interaction.channel_id or 0)
    sessions = await services[Registry].of_user(user_id := interaction.user.id)
    if to_move:  # A match in the DM counts even on a droid's turn, which is brief.
        sessions = [
            s
            for s in sessions
            if s.table.waits_for(user_id) or (s.table.policy.in_dm and s.table.game)
        ] or sessions
    if len(sessions) > 1:
        channels = (f"<#{s.table.channel_id}>" for s in sessions[:20] if not s.table.policy.in_dm)
        raise Refusal(
            "You sit at several tables. Use this in {channels}, "
            "or pick one from `/sabacc hand` and use its buttons.",
            channels=either(channels),
        )
    return sessions[0] if sessions else None


async def note_presence(session: Session, user: User, *, in_server: bool) -> None:
    """Any click or command shows that its user is here, and what they are called."""
    table, seat = session.table, session.table.seat_of(user.id)
    if not table.live or seat is None:
        return
    mine, now = table.seats[seat], Seat.of(table.naming(user))
    if in_server and (mine.name, mine.username) != (now.name, now.username):  # No nicknames in DMs.
        await session.change(lobby.rename, user)
    if table.seats[seat].timeouts:
        await session.change(turns.come_back, user)
