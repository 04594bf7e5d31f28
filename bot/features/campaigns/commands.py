"""`/sabacc roll` and `/sabacc character`."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.campaigns.buttons.character import show_sheet
from bot.features.campaigns.buttons.roll import begin
from bot.features.campaigns.challenge import RollOptions
from bot.features.campaigns.registry import Campaigns
from bot.features.campaigns.sheet_entries import written
from bot.features.campaigns.state import MOST_STEPS, POOLS, Character, Entry
from bot.screens.text import plain_line
from bot.store.faults import StoreError
from sabacc.notation import tidy
from sabacc.pair_test import MOST_EXTRA_DICE, SIZES
from sabacc.sentences import ENGLISH, Sentence

OnSheet = Range[str, 1, 100]


class RollCommands(Commands):
    # Translators: A heading in the list of commands.
    HELP = 40, Sentence("Role-playing")

    @app_commands.command(description="Settle a role-playing challenge: try to roll a pair")
    @app_commands.describe(
        reason="What you are trying to do",
        die="d4 for an easy task, up to d12 for a very hard one (d6 if you don't say)",
        extra_dice="Skill as more dice: the best two count",
        steps="Skill as steps: each makes the die one size smaller, or larger if negative",
        stamina="Roll with no sheet: each point can buy a re-roll of one die",
        trait="A trait gives one re-roll for free",
        attribute="From your sheet: it sets the die",
        skill="From your sheet: it adds dice or steps",
        sheet_trait="From your sheet: it gives one re-roll for free",
        pool="What a failure takes from on your sheet (Stamina if you don't say)",
        private="Only you see it",
    )
    @app_commands.choices(die=[Choice(name=f"d{size}", value=size) for size in SIZES])
    @app_commands.choices(pool=[Choice(name=ENGLISH.word(POOLS[p]), value=p) for p in POOLS])
    @answered
    async def roll(
        self,
        request: Request,
        reason: Range[str, 1, 200] | None = None,
        die: int | None = None,
        extra_dice: Range[int, 0, MOST_EXTRA_DICE] = 0,
        steps: Range[int, -MOST_STEPS, MOST_STEPS] = 0,
        stamina: Range[int, 0, 100] | None = None,
        trait: bool = False,
        attribute: OnSheet | None = None,
        skill: OnSheet | None = None,
        sheet_trait: OnSheet | None = None,
        pool: str | None = None,
        private: bool = False,
    ) -> None:
        risks = next((name for name in POOLS if name == pool), None)
        loose = die, extra_dice, steps, stamina, trait
        on_sheet = attribute, skill, sheet_trait, risks
        asked = RollOptions(reason or "", *loose, *on_sheet, request.reader)
        await begin(request, asked, private=private)

    @roll.autocomplete("attribute")
    async def _attributes(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._on_sheet(interaction, typed, lambda sheet: sheet.attributes)

    @roll.autocomplete("skill")
    async def _skills(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._on_sheet(interaction, typed, lambda sheet: sheet.skills)

    @roll.autocomplete("sheet_trait")
    async def _traits(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._on_sheet(interaction, typed, lambda sheet: sheet.traits)

    async def _on_sheet(
        self, interaction: Interaction, typed: str, part: Callable[[Character], Sequence[Entry]]
    ) -> list[Choice[str]]:
        where, sheet = (interaction.guild_id, interaction.user.id), None
        with suppress(StoreError):
            sheet = await self.services[Campaigns].sheet(*where)
        word = self.services.transport.reader_for(*where).word
        labels = {entry.name: word(written(entry)) for entry in (part(sheet) if sheet else ())}
        fitting = (name for name in labels if tidy(typed) in tidy(labels[name]))
        return [Choice(name=plain_line(labels[name]), value=name) for name in fitting]

    @app_commands.command(description="Keep a character sheet for your rolls")
    @answered
    async def character(self, request: Request) -> None:
        await show_sheet(request)
