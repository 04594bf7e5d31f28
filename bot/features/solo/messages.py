"""Leading a user to their DM, and dealing a match there with no lobby."""

from collections.abc import Sequence

from bot.chat.request import Request
from bot.common.refusal import Stale
from bot.features.settings.messages.inboxes import UserInboxes
from bot.features.solo.policy import Solo, make_room
from bot.screens.screen import Screen
from bot.tables import droids, lobby
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from bot.tables.registry import Registry
from bot.tables.request import at
from bot.tables.table import NO_SERVER, PLAYER
from sabacc.cast import Persona
from sabacc.sentences import Sentence


async def lead_to_dm(request: Request, screen: Screen) -> None:
    """Show a screen in the user's DM. From a server, the answer is the way there."""
    services, interaction, user_id = request.services, request.interaction, request.user.id
    if interaction.guild_id is None:
        pictures = services.transport.pictures(None, user_id)
        await pictures.show(screen, request.reply.announce_or_send_ephemeral)
        return
    link = await services[UserInboxes].send_on_request(
        user_id, interaction.guild_id, screen, nonce=str(interaction.id)
    )
    way = Sentence(
        "This is played in a DM, which I've just sent you. **[Go there]({link})**", link=link
    )
    await request.reply.say(way)


async def deal_alone(
    request: Request,
    rules: HouseRules,
    policy: Solo,
    personas: Sequence[Persona],
    head_start: int = 0,
) -> None:
    """Answer a request in a DM with a new table, already dealt."""
    if request.reply.in_server:
        raise Stale
    services, channel_id = request.services, request.channel_id
    table = lobby.new_table(NO_SERVER, channel_id, request.user, rules, services.tasks.now())
    table.policy = policy
    for persona in personas:
        droids.seat_persona(table, persona)

    def begin(draft: Draft) -> None:
        lobby.begin(draft)
        if head_start:
            draft.tell(*draft.table.match.give_head_start(PLAYER, head_start))

    session = await services[Registry].open(table, make_room, begin)
    async with at(request, session) as opened:
        await opened.publisher.live.repost(request.reply)
