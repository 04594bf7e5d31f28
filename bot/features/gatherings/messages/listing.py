"""A gathering's entry in its server's list of events, where the bot may make one."""

import discord

from bot.chat.mirror import Mirror
from bot.features.gatherings import schedule
from bot.features.gatherings.screens import event_text
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.transport import errors
from bot.transport.server_events import Entry, ServerEvents
from bot.transport.transport import Transport

SOONEST = 30  # seconds. Discord refuses a start that has passed by the time that it hears.
USUAL_MINUTES = 60  # An entry must have an end, even if the gathering has none.


class Listing(Mirror):
    def __init__(self, session: AnySession, transport: Transport) -> None:
        super().__init__(transport.tasks, f"{session.name}, event")
        self._session = session
        self._transport = transport
        self._undeletable: int | None = None  # the id of an event that Discord would not delete

    def stale(self) -> bool:
        gathering: Gathering = self._session.gathering
        planned = gathering.schedule
        if planned is None or gathering.done:
            return False
        if planned.event_id and self._events.is_private(gathering.channel_id):
            return self._undeletable != planned.event_id
        # A notice goes first, since deleting the event loses the list of those Interested.
        return not schedule.is_listed(gathering) and not (planned.notice and planned.event_id)

    @property
    def _events(self) -> ServerEvents:
        return self._transport.events(self._session.guild_id)

    async def step(self) -> None:
        gathering: Gathering = self._session.gathering
        assert gathering.schedule is not None
        starts_at, event_id, entry = schedule.to_list(gathering), gathering.schedule.event_id, None
        name, about, minutes = listed = self._particulars(gathering)
        public = not self._events.is_private(gathering.channel_id)
        if public and starts_at is not None:
            ends_at, imminent = starts_at + 60 * minutes, starts_at <= self._tasks.now() + SOONEST
            entry = Entry(name, about, gathering.channel_id, starts_at, ends_at, imminent)
        try:
            event_id = await self._events.put(event_id, entry)
        except discord.HTTPException as error:
            if not errors.refused(error):  # The gathering does not depend on it.
                raise
            self._undeletable = None if public else event_id

        def note_listed(draft: Gathering) -> None:
            schedule.note_listed(draft, event_id, starts_at)
            if self._particulars(draft) != listed:  # It was edited meanwhile.
                schedule.list_again(draft)

        await self._session.change(note_listed)

    def _particulars(self, gathering: Gathering) -> tuple[str, str, int]:
        """Its entry's name, description and minutes."""
        reader = self._transport.reader_for(gathering.guild_id, None)
        game = self._session.kind.game_title(gathering)
        name, about = map(reader.word, event_text(gathering, game))
        return name, about, gathering.planned_minutes or USUAL_MINUTES
