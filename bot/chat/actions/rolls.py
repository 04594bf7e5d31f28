"""The pair test."""

from bot.chat import wire
from bot.chat.actions.router import anywhere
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
    if await visit.reply.announce(roll_screen(roll)) is None:
        channel = wire.Channel(services.client, interaction.channel_id or 0)
        await channel.send(roll_screen(roll), roll.id)
        await visit.reply.say("Your roll is in the channel.")


@anywhere("roll")
async def _answer(visit: Visit, roll_id: str, prompt: str, choice: str) -> None:
    database = visit.cantina.services.database
    roll = await rolls.find(database, roll_id)
    try:
        await rolls.answer(database, roll, visit.user, prompt, choice)
    except Stale:
        # The message may have missed its last edit, and nothing else would mend it.
        await visit.reply.update(roll_screen(await rolls.find(database, roll_id)))
        raise
    await visit.reply.update(roll_screen(roll))
