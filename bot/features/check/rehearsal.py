"""The steps of a check. Each is judged by Discord's answer, and none stops the others."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.chat import places
from bot.chat.request import Request
from bot.features.check import advice
from bot.features.check.screens import Finding, report, sample
from bot.features.check.trial import Answer, Trial
from bot.features.settings.places import server_of
from bot.screens.screen import Screen
from bot.transport import errors

log = logging.getLogger(__name__)

WORDS, BEFORE, AFTER = sample(), sample(1), sample(6)
UPLOAD = ("embed_links", "attach_files")
THREADS = ("create_public_threads", "send_messages_in_threads")


class _NotDone(Exception):
    """Discord accepted a request, and its answer shows something else."""


class Rehearsal:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._holds_threads = places.can_open_threads(request)
        self._guild_id, self._channel_id = places.require_server(request)
        self._transport = request.services.transport
        self._trial = Trial(self._transport, request.interaction)
        self._findings: list[Finding] = []
        self._notes: list[str] = []
        self._litter: list[tuple[str, Callable[[], Awaitable[None]]]] = []  # and how to remove it

    async def run(self) -> Screen:
        """The request must have had its first response."""
        self._permissions()
        try:
            await self._in_channel()
            await self._by_interaction()
            await self._in_thread()
            await self._by_dm()
        finally:
            await self._clear_up()
        if not server_of(self._request).pictures:
            self._notes.append("Tables here show no pictures: see `/sabacc-admin pictures`.")
        return report(self._findings, self._notes)

    def _permissions(self) -> None:
        needed = (*places.needed(self._request), *UPLOAD, *(THREADS if self._holds_threads else ()))
        with self._step("Permissions"):
            if missing := places.missing(self._request, *needed):
                raise _NotDone(advice.allow(missing))

    async def _in_channel(self) -> None:
        here, needed, posted = self._channel_id, places.needed(self._request), None
        with self._step("Post a message", *needed):
            _require_words(await self._post(here, WORDS, "a message here"))
        with self._step("Post a picture", *needed, *UPLOAD):
            posted = _require_picture(await self._post(here, BEFORE, "a picture here"))
        await self._swap("in that message", posted, partial(self._trial.edit, here))

    async def _by_interaction(self) -> None:
        trial, followed = self._trial, None
        with self._step("Swap a picture in an answer", *UPLOAD):
            before = _require_picture(await trial.edit_response(BEFORE))
            _require_swap(before, await trial.edit_response(AFTER))
        with self._step("Send a private message here", *UPLOAD):
            sent = await trial.follow_up(BEFORE)
            self._litter.append(("the private message", partial(trial.delete_follow_up, sent.id)))
            if not sent.private:
                raise _NotDone(
                    f"Everyone could see it, so don't play here. {advice.TELL_THE_OPERATOR}"
                )
            followed = _require_picture(sent)
        await self._swap("in a private message", followed, trial.edit_follow_up)

    async def _in_thread(self) -> None:
        step = "Open a thread and post in it"
        if not self._holds_threads:
            self._skip(step, "Nights and tournaments need an ordinary text channel. Tables do not.")
            return
        with self._step(step, "view_channel", "embed_links", *THREADS):
            thread_id = await self._transport.open_thread(self._channel_id, "Sabacc check")
            self._litter.append((f"<#{thread_id}>", partial(self._close_thread, thread_id)))
            _require_words(await self._post(thread_id, WORDS, "the thread's message"))

    async def _close_thread(self, thread_id: int) -> None:
        may_delete = self._request.interaction.app_permissions.manage_threads
        await self._trial.close_thread(thread_id, delete=may_delete)
        if not may_delete:
            self._notes.append(
                f"I archived <#{thread_id}>. Deleting it takes Manage Threads, which I don't need."
            )

    async def _by_dm(self) -> None:
        inbox, sent = 0, None
        with self._step("Send you a DM"):
            inbox = await self._transport.open_dm(self._request.user.id, self._guild_id)
            sent = _require_picture(await self._post(inbox, BEFORE, "the DM"))
        await self._swap("in a DM", sent, partial(self._trial.edit, inbox), needed=())

    async def _clear_up(self) -> None:
        left = []
        for what, remove in reversed(self._litter):
            try:
                await remove()
            except errors.FAULTS as error:
                log.info("A check could not remove its own message: %s", errors.describe(error))
                left.append(what)
        with self._step("Clear up"):
            if left:
                raise _NotDone(f"I couldn't remove {'; '.join(left)}. Delete what is left.")

    async def _post(self, channel_id: int, screen: Screen, what: str) -> Answer:
        posted = await self._trial.post(channel_id, screen)
        self._litter.append((what, partial(self._trial.delete, channel_id, posted.id)))
        return posted

    async def _swap(
        self,
        how: str,
        before: Answer | None,
        edit: Callable[[int, Screen], Awaitable[Answer]],
        needed: tuple[str, ...] = UPLOAD,
    ) -> None:
        step = f"Swap a picture {how}"
        if before is None:
            self._skip(step, "Mend the step above first.")
            return
        with self._step(step, *needed):
            _require_swap(before, await edit(before.id, AFTER))

    def _skip(self, step: str, why: str) -> None:
        self._findings.append(Finding(step, "skipped", why))

    @contextmanager
    def _step(self, step: str, *needed: str) -> Iterator[None]:
        missing = places.missing(self._request, *needed)
        try:
            yield
        except _NotDone as fault:
            mend = advice.allow(missing) if missing else ""
            finding = Finding(step, "failed", f"{fault} {mend}".strip())
        except errors.FAULTS as error:
            log.info("A check failed at '%s': %s", step, errors.describe(error))
            finding = Finding(step, "failed", advice.for_error(error, missing))
        else:
            finding = Finding(step, "passed")
        self._findings.append(finding)


def _require_words(answer: Answer) -> None:
    if not answer.has_words:
        raise _NotDone("It arrived without its text, which needs Embed Links.")


def _require_picture(answer: Answer) -> Answer:
    _require_words(answer)
    if answer.picture is None:
        raise _NotDone("It arrived without its picture, which needs Attach Files.")
    return answer


def _require_swap(before: Answer, after: Answer) -> None:
    if _require_picture(after).picture == before.picture or after.files > 1:
        raise _NotDone(
            "The old picture stayed, so players would see old cards. "
            "Turn pictures off with `/sabacc-admin pictures`."
        )
