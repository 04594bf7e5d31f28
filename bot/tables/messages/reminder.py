"""The short-lived message that pings a player, since edits notify nobody."""

from collections.abc import Callable

import discord

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen
from bot.tables import clock
from bot.tables.messages.context import TableContext
from bot.tables.screens.table import pause_warning, reminder
from bot.transport import errors


class Reminder(Mirror):
    def __init__(
        self,
        context: TableContext,
        has_dm: Callable[[int | None], bool],
        on_sent: Callable[[], None],
    ) -> None:
        """`has_dm` says whether a DM notifies a user instead."""
        session = context.session
        super().__init__(context.tasks, f"{session.name}, reminder", session.guild_id)
        self._context = context
        self._record = context.record
        self._has_dm, self._on_sent = has_dm, on_sent
        self._deadline_shown = self._deadline()

    def _due(self) -> list[tuple[int, int, int]]:
        """Each seat with its prompt, and how many reminders of its move it should have had."""
        table = self._context.table
        if clock.pause_is_ending(table, self._tasks.now()):
            counts = {number: 0 for number, seat in enumerate(table.seats) if seat.human}
        else:
            numbers = range(len(table.seats))
            counts = {number: n for number in numbers if (n := self._context.reminders(number))}
        due = ((number, table.seats[number].prompt, count) for number, count in counts.items())
        # A ping that has been sent stays, even if the DM gets through after all.
        pinged = self._record.reminded
        return [d for d in due if d in pinged or not self._has_dm(table.seats[d[0]].user_id)]

    def _deadline(self) -> float | None:
        table = self._context.table
        if table.phase == "paused":
            return clock.waits_until(table)
        return min((seat.deadline or 0 for seat in table.seats if seat.asked), default=None)

    def _has_pinged(self, due: list[tuple[int, int, int]]) -> bool:
        had = {(seat, prompt): count for seat, prompt, count in self._record.reminded}
        return all(had.get((seat, prompt), -1) >= count for seat, prompt, count in due)

    def stale(self) -> bool:
        if self._context.session.awaits_lost_time:
            return False
        due = self._due()
        if not due:
            return self._record.reminder_id is not None
        return not self._has_pinged(due) or self._deadline() != self._deadline_shown

    def report_failures(self, failures: int) -> None:
        """A table with nothing else to send learns from this that its messages are failing."""
        self._context.session.report_failures(self, failures)

    async def step(self) -> None:
        try:
            await self._swap()
        except errors.FAULTS as error:
            if not self._context.is_lost_by(error):
                raise
            # The channel went while the bot was down. Reporting it spares the player a timeout.
            self._record.reminder_id = None
            await self._context.session.report_gone()

    async def _swap(self) -> None:
        context, record = self._context, self._record
        due, deadline = self._due(), self._deadline()
        if record.reminder_id is None:
            count = max(count for _, _, count in due)
            nonce = f"{context.table.id}r{context.table.version}.{len(due)}{count}"
            sent = await context.channel.send(self._screen(due), nonce)
            record.reminder_id, record.reminded, self._deadline_shown = sent, due, deadline
            self._on_sent()
            await context.save()
        elif due and self._has_pinged(due):  # Lost time has put the deadline off.
            try:
                await context.channel.edit(record.reminder_id, self._screen(due))
            except discord.HTTPException as error:
                if error.code not in (
                    errors.MESSAGE_GONE,
                    errors.TOO_OLD_TO_EDIT,
                    errors.THREAD_ARCHIVED,
                ):
                    raise
            record.reminded, self._deadline_shown = due, deadline
            context.save_soon()
        else:
            await context.channel.delete(record.reminder_id)
            record.reminder_id, record.reminded = None, []
            context.save_soon()

    def _screen(self, due: list[tuple[int, int, int]]) -> Screen:
        table = self._context.table
        if table.phase == "paused":
            return pause_warning(table, [seat for seat, _, _ in due])
        late = any(count > 1 for _, _, count in due)
        return reminder(table, [seat for seat, _, _ in due], late=late)
