"""The pair test."""

from bot.chat.actions.router import anywhere
from bot.chat.channel import Channel
from bot.chat.visit import Visit
from bot.render.roll import roll_screen
from bot.tables import rolls
from bot.tables.refusal import Stale
from sabacc.pair_test import PairTest


async def begin(visit: Visit, reason: str, test: PairTest) -> None:
    services, interaction = visit.cantina.services, visit.interaction
    roll = await rolls.begin(
        services.database, interaction.guild_id, visit.user, reason, test, services.tasks.now()
    )
    gallery = services.gallery(interaction.guild_id)
    if await gallery.show(roll_screen(roll), visit.reply.announce) is None:
        channel = Channel(services.client, interaction.channel_id or 0, gallery)
        await channel.send(roll_screen(roll), roll.id)
        await visit.reply.say("Your roll is in the channel.")


@anywhere("roll")
async def _answer(visit: Visit, roll_id: str, prompt: str, choice: str) -> None:
    database = visit.cantina.services.database
    gallery = visit.cantina.services.gallery(visit.interaction.guild_id)
    roll = await rolls.find(database, roll_id)
    try:
        await rolls.answer(database, roll, visit.user, prompt, choice)
    except Stale:
        # The message may have missed its last edit, and nothing else would mend it.
        await gallery.show(roll_screen(await rolls.find(database, roll_id)), visit.reply.update)
        raise
    await gallery.show(roll_screen(roll), visit.reply.update)
