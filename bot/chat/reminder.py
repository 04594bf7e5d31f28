"""The short-lived message that pings a player, since edits notify nobody."""

from bot.chat import wire
from bot.chat.mirror import Mirror
from bot.chat.stage import Stage
from bot.render.table import reminder
from bot.tables import hosting
from bot.tasks import Alarm


class Reminder(Mirror):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.services.tasks, f"Table {stage.table.id}, reminder")
        self._stage = stage
        self._messages = stage.messages
        self._alarm = Alarm(self._tasks, self._ring)

    def wake(self) -> None:
        now = self._tasks.now()
        times = (seat.remind_at for seat in self._stage.table.seats)
        self._alarm.set(min((t for t in times if t is not None and t > now), default=None))
        super().wake()

    async def _ring(self) -> None:
        if not self._stage.session.held:
            self.wake()

    def _due(self) -> list[tuple[int, int]]:
        now = self._tasks.now()
        return [
            (number, seat.prompt)
            for number, seat in enumerate(self._stage.table.seats)
            if seat.remind_at is not None and seat.remind_at <= now
        ]

    def stale(self) -> bool:
        due = self._due()
        if not due:
            return self._messages.reminder_id is not None
        return not set(due) <= set(self._messages.reminded)

    async def step(self) -> None:
        try:
            await self._swap()
        except wire.FAULTS as error:
            if wire.code(error) != wire.CHANNEL_GONE:
                raise
            # Deleted while the bot was down. Noticing now saves the player a timeout.
            self._messages.reminder_id = None
            await self._stage.session.change(hosting.close, "gone")

    async def _swap(self) -> None:
        stage, messages = self._stage, self._messages
        if messages.reminder_id is not None:
            await stage.channel.delete(messages.reminder_id)
            messages.reminder_id, messages.reminded = None, []
            stage.save_soon()
        else:
            due = self._due()
            screen = reminder(stage.table, [seat for seat, _ in due])
            nonce = f"{stage.table.id}r{stage.table.version}.{len(due)}"
            messages.reminder_id, messages.reminded = await stage.channel.send(screen, nonce), due
            await stage.save()
