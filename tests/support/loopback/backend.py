"""simcord's model of Discord, on the real clock and without its records of everything."""

import itertools
import marshal
import time
from collections import defaultdict, deque
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace

import discord
import simcord.components
import simcord.http.routes  # fills the router
from simcord.backend import Backend as Simulated
from simcord.backend import errors, serializers
from simcord.http.router import dispatch
from simcord.interactions import base_payload

from bot import locales

TOKEN_LIFE = 15 * 60
NONCE_LIFE = 3 * 60
RECENT = 4  # messages kept of each sort in each channel, when history is off


def _copy(data):
    return marshal.loads(marshal.dumps(data))


# simcord copies each body several times, and `deepcopy` would be a third of this server's work.
simcord.components.deepcopy = _copy
simcord.http.router.copy = SimpleNamespace(deepcopy=_copy)


class Backend(Simulated):
    def __init__(self, history):
        self._ids = itertools.count()
        super().__init__(clock=SimpleNamespace(now=lambda: datetime.now(UTC)))
        self.http_requests = self.transcript = deque(maxlen=0)
        self.watchers = []  # called with each message that is sent or edited
        self.announce = lambda name, event: None  # for the events of `guild_messages`
        self.locales = {}  # what each user's Discord is set to, by id, if not to English
        self._history = history
        self._recent = defaultdict(deque)
        self._tokens = deque()
        self._nonces = {}
        self._nonce_ages = deque()

    def snowflake(self):
        return discord.utils.time_snowflake(self.clock.now()) + next(self._ids) % (1 << 22)

    def make_user(self, *args, **fields):
        user = super().make_user(*args, **fields)
        user.avatar = f"{user.id:032x}"
        return user

    def commit_message(self, message, *, broadcast=True):
        super().commit_message(message, broadcast=False)
        if not self._history:
            is_plain = not (message.embeds or message.attachments)
            recent = self._recent[message.channel_id, self.reader(message), is_plain]
            recent.append(message.id)
            if len(recent) > RECENT:
                self.messages[message.channel_id].pop(recent.popleft(), None)
        return self._shown(message, "MESSAGE_CREATE")

    def edit_message(self, *args, **kwargs):
        return self._shown(super().edit_message(*args, **kwargs), "MESSAGE_UPDATE")

    def _shown(self, message, news):
        _trim(message)
        for watcher in self.watchers:
            watcher(message)
        if self.reader(message) is None:
            event = serializers.message_payload(self, message)
            event["guild_id"] = str(self.channels[message.channel_id].guild_id)
            if message.author_id != self.bot_user.id:  # A bot may read only its own.
                event |= {"content": "", "embeds": [], "attachments": [], "components": []}
            self.announce(news, event)
        return message

    def reader(self, message):
        """The one user who can see a message, or None if it is public."""
        if message.is_ephemeral:
            return int(message.interaction_metadata["user"]["id"])
        return next(iter(self.channels[message.channel_id].recipient_ids), None)

    def language(self, guild_id=None, user_id=None):
        """The bot's `Reader` for what a server's Discord is set to, or else a user's."""
        found = self.guilds[guild_id].preferred_locale if guild_id else self.locales.get(user_id)
        return locales.reader(locales.language_for(found) or locales.SOURCE_LANGUAGE)

    def request(self, method, path, body, params, uploads):
        """The status and JSON that answer a request."""
        files = _files(body, uploads) if uploads else []
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        while self._nonce_ages and self._nonce_ages[0][0] < time.monotonic():
            del self._nonces[self._nonce_ages.popleft()[1]]
        try:
            if nonce in self._nonces:
                first = self.get_message(*self._nonces[nonce])
                return 200, serializers.message_payload(self, first)
            answer = dispatch(self, method, path, json=body, params=params, files=files)
        except errors.BackendError as error:
            return error.status, error.to_json()
        finally:
            self.cdn._blobs.clear()
        if nonce:
            self._nonces[nonce] = int(answer["channel_id"]), int(answer["id"])
            self._nonce_ages.append((time.monotonic() + NONCE_LIFE, nonce))
        return (204 if answer is None else 200), answer

    def interaction(self, kind, user_id, channel_id, data, message=None):
        """A new interaction's record, and its gateway event."""
        while self._tokens and self._tokens[0][0] < time.monotonic():
            self.interactions.pop(
                self.interaction_tokens.pop(self._tokens.popleft()[1], None), None
            )
        guild_id = self.channels[channel_id].guild_id
        record, event = base_payload(
            self, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
        )
        event["locale"] = self.locales.get(user_id, "en-US")
        if guild_id:
            event["guild_locale"] = self.guilds[guild_id].preferred_locale
        self._tokens.append((time.monotonic() + TOKEN_LIFE, record.token))
        if message:
            record.source_message_id = message.id
            event["message"] = serializers.message_payload(self, message)
        return record, event

    def expire_tokens(self, channel_id=None):
        for record in self.interactions.values():
            if channel_id in (None, record.channel_id):
                record.expires_at = self.now_iso()

    def greeting(self, url, session_id):
        """The events that follow a login."""
        yield (
            "READY",
            {
                "v": 10,
                "user": serializers.user_payload(self.bot_user),
                "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in self.guilds],
                "session_id": session_id,
                "resume_gateway_url": url,
                "shard": [0, 1],
                "application": {"id": str(self.application_id), "flags": 0},
            },
        )
        for guild in self.guilds.values():
            event = serializers.guild_create_payload(self, guild)
            # Without the members intent, a bot is told only of itself.
            me = serializers.member_payload(self, guild, guild.members[self.bot_user.id])
            yield "GUILD_CREATE", event | {"members": [me]}


def _files(body, uploads):
    """Their alt text travels in the body."""
    listed = body.get("attachments") or body.get("data", {}).get("attachments", ())
    alts = {entry.get("filename"): entry.get("description") for entry in listed}
    return [discord.File(BytesIO(data), name, description=alts.get(name)) for name, data in uploads]


def _trim(message):
    message.content = message.content.strip()
    for embed in message.embeds:
        for holder in (embed, *embed.get("fields", ())):
            for key in holder.keys() & {"title", "description", "name", "value"}:
                holder[key] = holder[key].strip()
