"""Making a roll, and its buttons."""

from contextlib import suppress

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.common.refusal import Stale
from bot.features.campaigns import queries
from bot.features.campaigns.challenge import RollOptions
from bot.features.campaigns.messages import RollMessages
from bot.features.campaigns.registry import Campaigns
from bot.features.campaigns.screens.roll import HELP, roll_screen
from bot.features.campaigns.state import Roll
from bot.screens.screen import Screen
from bot.store.faults import StoreError
from bot.transport import errors
from sabacc.sentences import Sentence


def _screen(request: Request, roll: Roll, private: bool) -> Screen:
    return roll_screen(roll, request.reader if private else request.reply.public_reader)


async def begin(request: Request, asked: RollOptions, *, private: bool) -> None:
    services, guild_id = request.services, request.interaction.guild_id
    roll = await services[Campaigns].roll(guild_id, request.user, asked)
    channel = services.transport.channel(request.channel_id, guild_id)
    screen = _screen(request, roll, private)
    if private:  # Only a click can edit an ephemeral message, so its buttons stay until then.
        services[RollMessages].look_again()
        await services.transport.pictures(guild_id).show(screen, request.reply.send_ephemeral)
        return
    shown = None
    try:
        with suppress(*errors.FAULTS):  # The roll is saved, so fall back to a plain post.
            shown = await channel.send_by_token(screen, request.reply.announce)
        message_id = shown or await channel.send(screen, roll.id)
        if not roll.settled:
            await services[RollMessages].posted(roll.id, request.channel_id, message_id)
    finally:
        services[RollMessages].look_again()
    if shown is None:
        await request.reply.say(Sentence("Your roll is in the channel."))


@handles("roll")
async def _answer(request: Request, roll_id: str, prompt: str, choice: str = "") -> None:
    services, choice = request.services, choice or answer(request)
    pictures = services.transport.pictures(request.interaction.guild_id)
    private = request.reply.from_private
    try:
        roll = await services[Campaigns].answer(roll_id, request.user, prompt, choice)
    except Stale:  # The message may have missed its last edit.
        roll = await services[Campaigns].find(roll_id)
        await pictures.show(_screen(request, roll, private), request.reply.update)
        raise
    await pictures.show(_screen(request, roll, private), request.reply.update)
    if roll.settled:
        with suppress(StoreError):  # At worst, the message is edited once more.
            await queries.note_buttons_gone(services.database, roll.id)


@handles("roll-help")
async def _explain(request: Request, _roll_id: str) -> None:
    await request.reply.send_ephemeral(HELP)
