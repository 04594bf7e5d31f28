from contextlib import suppress
from functools import partial

from bot.chat.feature import Feature
from bot.features.privacy.buttons import forget
from bot.features.privacy.commands import ForgetCommand
from bot.store.faults import StoreError


class PrivacyFeature(Feature):
    COMMANDS = (ForgetCommand,)

    async def on_ready(self) -> None:
        with suppress(StoreError):  # It is tried again at the next connection.
            await self.services.caretaker.forget_again(partial(forget, self.services))
