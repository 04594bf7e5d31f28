"""What all the messages of one table share."""

from dataclasses import dataclass, field

from bot.session import News
from bot.tables import clock
from bot.tables.messages.carryover import Carryover
from bot.tables.messages.record import MessageRecord, MessageRecords
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tasks import Tasks
from bot.transport import errors
from bot.transport.channel import Channel
from bot.transport.reply import Reply
from bot.transport.transport import Transport
from sabacc import Event
from sabacc.sentences import Reader

RECENT_POSTS = 20


@dataclass(slots=True)
class TableContext:
    session: Session
    channel: Channel
    record: MessageRecord
    records: MessageRecords
    transport: Transport
    carryover: Carryover
    traffic: int = 0  # counts the channel's messages, to tell when one of ours is buried
    recent: list[tuple[int, Event]] = field(default_factory=list)  # posts, for players in DMs
    last_click: Reply | None = None  # by any of its players, for its token

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def tasks(self) -> Tasks:
        return self.transport.tasks

    @property
    def busy(self) -> bool:
        """Whether the whole bot is near Discord's rate limit."""
        return self.transport.sender.budget.busy

    @property
    def crowded(self) -> bool:
        return self.tasks.crowd.is_large

    @property
    def mid_draw(self) -> bool:
        """Whether a player has a new card, and has yet to say what they keep."""
        playing = self.table.phase == "playing"
        return playing and self.session.view(None).phase in ("discard", "protect")

    def seat_of(self, user_id: int) -> int:
        """-1 before the deal, and once the player has been forgotten."""
        seats = self.table.seats if self.table.game else ()
        return next((n for n, seat in enumerate(seats) if seat.user_id == user_id), -1)

    def reader_for(self, user_id: int) -> Reader:
        return self.transport.reader_for(self.table.guild_id or None, user_id)

    def server_name(self) -> str:
        return self.transport.server_name(self.session.guild_id)

    def reminders(self, seat: int) -> int:
        """How many reminders of their move a player should have had."""
        now = self.tasks.now()
        return sum(time <= now for time in clock.reminders(self.table, self.table.seats[seat]))

    def is_lost_by(self, error: BaseException) -> bool:
        """A locked thread counts as lost only if the match has another channel to move to."""
        lost = errors.THREAD_LOST if self.table.policy.home_channel else (errors.CHANNEL_GONE,)
        return errors.code(error) in lost

    def remember(self, news: News) -> None:
        if self.table.policy.in_dm or self.table.slow:
            self.recent += [(number, event) for number, event in news if event.is_post]
            del self.recent[:-RECENT_POSTS]

    def unseen_by(self, seat: int) -> list[Event]:
        """The posts since a player's last move."""
        return [event for number, event in self.recent if number > self.table.seats[seat].seen]

    async def save(self) -> None:
        await self.records.save(self.table.id, self.record)

    def save_soon(self) -> None:
        self.records.save_soon(self.table.id, self.record)
