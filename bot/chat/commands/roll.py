"""`/sabacc roll`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import actions
from bot.chat.commands.common import Commands
from bot.chat.visit import visiting
from sabacc.chance import Chance
from sabacc.pair_test import MOST_EXTRA_DICE, SIZES, PairTest


class RollCommands(Commands):
    @app_commands.command(description="Settle a role-playing challenge: try to roll a pair")
    @app_commands.describe(
        reason="What you are trying to do",
        die="d4 for an easy task, up to d12 for a very hard one (d6 if you don't say)",
        extra_dice="Skill as more dice: the best two count",
        steps="Skill as steps: each makes the die one size smaller, or larger if negative",
        stamina="Each point can buy a re-roll of one die",
        trait="A trait gives one re-roll for free",
    )
    @app_commands.choices(die=[Choice(name=f"d{size}", value=size) for size in SIZES])
    async def roll(
        self,
        interaction: Interaction,
        reason: Range[str, 1, 200] | None = None,
        die: int = 6,
        extra_dice: Range[int, 0, MOST_EXTRA_DICE] = 0,
        steps: Range[int, -4, 4] = 0,
        stamina: Range[int, 0, 100] = 0,
        trait: bool = False,
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            test = PairTest.roll(Chance.from_seed(None), die, extra_dice, steps, stamina, trait)
            await actions.rolls.begin(visit, reason or "", test)
