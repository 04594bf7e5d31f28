"""What the commands that open a gathering share, and what a table's commands do in one."""

import asyncio
from dataclasses import replace

from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat import places
from bot.chat.request import Request
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule, screens
from bot.features.gatherings.buttons import message
from bot.features.gatherings.policy import Booking
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.features.gatherings.when import LONGEST, suggestions
from bot.features.settings.commands import OffersSavedRules, require_allowed
from bot.features.settings.servers import Servers
from bot.screens.screen import Screen
from bot.tables.organiser import Organiser
from bot.tables.request import table_here
from bot.tables.screens.panel import hand_only
from bot.tables.table import Table
from sabacc.sentences import Sentence, Text
from sabacc.words import joined

When = Range[str, 1, LONGEST]


class GatheringCommands(OffersSavedRules):
    async def readings(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self.services[Servers][interaction.guild_id].zone
        reader_for, now = self.services.transport.reader_for, self.services.tasks.now()
        readers = (reader_for(interaction.guild_id, who) for who in (interaction.user.id, None))
        # A language's first suggestions compile its patterns, which would hold up every table.
        found = (await asyncio.to_thread(suggestions, typed, now, zone, *readers)).items()
        return [Choice(name=label, value=text) for label, text in found if len(text) <= LONGEST]


def require_place(request: Request, kind: type[Gathering]) -> tuple[int, int]:
    places.require_server(request)
    if not places.can_open_threads(request):
        raise Refusal(kind.WORDING.needs_channel)
    place = places.require_channel(request, *places.THREADS)
    require_allowed(request)
    return place


async def announce(request: Request, gathering: Gathering) -> None:
    session = await request.services[Gatherings].open(gathering)
    await message(request, session).repost(request.reply)
    if schedule.awaited(gathering):
        await request.reply.say(screens.start_summary(gathering))


def hosted_here(request: Request) -> list[AnySession]:
    return [each for each in _here(request) if each.channel_id == request.interaction.channel_id]


def _here(request: Request) -> list[AnySession]:
    return request.services[Gatherings].at(request.interaction.guild_id, request.channel_id)


def _joined_here(request: Request) -> AnySession | None:
    """The gathering here that the user is in, unless they have a seat in this channel."""
    at_table, user_id = table_here(request), request.user.id
    if at_table and at_table.table.seat_of(user_id) is not None:
        return None
    for session in _here(request):
        # Having signed up for next week must not hide the table that is here now.
        distant = at_table and session.gathering.schedule and session.gathering.phase == "signup"
        if session.gathering.player_of(user_id) is not None and not distant:
            return session
    return None


class GatheringOrganiser(Organiser):
    def __init__(self, gatherings: Gatherings) -> None:
        self._gatherings = gatherings

    def _running(self, table: Table) -> AnySession | None:
        booking = table.policy
        return self._gatherings.find(booking.gathering_id) if isinstance(booking, Booking) else None

    def known_at(self, table: Table, user: User) -> User:
        """A player has the same name at their table as in the standings."""
        session = self._running(table)
        return replace(user, name=session.gathering.name_for(user)) if session else user

    def whereabouts(self, request: Request) -> Text:
        session = _joined_here(request)
        return session.kind.whereabouts(session.gathering, request.user.id) if session else ""

    async def show_hand(self, request: Request) -> bool:
        """Where the player stands, with their cards if they hold any."""
        if not (session := _joined_here(request)):
            return False
        where, at_table = self.whereabouts(request), session.table_of(request.user.id)
        seat = at_table.table.seat_of(request.user.id) if at_table else None
        if at_table and at_table.table.game and seat is not None:
            hand = hand_only(at_table.table, at_table.view(seat), where)
            await request.reply.send_ephemeral(hand)
        elif at_table and at_table.table.phase == "lobby" and seat is None:
            step = Sentence("Press Join there to take your seat.")
            await request.reply.say(joined(" ", [where, step]))
        else:
            await request.reply.say(where)
        return True

    async def repost(self, request: Request) -> bool:
        if here := hosted_here(request):
            places.require_channel(request)
            await message(request, here[0]).repost(request.reply)
        return bool(here)

    async def leave(self, request: Request) -> bool:
        """Leaving a table before its deal leaves its gathering too, so the table stops waiting."""
        at_table, session = table_here(request), _joined_here(request)
        booking = at_table.table.policy if at_table and at_table.table.phase == "lobby" else None
        if isinstance(booking, Booking) and request.user.id in booking.invited:
            session = self._gatherings.find(booking.gathering_id)
        if session:
            await session.withdraw(request.user)
            await request.reply.say(session.after_withdrawal(request.user))
        return session is not None

    async def kick(self, request: Request, user_id: int) -> bool:
        """From a gathering here, unless an ordinary table has them."""
        at_table, here = table_here(request), _here(request)

        def is_entered(session: AnySession) -> bool:
            return session.gathering.player_of(user_id) is not None

        if at_table and not isinstance(at_table.table.policy, Booking):
            seated = at_table.table.seat_of(user_id) is not None
            here = [session for session in here if is_entered(session) and not seated]
        if not here:
            return False
        session = max(here, key=lambda each: (user_id in each.gathering.expected, is_entered(each)))
        await session.kick(request.user, user_id)
        news = session.gathering.WORDING.removed.filled(who=f"<@{user_id}>")
        await request.reply.announce_or_send_ephemeral(Screen(news, pings=(user_id,)))
        await request.reply.send_ephemeral(
            screens.after_removal(session.gathering, request.user.id, user_id)
        )
        return True

    async def note_stopped(self, table: Table, user: User) -> Text:
        session = self._running(table)
        return await session.note_stopped(user) if session else ""
