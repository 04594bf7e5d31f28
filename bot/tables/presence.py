"""What any click or command says of its user: that they are here, and what they are called."""

from bot.common.names import User
from bot.tables import lobby, turns
from bot.tables.session import Session


async def at_table(session: Session, user: User, *, in_server: bool) -> None:
    table, seat = session.table, session.table.seat_of(user.id)
    if not table.live or seat is None:
        return
    if in_server and table.seats[seat].name != table.name_for(user):  # A DM has no nicknames.
        await session.change(lobby.rename, user)
    if table.seats[seat].timeouts:
        await session.change(turns.come_back, user)
