"""Shares the simulator, which does one thing at a time, between the page and the clock."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

import simcord
from simcord.preview import Preview

TICK = 0.25
# simcord waits out any timer shorter than this before it answers a click.
SETTLE_TIMEOUT = 1.2
TRIES = 3

Perform = Callable[[str | None, Mapping[str, Any]], Awaitable[dict[str, Any]]]


def lag(env: simcord.Env) -> float:
    return max(time.time() - env.now().timestamp(), 0)


class Simulation:
    def __init__(self, env: simcord.Env, preview: Preview, perform: Perform) -> None:
        self._env, self._preview, self._perform = env, preview, perform
        self._turn = asyncio.Lock()
        self._shown = len(env.http_requests)
        # Private: an action that meets a tick gets an error, and the page takes no more clicks.
        preview._action = self._act  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            async with self._turn:
                with suppress(TimeoutError):  # The bot is still busy: the next tick catches up.
                    await self._env.advance_time(lag(self._env))
                    if len(self._env.http_requests) != self._shown:
                        await self._show()

    async def _act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            receipt = await self._perform(context_id, body)
            # The page polls, so it can be a refresh behind.
            if any(problem["code"] == "stale-revision" for problem in receipt["diagnostics"]):
                current = {**body, "published_revision": receipt["revision"]}
                receipt = await self._perform(context_id, current)
            # After a slow click, the page's clicks are refused until the next refresh.
            if receipt["settlement"] == "timeout":
                await self._show_when_settled()
                receipt |= {"settlement": "settled", "uncertain": False, "diagnostics": []}
            return receipt

    async def _show_when_settled(self) -> None:
        """If the bot stays busy, the clock's next tick has the job."""
        self._shown = -1
        for _ in range(TRIES):
            with suppress(TimeoutError):
                await self._show()
                return

    async def _show(self) -> None:
        await self._preview.refresh()
        self._shown = len(self._env.http_requests)
