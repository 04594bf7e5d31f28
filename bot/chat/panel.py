"""A player's one live private panel."""

from bot.chat import wire
from bot.chat.mirror import Mirror
from bot.chat.reply import Reply, Whisper
from bot.chat.stage import Stage
from bot.render.hand import panel
from bot.render.screen import Screen


class Panel(Mirror):
    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage.services.tasks, f"Table {stage.table.id}, panel {seat}")
        self._stage = stage
        self._seat = seat
        self._whisper: Whisper | None = None
        self._screen: Screen | None = None  # without its notice, which lasts until the next change

    def stale(self) -> bool:
        if self._whisper and not self._whisper.reply.alive:
            self._whisper = None
        return self._whisper is not None and self._render() != self._screen

    async def step(self) -> None:
        assert self._whisper is not None
        screen = self._render()
        try:
            await self._stage.gallery.show(screen, self._whisper.edit)
        except wire.FAULTS as error:
            if wire.code(error) not in (wire.MESSAGE_GONE, *wire.TOKEN_DEAD):
                raise
            self._whisper = None
        self._screen = screen

    async def show(self, reply: Reply, notice: str = "") -> None:
        """Answer with the panel, in place of the last one. The caller holds the lock."""
        old, screen = self._whisper, self._render()
        noticed = self._render(notice) if notice else screen
        self._whisper = await self._stage.gallery.show(noticed, reply.privately)
        self._screen = screen
        if old and old.id != self._whisper.id and old.reply.alive:
            self._tasks.start(old.delete())
        self.wake()

    def _render(self, notice: str = "") -> Screen:
        return panel(self._stage.table, self._stage.session.view(self._seat), notice)
