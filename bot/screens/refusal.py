"""A refusal that offers a way on."""

from bot.common.refusal import Refusal
from bot.screens.screen import Button, Screen
from sabacc.sentences import Words


class RefusalWithButtons(Refusal):
    def __init__(self, why: Words, *buttons: Button) -> None:
        super().__init__(why)
        self.screen = Screen(why, rows=(buttons,))
