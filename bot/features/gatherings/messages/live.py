"""A gathering's one live message, its notices, and its last post."""

from typing import NamedTuple

from bot.chat.live_message import LiveMessage, Placement
from bot.features.gatherings import audience, schedule, signup
from bot.features.gatherings.screens import CANNOT_POST, new_host, notices
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering, Schedule
from bot.features.settings.users import Users
from bot.screens.screen import Screen, digest
from bot.transport.channel import created_at
from bot.transport.transport import Transport

BURIED_UNDER = 15  # messages of chat, after which it moves down, so that latecomers find it
FRESH_FOR = 60  # seconds, in which a notice below it is no reason to move


class _Rendered(NamedTuple):
    facts: object  # that it was made from
    screen: Screen
    version: int


class GatheringMessage(LiveMessage):
    def __init__(self, session: AnySession, transport: Transport, users: Users) -> None:
        gathering: Gathering = session.gathering
        channel = transport.channel(gathering.channel_id, gathering.guild_id)
        placement = Placement(gathering.message_id, sent=gathering.sent, litter=[*gathering.litter])
        super().__init__(transport.tasks, session, channel, placement, f"{gathering.id}b")
        self._session = session
        self._transport = transport
        self._users = users
        self._older_threads = gathering.channels
        self._chat = 0  # since it was sent
        self._posted: set[str] = set()  # by nonce
        self._last_rendered: _Rendered | None = None

    def note_restart(self) -> None:
        gathering = self._session.gathering
        planned, saved_at = gathering.schedule, self._session.saved_at
        if not (gathering.message_id or gathering.sent or gathering.litter):
            # Its first message may be from well before its last save.
            opened_at = min(gathering.since, planned.starts_at if planned else saved_at)
            self._channel.note_restart(min(opened_at, saved_at))
        elif (planned and planned.notice) or not gathering.live or gathering.message_id is None:
            self._channel.note_restart(saved_at)

    def version(self) -> int:
        return self._rendered().version

    def render(self) -> Screen:
        return self._rendered().screen

    def _rendered(self) -> _Rendered:
        """It is asked for many times a change, and a long night's takes milliseconds."""
        session, last = self._session, self._last_rendered
        trouble = CANNOT_POST if session.unseen else session.trouble
        facts = session.gathering, trouble, self._channel.reader
        if last is None or last.facts != facts:
            screen = session.kind.screen(*facts)
            last = self._last_rendered = _Rendered(facts, screen, int(digest(screen, facts[2]), 16))
        return last

    def count_message(self, message_id: int) -> None:
        self._chat += message_id != self._placement.live_id

    async def save(self) -> None:
        self._older_threads, self._chat = self._session.gathering.channels, 0
        place = self._placement
        await self._session.change(Gathering.shown_in, place.live_id, place.sent, [*place.litter])

    def stale(self) -> bool:
        gathering = self._session.gathering
        over = not gathering.live and not self._session.running and schedule.is_listed(gathering)
        over &= not self._session.holds
        to_tell = self._with_notice() is not None or self._owes_new_host()
        behind = self._unsaved() or to_tell or super().stale()
        return not gathering.done and (over or behind)

    async def _catch_up(self) -> None:
        if self._unsaved():
            await self.save()
        elif self._fingerprint and super().stale():  # First, since a click may be waiting for it.
            await super()._catch_up()
        elif planned := self._with_notice():
            await self._post_notice(planned)
        elif self._owes_new_host():
            await self._tell_new_host()
        elif super().stale():
            await super()._catch_up()
        else:
            await self._post_ending()

    def _with_notice(self) -> Schedule | None:
        planned, session = self._session.gathering.schedule, self._session
        # After an outage, the session first decides whether the notice is still true.
        waits = session.gone or session.holds or session.has_lost_time or session.overdue
        return planned if planned and planned.notice and not waits else None

    async def _post_notice(self, planned: Schedule) -> None:
        await self._acknowledge()
        gathering, live_id = self._session.gathering, self._placement.live_id
        role_id = planned.role_id if planned.notice in ("start", "late") else None
        host = gathering.channel_id, gathering.host_id
        if role_id and not await self._transport.may_ping(*host, role_id):
            role_id = None
        events, interested = self._transport.events(gathering.guild_id), []
        if planned.event_id and planned.notice not in ("resumed", "last", "clash"):
            interested = await events.interested(planned.event_id)
        users = audience.of_notice(gathering, planned, interested, self._users.wants_reminders)
        game = self._session.kind.game_title(gathering)
        if screens := notices(gathering, planned, game, role_id, users):
            for part, screen in enumerate(screens):
                await self._post_once(screen, f"n{planned.notices}" + f"-{part}" * bool(part))
            if gathering.live and live_id and self._tasks.now() - created_at(live_id) > FRESH_FOR:
                await self._replace_soon()  # so that its buttons are under the ping
        await self._session.change(schedule.note_posted, planned.notices, users)

    def _owes_new_host(self) -> bool:
        return self._session.live and self._session.gathering.host_is_untold

    async def _tell_new_host(self) -> None:
        await self._acknowledge()
        host_id = self._session.gathering.host_id
        nonce = await self._post_once(new_host(self._session.gathering), f"h{host_id % 10**8}")
        await self._session.change(signup.note_host_told, host_id)
        self._posted.discard(nonce)  # They may be made host again.

    async def _post_ending(self) -> None:
        gathering = self._session.gathering
        if gathering.phase == "finished" and not self._session.gone:
            await self._acknowledge()
            if screen := self._session.kind.ending(gathering, self._channel.reader):
                await self._post_once(screen, f"p{gathering.sent}")
        await self._session.report_ending_shown()

    async def _post_once(self, screen: Screen, key: str) -> str:
        """Remembers the nonce too, since saves can keep failing for longer than Discord does."""
        nonce = f"{self._session.gathering.id}{key}"
        if nonce not in self._posted:
            await self._channel.send(screen, nonce, [self._placement.live_id or 0])
            self._posted.add(nonce)
        return nonce

    def _unsaved(self) -> bool:
        return self._placement.live_id not in (None, self._session.gathering.message_id)

    def _must_move(self) -> bool:
        gathering = self._session.gathering
        # Discord posts a notice for each new thread, and those would bury it.
        buried = not gathering.channels - {None} <= self._older_threads
        if gathering.TAKES_LATECOMERS and gathering.phase == "running":
            buried |= self._chat >= BURIED_UNDER
        # Just after a restart it has no fingerprint, and age alone is no reason to repost it.
        return buried or (self._fingerprint is not None and super()._must_move())
