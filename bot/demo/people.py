"""The demo's players, and what a page can do with one: mention them, or use an app on them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import SetupError
from simcord.preview import Preview

from bot.demo import portraits
from bot.transport.faces import FETCHED_SIDE

# A name, a portrait, and a line of chat, which puts that name where it can be pressed.
CAST = (
    ("Han", portraits.smuggler, "There's a table open next door."),
    ("Lando", portraits.gambler, "Tap my name if you think you can beat me."),
    ("Leia", portraits.princess, "New here? Type @Sabacc."),
    ("Chewie", None, "Rrraaargh."),
    ("Kay", portraits.thief, "Deal me in."),
    ("Hondo", portraits.pirate, "I smell profit!"),
    ("Maz", portraits.innkeeper, "No fighting."),
    ("Greedo", portraits.hunter, "I go first this time."),
)
PLAYERS = tuple(name for name, _, _ in CAST)


async def gather(
    lounge: simcord.ChannelHandle, env: simcord.Env, names: Sequence[str]
) -> list[simcord.MemberActor]:
    """Members with these display names, and the usernames of the cast. The first is an admin."""
    guild, members = lounge.guild, list[simcord.MemberActor]()
    assert guild
    admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    for name, (username, portrait, line) in zip(names, CAST[: len(names)], strict=True):
        user = env.create_user(username.lower(), global_name=name)
        if portrait:
            give_avatar(env, user.id, portrait)
        members.append(guild.add_member(user, roles=[] if members else [admin]))
        await members[-1].send(lounge, line)
    return members


def give_avatar(env: simcord.Env, user_id: int, paint: Callable[[], portraits.Brush]) -> None:
    """simcord answers for the CDN from memory, under one address to the page and one to the bot."""
    env.backend.get_user(user_id).avatar = key = paint.__name__
    path = f"/avatars/{user_id}/{key}.png"
    for url in (CDN_BASE + path, f"{discord.Asset.BASE}{path}?size={FETCHED_SIDE}"):
        env.backend.cdn._blobs[url] = portraits.png(paint)  # Private: it has no way in for these.


class People:
    """simcord's page has no context menus, so a refresh may name a `user_command` to run."""

    def __init__(self, preview: Preview) -> None:
        self._preview, self._backend = preview, preview.env.backend
        self._ids = [self._backend.bot_user.id, *(viewer.id for viewer in preview.viewers)]
        self._state = preview._page_payload  # Private: it is all that a page is ever told.
        self._prepare = preview._prepare_action  # Private: it says what an action does.
        vars(preview).update(_page_payload=self._state_with_people, _prepare_action=self._plan)

    def _state_with_people(self, page: Any) -> dict[str, Any]:
        users = map(self._backend.get_user, self._ids)
        people = [{"id": str(user.id), "name": user.global_name} for user in users]
        return self._state(page) | {"people": people, "userCommands": self._commands(page)}

    def _commands(self, page: Any) -> list[str]:
        if not isinstance(page.viewer, simcord.MemberActor):  # In a DM, simcord can run none.
            return []
        commands = self._backend.visible_commands(
            user_id=page.viewer.id,
            channel_id=page.channel_id,
            type=discord.AppCommandType.user.value,
        )
        return [command["name"] for command in commands]

    def _plan(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        if kind != "refresh" or not (asked := body.get("user_command")):
            return self._prepare(page, kind, body)
        preview, name, user_id = self._preview, asked["name"], int(asked["user_id"])
        if name not in self._commands(page) or user_id not in self._ids:
            raise SetupError("user command is unavailable")

        async def run(action: Any, cursor: int) -> dict[str, Any]:
            target = preview._member_handle(page, user_id)
            used = page.viewer.context_menu(preview.channel, name, target)
            return await preview._run_interaction_action(
                page, action, cursor, used, republish_all=True
            )

        return run
