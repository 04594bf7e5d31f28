"""The pair test."""

from contextlib import suppress

from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.refusal import Stale
from bot.features.campaigns import queries as store
from bot.features.campaigns.challenge import Challenge
from bot.features.campaigns.messages import RollMessages
from bot.features.campaigns.registry import Campaigns
from bot.features.campaigns.screens.roll import help_screen, roll_screen
from bot.store.faults import StoreError
from bot.transport import errors


async def begin_in_private(request: Request, asked: Challenge) -> None:
    """Only a click can change its message, so its buttons stay until the next."""
    services, guild_id = request.services, request.interaction.guild_id
    roll = await services[Campaigns].roll(guild_id, request.user, asked)
    services[RollMessages].look_again()
    await services.transport.pictures(guild_id).show(roll_screen(roll), request.reply.whisper)


async def begin(request: Request, asked: Challenge) -> None:
    services, guild_id = request.services, request.interaction.guild_id
    channel_id = request.interaction.channel_id or 0
    roll = await services[Campaigns].roll(guild_id, request.user, asked)
    channel, screen = services.transport.channel(channel_id, guild_id), roll_screen(roll)
    answer = None
    try:
        with suppress(*errors.FAULTS):  # It is saved and may cost its owner, so it must be seen.
            answer = await channel.pictures.show(screen, request.reply.announce)
        message_id = answer or await channel.send(screen, roll.id)
        if not roll.settled:
            await services[RollMessages].posted(roll.id, channel_id, message_id)
    finally:
        services[RollMessages].look_again()
    if answer is None:
        await request.reply.say("Your roll is in the channel.")


@handles("roll")
async def _answer(request: Request, roll_id: str, prompt: str, choice: str) -> None:
    services = request.services
    pictures = services.transport.pictures(request.interaction.guild_id)
    try:
        roll = await services[Campaigns].answer(roll_id, request.user, prompt, choice)
    except Stale:
        # The message may have missed its last edit.
        await pictures.show(
            roll_screen(await services[Campaigns].find(roll_id)), request.reply.update
        )
        raise
    await pictures.show(roll_screen(roll), request.reply.update)
    if roll.settled:
        with suppress(StoreError):  # It would only be edited once more.
            await store.note_buttons_gone(services.database, roll.id)


@handles("roll-help")
async def _explain(request: Request, _roll_id: str) -> None:
    await request.reply.whisper(help_screen())
