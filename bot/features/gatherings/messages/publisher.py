"""All the messages of one gathering."""

from collections.abc import Callable
from functools import partial

import discord

from bot import locales
from bot.chat.publishers import Publisher
from bot.chat.services import Services
from bot.features.gatherings import schedule
from bot.features.gatherings.messages.listing import Listing
from bot.features.gatherings.messages.live import GatheringMessage
from bot.features.gatherings.messages.threads import Threads
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.screens import ending_title, title
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.features.settings.servers import Servers
from bot.features.settings.users import Users
from bot.session import News
from bot.transport import payloads


class GatheringPublisher(Publisher):
    session: AnySession
    live: GatheringMessage

    def __init__(self, session: AnySession, services: Services) -> None:
        self._others = services[Gatherings]
        self._transport = transport = services.transport
        self.session = session
        self.live = GatheringMessage(session, transport, services[Users])
        self._threads = Threads(session, transport, self.live, services[Servers])
        self._listing = Listing(session, transport)

    def hear(self, news: News) -> None:
        if self.session.opening:
            return
        self._threads.wake()
        self._listing.wake()
        if not self._threads.working:  # One edit after the last thread, not one for each.
            self.live.wake()

    def retry_now(self) -> None:
        if self.session.opening:
            return
        self._threads.retry_now()
        self._listing.wake()
        if not self._threads.working:
            self.live.retry_now()

    def has_player(self, user_id: int) -> bool:
        return user_id in self.session.gathering.expected

    async def reword(self) -> None:
        if self.session.live and await self.live.reword():
            await self.session.change(schedule.list_again)

    def stale(self) -> bool:
        return self.live.stale()

    def count_message(self, message_id: int) -> None:
        self.live.count_message(message_id)

    def note_restart(self) -> None:
        self.live.note_restart()

    def leftovers(self) -> tuple[float, Callable[[discord.Message], bool]]:
        return self.session.saved_at - 1, partial(self._is_left_over, self.session.gathering)

    def _is_left_over(self, restored: Gathering, message: discord.Message) -> bool:
        if any(message.id == other.gathering.message_id for other in self._others):
            return False
        ends_again = restored.phase == "running"  # so its last post will be made again
        if click := payloads.first_control(message):
            signs_up = any(click.action in k.sign_up_actions for k in self._others.kinds)
            if signs_up and not self._others.find(click.subject):
                return True
            is_ending = click.action == self.session.kind.ending_action
            return click.subject == restored.id and (ends_again or not is_ending)
        later = message.id > (restored.message_id or 0)
        return ends_again and later and _has_title_of(restored, message)


def _has_title_of(gathering: Gathering, message: discord.Message) -> bool:
    """For a message with no buttons. The server may have changed its language since the backup."""
    texts = title(gathering), ending_title(gathering)
    titles = {locales.reader(code).word(text) for code in locales.LANGUAGES for text in texts}
    return any(embed.title in titles for embed in message.embeds)
