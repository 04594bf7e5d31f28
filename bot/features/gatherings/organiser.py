"""What a table's commands do for somebody who is in a gathering."""

from dataclasses import replace

from bot.chat import places
from bot.chat.request import Request
from bot.common.names import User
from bot.features.gatherings import buttons, finding
from bot.features.gatherings.booking import Booking
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.whereabouts import whereabouts
from bot.tables.organiser import Organiser
from bot.tables.table import Table
from sabacc.sentences import Text


class GatheringOrganiser(Organiser):
    def __init__(self, gatherings: Gatherings) -> None:
        self._gatherings = gatherings

    def _running(self, table: Table) -> AnySession | None:
        booking = table.policy
        return self._gatherings.find(booking.gathering_id) if isinstance(booking, Booking) else None

    def known_at(self, table: Table, user: User) -> User:
        """A player has the same name at their table as in the standings."""
        held = self._running(table)
        return replace(user, name=held.gathering.name_for(user)) if held else user

    def whereabouts(self, request: Request) -> Text:
        held = finding.gathering_for(request)
        return whereabouts(held.gathering, request.user.id) if held else ""

    async def show_hand(self, request: Request) -> bool:
        if held := finding.gathering_for(request):
            await buttons.show_hand(request, held)
        return held is not None

    async def bring_down(self, request: Request) -> bool:
        if here := buttons.hosted_here(request):
            places.require_channel(request)
            await buttons.message(request, here[0]).bring_down(request.reply)
        return bool(here)

    async def leave(self, request: Request) -> bool:
        if held := finding.gathering_to_leave(request):
            await buttons.leave(request, held)
        return held is not None

    async def kick(self, request: Request, user_id: int) -> bool:
        if held := finding.gathering_with(request, user_id):
            await buttons.kick(request, held, user_id)
        return held is not None

    async def note_stopped(self, table: Table, user: User) -> Text:
        held = self._running(table)
        return await held.note_stopped(user) if held and table.game else ""
