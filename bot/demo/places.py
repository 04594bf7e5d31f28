"""Lets each page of a preview, made for one channel, visit others, threads and the player's DMs."""

from collections.abc import Mapping
from typing import Any

from simcord import ChannelHandle
from simcord.preview import Preview

DMS = "dms"  # The same for every player, so that a change of player leads to that player's own.


class Places:
    def __init__(self, preview: Preview, *others: ChannelHandle) -> None:
        self._preview = preview
        self._home, self._members = preview.channel, preview.viewers
        self._channels = (self._home, *others)
        self._users = tuple(member.user for member in self._members)
        self._dms = {str(user.id): user.dm_channel for user in self._users}
        self._read: dict[tuple[int, int], int] = {}  # the newest message seen, by user and channel
        self._perform = preview._action  # Private: every action of a page comes through it.
        self._page = preview._get_page  # Private: a page's channel is kept nowhere else.
        self._state = preview._page_payload  # Private: it is all that a page is ever told.
        preview._page_payload = self._state_with_places  # type: ignore[method-assign]

    @property
    def _threads(self) -> list[ChannelHandle]:
        threads = (thread for channel in self._channels for thread in channel.threads)
        return sorted(threads, key=lambda thread: -thread.id)

    def _state_with_places(self, page: Any) -> dict[str, Any]:
        viewer = page.viewer.id
        here = self._preview.env.backend.messages.get(page.channel_id, ())
        self._read[viewer, page.channel_id] = max(here, default=0)
        kinds = {"channel": self._channels, DMS: [self._dms[str(viewer)]], "thread": self._threads}
        places = [
            {
                "id": self._place(channel.id),
                "name": "DMs" if kind == DMS else f"#{channel.name}",
                "kind": kind,
                "unread": self._unread(viewer, channel.id),
            }
            for kind, channels in kinds.items()
            for channel in channels
        ]
        return self._state(page) | {"places": places, "place": self._place(page.channel_id)}

    def _unread(self, viewer: int, channel_id: int) -> int:
        read = self._read.get((viewer, channel_id), 0)
        messages = self._preview.env.backend.messages.get(channel_id, {}).values()
        return sum(m.id > read and m.author_id != viewer and not m.is_ephemeral for m in messages)

    def _place(self, channel_id: int) -> str:
        return DMS if any(dm.id == channel_id for dm in self._dms.values()) else str(channel_id)

    async def act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """A change of viewer, after which the page draws itself afresh, may name a `place`."""
        preview, page = self._preview, self._page(context_id)
        was = page.channel_id
        place, viewer = self._place(was), str(page.viewer.id)
        if body.get("kind") == "viewer":
            place, viewer = body.get("place", place), str(body.get("viewer_id"))
        channels = {str(channel.id): channel for channel in (*self._channels, *self._threads)}
        if place == DMS and viewer in self._dms:
            preview.channel, preview.viewers = self._dms[viewer], self._users
        else:
            preview.channel = channels.get(place, self._home)
        page.channel_id = preview.channel.id
        try:
            receipt = await self._perform(context_id, body)
        finally:  # New pages open on these.
            preview.channel, preview.viewers = self._home, self._members
        if receipt["rejected"]:
            page.channel_id = was
        return receipt
