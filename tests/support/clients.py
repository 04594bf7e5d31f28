"""All that people's Discord clients hold and can send, knowing nothing of what the bot offers."""

from copy import copy
from dataclasses import dataclass

from discord import AppCommandType
from simcord.actors import _dispatch_actor_interaction
from simcord.backend import serializers
from simcord.backend.access import channel_accessible
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.http import router
from simcord.interactions import command_leaves

from tests.support import reading

CLICK, FORM = 3, 5  # kinds of interaction
TEXT_INPUT = 4


@dataclass(frozen=True)
class Control:
    part: dict  # the button or menu
    message: object  # as it was then

    @property
    def action(self):
        return reading.action(self.part)

    @property
    def subject(self):
        return reading.parts(self.part)[1]


class Clients:
    def __init__(self, world, patch):
        self.world = world
        self.backend = world.env.backend
        self.showing = {}  # controls by message, the last to change last
        self.stale = []  # controls since edited away or deleted
        self.failed = []  # the paths of the requests that were made to fail
        self._drawn = {}
        check_faults = router._check_faults

        def note_faults(backend, method, path):
            self.failed.append(path)
            check_faults(backend, method, path)
            self.failed.pop()

        patch.setattr(router, "_check_faults", note_faults)

    def look(self):
        """Read every message of every channel, thread and DM. Returns the controls that are new."""
        new, found = [], {m.id: m for held in self.backend.messages.values() for m in held.values()}
        for gone in [key for key in self.showing if key not in found]:
            self.stale += self.showing.pop(gone)
        for key, message in found.items():
            if message.components != self._drawn.get(key, []):
                self._drawn[key] = message.components
                self.stale += self.showing.pop(key, ())
                parts, then = walk_components(message.components), copy(message)
                self.showing[key] = [Control(p, then) for p in parts if p.get("custom_id")]
                new += self.showing[key]
        return new

    @property
    def controls(self):
        return [control for controls in self.showing.values() for control in controls]

    def can_see(self, person, message):
        here = channel_accessible(self.backend, message.channel_id, person.id)
        return here and message.visible_to(person.id)

    def channel(self, channel_id):
        stored = self.backend.get_channel(channel_id)
        return ChannelHandle(self.world.env, self.world.guild if stored.guild_id else None, stored)

    @property
    def places(self):
        """The server's channels and threads."""
        return [self.channel(c.id) for c in self.backend.channels.values() if c.guild_id]

    def commands(self):
        """The options of every slash command, by its full name."""
        tree = self.world.env.bot.tree
        leaves = (
            leaf
            for root in tree.get_commands(type=AppCommandType.chat_input)
            for leaf in command_leaves(root.to_dict(tree))
        )
        return {" ".join(path): leaf.get("options", []) for path, leaf in leaves}

    def member_commands(self):
        return [
            menu.name for menu in self.world.env.bot.tree.get_commands(type=AppCommandType.user)
        ]

    def may_use(self, person, channel, command):
        offered = self.backend.visible_commands(user_id=person.id, channel_id=channel.id)
        return command.split()[0] in [root["name"] for root in offered]

    async def slash(self, person, channel, command, options):
        if channel.guild is None:
            return await person.user.slash(command, **options)
        return await person.slash(channel, command, **options)

    async def suggestions(self, person, channel, command, option, typed):
        asker, where = (person, [channel]) if channel.guild else (person.user, [])
        return [c["value"] for c in await asker.autocomplete(*where, command, option, typed)]

    async def press(self, person, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": reading.BUTTON}
        if values is not None:
            data |= {"component_type": reading.MENU, "values": values}
        return await self._send(person, CLICK, message, data)

    async def fill_in(self, person, message, form, typed):
        """`typed` is called with each of the form's boxes."""
        boxes = (p for p in walk_components(form["components"]) if p["type"] == TEXT_INPUT)
        answers = [dict(type=TEXT_INPUT, custom_id=b["custom_id"], value=typed(b)) for b in boxes]
        rows = [{"type": 1, "components": [answer]} for answer in answers]
        data = {"custom_id": form["custom_id"], "components": rows}
        return await self._send(person, FORM, message, data)

    async def _send(self, person, kind, message, data):
        channel = self.channel(message.channel_id)
        extra = {"message": dict(serializers.message_payload(self.backend, message))}
        actor = person if channel.guild else person.user
        return await _dispatch_actor_interaction(
            actor, kind, channel, data, extra=extra, source_message_id=message.id
        )

    def say(self, person, channel, words):
        self.backend.create_message(channel.id, person.id, words)

    def delete(self, message):
        self.backend.delete_message(message.channel_id, message.id)

    def ignored(self):
        """Interactions with no answer, though none of their own requests was made to fail."""
        tokens = {part for path in self.failed for part in path.split("/")}
        return [i for i in self.world.unanswered() if i.token not in tokens]
