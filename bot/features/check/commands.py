"""`/sabacc-admin check` and its steps. Each is judged by Discord's answer, and all are tried."""

import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cachetools import LRUCache
from discord import app_commands

from bot.chat import places
from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.chat.services import Services
from bot.common.refusal import Refusal
from bot.features.champions.messages.role import RoleMovers
from bot.features.check.messages import TELL_THE_OPERATOR, Answer, Probe, advice, allow
from bot.features.check.screens import TEXT_VIEW, Finding, drawn, report
from bot.features.gatherings.registry import Gatherings
from bot.features.settings.commands import server_of
from bot.features.settings.languages import Languages
from bot.locales import own_name
from bot.screens.screen import Screen
from bot.transport import errors
from sabacc.sentences import ENGLISH, Plural, Sentence, Text
from sabacc.words import joined

log = logging.getLogger(__name__)

PAUSE = 15  # seconds between a server's checks, since refused requests count against the bot
MOST_KEPT = 1000  # servers
BEFORE, AFTER = drawn(1), drawn(6)
UPLOAD = ("embed_links", "attach_files")

Edit = Callable[[int, Screen, bool], Awaitable[Answer]]  # True leaves the message's files alone.


class CheckCommand(Commands):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._next_check = LRUCache[int, float](MOST_KEPT)  # by server

    @app_commands.command(description="Test that posts, pictures, threads and DMs work here")
    @answered
    async def check(self, request: Request) -> None:
        guild_id, now = places.require_admin(request), self.services.tasks.now
        places.require_bot(request)
        if now() < self._next_check.get(guild_id, 0):
            raise Refusal(
                Plural(
                    "One check at a time, and {count} second between them.",
                    "One check at a time, and {count} seconds between them.",
                    count=PAUSE,
                )
            )
        self._next_check[guild_id] = math.inf
        try:
            # Translators: The bot is testing itself.
            notice = await request.reply.send_ephemeral(Screen(Sentence("Checking…")))
            findings, *rest = await _Check(request).run()
        finally:
            self._next_check[guild_id] = now() + PAUSE
        try:
            await notice.edit(findings)
        except errors.FAULTS:  # That kind of edit may be just what is broken.
            await request.reply.send_ephemeral(findings)
        for more in rest:
            await request.reply.send_ephemeral(more)


class _Check:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._guild_id, self._channel_id = places.require_server(request)
        self._transport = request.services.transport
        self._probe = Probe(request)
        self._findings: list[Finding] = []
        self._notes: list[Text] = []
        self._to_remove: list[tuple[Text, Callable[[], Awaitable[None]]]] = []  # what, and how

    async def run(self) -> list[Screen]:
        """The request must have had its first response."""
        threads = places.THREADS if places.can_open_threads(self._request) else ()
        needed = places.needed(self._request)
        with self._step(Sentence("Permissions")):
            if missing := places.missing(self._request, *needed, *UPLOAD, *threads):
                raise Refusal(allow(missing))
        self._champions_role()
        await self._pinged_roles()
        try:
            await self._in_channel(*needed)
            await self._by_interaction()
            await self._in_thread()
            await self._by_dm()
        finally:
            await self._clear_up()
        if server_of(self._request).pictures:
            await self._avatar()
        else:
            note = Sentence("Tables here show no pictures: see `/sabacc-admin pictures`.")
            self._notes.append(note)
        language = own_name(self._request.services[Languages].of_server(self._guild_id))
        note = Sentence("Language of public messages: {language}. See `/sabacc-admin language`.")
        self._notes.append(note.filled(language=language))
        return report(self._findings, self._notes, self._request.reader)

    def _champions_role(self) -> None:
        """It is only looked at, since a trial would give it to somebody."""
        trouble = self._request.services[RoleMovers][self._guild_id].trouble()
        if trouble or server_of(self._request).champion_role:
            # Translators: A step of the self-test, beside a tick or a cross.
            with self._step(Sentence("Move the champion's role")):
                if trouble:
                    raise Refusal(trouble)

    async def _pinged_roles(self) -> None:
        """Those of the server's planned nights. They are only looked at, so nobody is pinged."""
        planned = [session.gathering for session in self._request.services[Gatherings]]
        for gathering in planned:
            role_id = gathering.schedule and gathering.schedule.role_id
            if role_id and gathering.guild_id == self._guild_id and gathering.phase == "signup":
                role, channel = f"<@&{role_id}>", f"<#{gathering.channel_id}>"
                # Translators: A step of the self-test, beside a tick or a cross.
                with self._step(Sentence("Ping {role} in {channel}", role=role, channel=channel)):
                    await self._require_pingable(gathering.channel_id, gathering.host_id, role_id)

    async def _require_pingable(self, channel_id: int, host_id: int, role_id: int) -> None:
        guild = self._request.interaction.guild
        assert guild is not None
        role, channel = guild.get_role(role_id), guild.get_channel(channel_id)
        if role is None or channel is None:
            raise Refusal("That role has been deleted. The night's host can pick another.")
        bot_may = role.mentionable or channel.permissions_for(guild.me).mention_everyone
        if not (bot_may and await self._transport.may_ping(channel_id, host_id, role_id)):
            raise Refusal("I can't ping that role. In its settings, let anyone mention it.")

    def _events(self) -> None:
        """It is only looked at, since every member would see a trial."""
        # Translators: A step of the self-test, beside a tick or a cross.
        step, guild = Sentence("List a night among the events"), self._request.interaction.guild
        if self._transport.events(self._guild_id).is_private(self._channel_id):
            self._skip(step, Sentence("This channel is private, and everyone would see its event."))
        elif guild and not guild.me.guild_permissions.create_events:
            self._skip(step, Sentence("If you want that, allow Create Events for my role."))
        else:
            self._findings.append(Finding(step, "passed"))

    async def _avatar(self) -> None:
        # Translators: A step of the self-test, beside a tick or a cross.
        step, admin = Sentence("Fetch your avatar"), self._request.interaction.user
        if admin.display_avatar == admin.default_avatar:
            self._skip(step, Sentence("You have none, so tables show your initial."))
            return
        with self._step(step):
            if not await self._transport.faces.fetched(admin.id, self._guild_id):
                why = Sentence("It didn't come, so tables show your initial.")
                raise Refusal(joined(" ", (why, TELL_THE_OPERATOR)))

    async def _in_channel(self, *needed: str) -> None:
        here, posted = self._channel_id, None
        with self._step(Sentence("Post a message"), *needed):
            # Translators: Goes into "I couldn't remove {things}."
            _require_text(await self._post(here, TEXT_VIEW, Sentence("a message here")))
        with self._step(Sentence("Post a picture"), *needed, *UPLOAD):
            # Translators: Goes into "I couldn't remove {things}."
            posted = _require_picture(await self._post(here, BEFORE, Sentence("a picture here")))
        edit = partial(self._probe.edit, here)
        # Translators: A step of the self-test: replace one picture with another.
        await self._swap(Sentence("Swap a picture in that message"), posted, edit, *UPLOAD)

    async def _by_interaction(self) -> None:
        probe, followed = self._probe, None
        with self._step(Sentence("Swap a picture in an answer"), *UPLOAD):
            before = _require_picture(await probe.edit_response(BEFORE))
            _require_swap(before, await probe.edit_response(AFTER))
        with self._step(Sentence("Send a private message here"), *UPLOAD):
            sent = await probe.follow_up(BEFORE)
            remove = partial(probe.delete_follow_up, sent.id)
            # Translators: Goes into "I couldn't remove {things}."
            self._to_remove.append((Sentence("the private message"), remove))
            if not sent.private:
                why = Sentence("Everyone could see it, so don't play here.")
                raise Refusal(joined(" ", (why, TELL_THE_OPERATOR)))
            followed = _require_picture(sent)
        step = Sentence("Swap a picture in a private message")
        await self._swap(step, followed, probe.edit_follow_up, *UPLOAD)

    async def _in_thread(self) -> None:
        step = Sentence("Open a thread and post in it")
        if not places.can_open_threads(self._request):
            why = Sentence("Nights and tournaments need an ordinary text channel. Tables do not.")
            self._skip(step, why)
            return
        with self._step(step, "view_channel", "embed_links", *places.THREADS):
            thread = await self._transport.open_thread(self._channel_id, Sentence("Sabacc check"))
            self._to_remove.append((f"<#{thread}>", partial(self._close_thread, thread)))
            # Translators: Goes into "I couldn't remove {things}."
            _require_text(await self._post(thread, TEXT_VIEW, Sentence("the thread's message")))
        self._events()

    async def _close_thread(self, thread_id: int) -> None:
        may_delete = self._request.interaction.app_permissions.manage_threads
        await self._probe.close_thread(thread_id, delete=may_delete)
        if not may_delete:
            note = Sentence(
                "I archived {thread}. Deleting it takes Manage Threads, which I don't need."
            )
            self._notes.append(note.filled(thread=f"<#{thread_id}>"))

    async def _by_dm(self) -> None:
        inbox, sent = 0, None
        with self._step(Sentence("Send you a DM")):
            inbox = await self._transport.open_dm(self._request.user.id, self._guild_id)
            self._probe.inbox = inbox
            # Translators: Goes into "I couldn't remove {things}."
            sent = _require_picture(await self._post(inbox, BEFORE, Sentence("the DM")))
        await self._swap(Sentence("Swap a picture in a DM"), sent, partial(self._probe.edit, inbox))

    async def _clear_up(self) -> None:
        left = []
        for what, remove in reversed(self._to_remove):
            try:
                await remove()
            except errors.FAULTS as error:
                log.info("A check could not remove its own message: %s", errors.describe(error))
                left.append(what)
        # Translators: The last step of the self-test: delete its messages.
        with self._step(Sentence("Clear up")):
            if left:
                things = joined("; ", left)
                raise Refusal("I couldn't remove {things}. Delete what is left.", things=things)

    async def _post(self, channel_id: int, screen: Screen, what: Text) -> Answer:
        posted = await self._probe.post(channel_id, screen)
        self._to_remove.append((what, partial(self._probe.delete, channel_id, posted.id)))
        return posted

    async def _swap(self, step: Text, before: Answer | None, edit: Edit, *needed: str) -> None:
        if before is None:
            self._skip(step, Sentence("Mend the step above first."))
            return
        with self._step(step, *needed):
            # A picture that has not changed is left out of an edit, as at a real table.
            if (await edit(before.id, BEFORE, True)).files != before.files:
                raise Refusal(
                    "An edit of the text lost the picture. "
                    "Turn pictures off with `/sabacc-admin pictures`."
                )
            _require_swap(before, await edit(before.id, AFTER, False))

    def _skip(self, step: Text, why: Text) -> None:
        self._findings.append(Finding(step, "skipped", why))

    @contextmanager
    def _step(self, step: Text, *needed: str) -> Iterator[None]:
        """A `Refusal` inside it means that Discord accepted a request, but did something else."""
        missing = places.missing(self._request, *needed)
        try:
            yield
        except Refusal as fault:
            finding = Finding(step, "failed", joined(" ", (fault.words, allow(missing))))
        except errors.FAULTS as error:
            log.info("A check failed at '%s': %s", ENGLISH.word(step), errors.describe(error))
            finding = Finding(step, "failed", advice(error, missing))
        else:
            finding = Finding(step, "passed")
        self._findings.append(finding)


def _require_text(answer: Answer) -> None:
    if not answer.has_text:
        raise Refusal("It arrived without its text, which needs Embed Links.")


def _require_picture(answer: Answer) -> Answer:
    if not answer.files:
        raise Refusal("It arrived without its picture, which needs Attach Files.")
    _require_text(answer)
    return answer


def _require_swap(before: Answer, after: Answer) -> None:
    if set(_require_picture(after).files) & set(before.files):
        raise Refusal(
            "The old picture stayed, so players would see old cards. "
            "Turn pictures off with `/sabacc-admin pictures`."
        )
