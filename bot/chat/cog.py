"""The `/sabacc` command, and the one listener for every click."""

from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat import actions
from bot.chat.cantina import Cantina
from bot.chat.visit import table_for, visiting
from bot.render.guide import help_page
from bot.store import inboxes
from bot.store.database import StoreError
from bot.tables import hosting, turns
from bot.tables.house_rules import LONGEST_TURN, SHORTEST_TURN, HouseRules, controls
from bot.tables.refusal import Refusal
from bot.tables.table import Draft, User
from bot.tables.typed import suggestions
from sabacc import VARIANTS
from sabacc.chance import Chance
from sabacc.pair_test import MOST_EXTRA_DICE, SIZES, PairTest
from sabacc.words import listed

Interaction = discord.Interaction

_VARIANTS = [Choice(name=variant.name, value=key) for key, variant in VARIANTS.items()]
_PRESETS = {
    preset: controls(variant.options)["preset"].label(preset)
    for variant in VARIANTS.values()
    for preset in variant.presets
}


def starting_rules(variant: str | None, preset: str | None, turn_seconds: int | None) -> HouseRules:
    if variant is None and preset is not None:
        variant = next(key for key, kind in VARIANTS.items() if preset in kind.presets)
    rules = HouseRules() if variant is None else HouseRules(variant)
    if preset is not None:
        if preset not in rules.kind.presets:
            presets = listed([_PRESETS[key] for key in rules.kind.presets], "or")
            advice = f"Choose {presets}." if rules.kind.presets else "Leave the preset out."
            raise Refusal(f"{_PRESETS[preset]} is not a preset of {rules.kind.name}. {advice}")
        rules = rules.setting("preset", preset)
    return rules if turn_seconds is None else rules.setting("turn_seconds", turn_seconds)


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Sabacc(commands.GroupCog, group_name="sabacc", group_description="Play Sabacc"):
    host = app_commands.Group(
        name="host", description="Pause, resume, kick or end, at this channel's table"
    )

    def __init__(self, cantina: Cantina) -> None:
        self.cantina = cantina

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            async with visiting(self.cantina, interaction) as visit:
                if not self.cantina.throttle.allows(visit.user.id):
                    raise Refusal("Easy on the buttons. Try again in a second.")
                await actions.route(visit)

    # The table.

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        variant="Which game (Corellian Spike if you don't say)",
        preset="A ready-made set of rules for it",
        turn_seconds="How long each turn lasts (90 if you don't say)",
        droids="How many droids to seat, for a quick game on your own",
    )
    @app_commands.choices(
        variant=_VARIANTS, preset=[Choice(name=name, value=key) for key, name in _PRESETS.items()]
    )
    async def start(
        self,
        interaction: Interaction,
        variant: str | None = None,
        preset: str | None = None,
        turn_seconds: Range[int, SHORTEST_TURN, LONGEST_TURN] | None = None,
        droids: Range[int, 0, 7] = 0,
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            rules = starting_rules(variant, preset, turn_seconds)
            await visit.open_table(rules, ["normal"] * droids)

    @app_commands.command(description="See your cards and your moves, in private")
    async def hand(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.show_up()
            await visit.show_hand()

    @app_commands.command(description="Bring the table down to the foot of the channel")
    async def table(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            visit.require_channel()
            await visit.go_here()
            await visit.show_up()
            await visit.publisher.board.bring_down(visit.reply)

    @app_commands.command(description="Give up your seat")
    async def leave(self, interaction: Interaction) -> None:
        await self._change(interaction, hosting.leave, "You have left the table.")

    @app_commands.command(description="Turn the DMs with your hand on or off")
    @app_commands.describe(enabled="Leave this out to switch to the other setting")
    async def dms(self, interaction: Interaction, enabled: bool | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            services = self.cantina.services
            if enabled is None:
                enabled = (await inboxes.find(services.database, visit.user.id)).state != "on"
            await inboxes.set_state(services.database, visit.user.id, "on" if enabled else "off")
            services.closed_dms.discard(visit.user.id)
            await visit.reply.say(
                "DMs are on: I'll send you each new hand."
                if enabled
                else "DMs are off. **My hand** still shows your cards."
            )

    @app_commands.command(description="Read the rules, in private")
    @app_commands.describe(variant="Which game (this channel's, if you don't say)")
    @app_commands.choices(variant=_VARIANTS)
    async def rules(self, interaction: Interaction, variant: str | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await actions.guide.show(visit, variant)

    @app_commands.command(description="List the commands")
    async def help(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            assert self.app_command is not None
            found = [(c.qualified_name, c.description) for c in self.app_command.commands]
            admin = "sabacc-admin", "Settings for the server"
            await visit.reply.whisper(help_page([*found, admin]))

    @app_commands.command(description="Delete what the bot has stored about you")
    async def forget(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await actions.privacy.ask(visit)

    # Moves.

    @app_commands.command(description="Draw a card")
    @app_commands.describe(pile="Where from (the draw pile if you don't say)")
    async def draw(self, interaction: Interaction, pile: str = "") -> None:
        await self._play(interaction, "draw", pile)

    @app_commands.command(description="Discard a card")
    @app_commands.describe(card="Which one, such as +4")
    async def discard(self, interaction: Interaction, card: str = "") -> None:
        await self._play(interaction, "discard", card)

    @app_commands.command(description="Keep your hand as it is")
    async def stand(self, interaction: Interaction) -> None:
        await self._play(interaction, "stand")

    @app_commands.command(description="Check, call, bet or raise")
    @app_commands.describe(amount="Your whole bet for this round, or: check, call, all in")
    async def bet(self, interaction: Interaction, amount: str = "") -> None:
        await self._play(interaction, "bet", amount)

    @app_commands.command(description="Give up this hand")
    async def fold(self, interaction: Interaction) -> None:
        await self._play(interaction, "fold")

    @draw.autocomplete("pile")
    async def _piles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "draw", typed)

    @discard.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "discard", typed)

    @bet.autocomplete("amount")
    async def _amounts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "bet", typed)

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

    # The host.

    @host.command(description="Stop the clock")
    async def pause(self, interaction: Interaction) -> None:
        await self._change(interaction, hosting.pause, "The table is paused.")

    @host.command(description="Go on after a pause")
    async def resume(self, interaction: Interaction) -> None:
        await self._change(interaction, hosting.resume, "Play goes on.")

    @host.command(description="Remove a player from the table")
    @app_commands.describe(player="Who must go")
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        def kick(draft: Draft, user: User) -> None:
            hosting.kick(draft, user, player.id)

        await self._change(interaction, kick, f"{player.mention} has been shown the door.")

    @host.command(description="Close the table now, with no winner")
    async def end(self, interaction: Interaction) -> None:
        await self._change(interaction, hosting.end, "The table is closed.")

    async def _change(
        self, interaction: Interaction, action: Callable[[Draft, User], None], done: str
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.change(action)
            await visit.reply.say(done)

    async def _play(self, interaction: Interaction, verb: str, text: str = "") -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.show_up()
            await visit.change(turns.command, verb, text)
            await visit.show_move()

    async def _suggest(self, interaction: Interaction, verb: str, typed: str) -> list[Choice[str]]:
        try:
            publisher = await table_for(self.cantina, interaction)
        except (Refusal, StoreError):
            return []
        if publisher is None or publisher.session.table.phase != "playing":
            return []
        table = publisher.session.table
        offers = [
            o for o in table.match.offers(table.seat_of(interaction.user.id)) if o.verb == verb
        ]
        return [Choice(name=text, value=text) for text in suggestions(typed, offers)]
