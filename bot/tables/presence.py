"""What any click or command says of its user: that they are here, and what they are called."""

from dataclasses import replace

import discord

from bot.chat.services import Services
from bot.common import names
from bot.features.gatherings import signup
from bot.tables import lobby, turns
from bot.tables.session import Session
from bot.tables.table import Table, User


def name_of(user: discord.User | discord.Member) -> str:
    return user.display_name if names.is_visible(user.display_name) else user.name


def known_at(services: Services, table: Table, user: User) -> User:
    """A gathering's player has the same name at their table as in its standings."""
    held = services.gatherings.find(table.booking.gathering_id) if table.booking else None
    return replace(user, name=held.gathering.name_for(user)) if held else user


async def at_table(session: Session, user: User, *, in_server: bool) -> None:
    table, seat = session.table, session.table.seat_of(user.id)
    if not table.live or seat is None:
        return
    if in_server and table.seats[seat].name != table.name_for(user):  # A DM has no nicknames.
        await session.change(lobby.rename, user)
    if table.seats[seat].timeouts:
        await session.change(turns.come_back, user)


async def in_channel(services: Services, channel_id: int, user: User) -> None:
    gatherings = services.gatherings.at(channel_id)
    for held in gatherings:
        if signup.is_renamed(held.gathering, user):
            await held.change(signup.rename, user)
    booked = (held.table_of(user.id) for held in gatherings)
    for session in (services.tables.in_channel(channel_id), *booked):
        if session:
            await at_table(session, known_at(services, session.table, user), in_server=True)
