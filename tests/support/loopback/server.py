"""A Discord on 127.0.0.1, which stock discord.py can log in to."""

import asyncio
import json
import math
import random
import time
from array import array
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web
from discord import Asset

from tests.support.loopback import calls
from tests.support.loopback.avatars import Avatars
from tests.support.loopback.backend import Backend
from tests.support.loopback.faults import BANNED, BANNED_IN_JSON, HANG, LOST, SHUT, TOO_OLD, Faults
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import Limits, too_many

TOKEN = "loopback.not-a-real.token"
ANSWER_WITHIN = 3
COMMAND, COMPONENT, FORM = 2, 3, 5  # kinds of interaction
POP_UP = 9  # a kind of response


@dataclass(slots=True)
class Stats:
    requests: Counter = field(default_factory=Counter)  # by kind
    statuses: Counter = field(default_factory=Counter)
    limited: int = 0  # requests that count against the global limit
    limited_kinds: Counter = field(default_factory=Counter)
    uploaded: int = 0  # bytes of the requests' bodies
    interactions: int = 0
    acknowledged: array = field(default_factory=lambda: array("f"))  # the seconds that each took
    unanswered: int = 0


class Discord:
    """`latency` is a request's mean round trip. Without `history`, old messages are dropped."""

    def __init__(self, latency=0.0, limits=True, history=True):
        self.latency = latency
        self.limits = Limits() if limits else None
        self.backend = Backend(history)
        self.gateway = Gateway(self.backend, self._give_up)
        self.faults = Faults()
        self.avatars = Avatars()
        self.stats = Stats()
        self.forms = {}  # by user: the id of the last that was opened for them
        self._waiting = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._serve)
        app.router.add_get("/cdn/{whose:.*}/{key}.png", self.avatars.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        # For a bot in this process. The launcher does the same for one in its own.
        self._cdn, Asset.BASE = Asset.BASE, f"http://127.0.0.1:{self.port}/cdn"
        return self

    async def __aexit__(self, *_):
        Asset.BASE = self._cdn
        self.gateway.drop()
        await self._runner.cleanup()

    async def interact(self, kind, user_id, channel_id, data, message=None):
        """Send an interaction. True if it is acknowledged in time."""
        record, event = self.backend.interaction(kind, user_id, channel_id, data, message)
        answered = self._waiting[record.id] = asyncio.get_running_loop().create_future()
        started = time.monotonic()
        self.stats.interactions += 1
        self.gateway.send("INTERACTION_CREATE", event)
        try:
            await asyncio.wait([answered], timeout=ANSWER_WITHIN)
        finally:
            del self._waiting[record.id]
        if answered.cancelled() or not answered.done():
            self.stats.unanswered += 1
            return False
        self.stats.acknowledged.append(answered.result() - started)
        return True

    def _give_up(self):
        """A new process will not answer what was sent to the last one."""
        for answered in self._waiting.values():
            answered.cancel()

    async def _serve(self, request):
        try:
            call = await calls.read(request)
        except ConnectionError:  # The bot died in mid-request.
            return web.Response(status=400)
        self.stats.requests[call.kind] += 1
        self.stats.uploaded += call.size
        if not call.exempt:
            channel = self.backend.channels.get(call.channel_id)
            in_dm = channel is not None and channel.guild_id is None
            self.stats.limited += 1
            self.stats.limited_kinds[call.kind + " in a DM" * in_dm] += 1
        await self._travel()
        fault = self.faults.pick(call)
        if fault == HANG:
            while request.transport:  # noqa: ASYNC110  (aiohttp has no event for a hang-up)
                await asyncio.sleep(0.1)
            return web.Response(status=504)
        status, body, headers = self._answer(request, call, fault)
        self.stats.statuses[status] += 1
        await self._travel()
        if fault == LOST and request.transport:
            request.transport.close()
        if status == 204:
            return web.Response(status=status, headers=headers)
        if isinstance(body, str):
            return web.Response(status=status, text=body, content_type="text/html", headers=headers)
        # discord.py wants exactly this type, with no charset.
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    def _answer(self, request, call, fault):
        if not call.exempt and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return 401, {"code": 0, "message": "401: Unauthorized"}, {}
        if fault == 429:
            return 429, *too_many(0.3, "shared")
        if fault == SHUT:
            return 429, *too_many(self.faults.shut_for, "global")
        if fault == BANNED:
            page = "<!doctype html><title>Access denied</title><h1>Error 1015</h1>"
            return 429, page, {"Retry-After": str(math.ceil(self.faults.shut_for))}
        if fault == BANNED_IN_JSON:
            return 429, {"code": 0, "message": "You are being blocked from accessing our API."}, {}
        if fault == TOO_OLD:
            body, headers = too_many(60, "shared")
            return 429, body | {"code": 30046}, headers
        if isinstance(fault, int):
            return fault, {"code": 0, "message": "Injected fault"}, {}
        refusal, headers = self.limits.admit(call) if self.limits else (None, {})
        if refusal:
            return 429, refusal, headers
        if call.path == "/gateway/bot":
            logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://{request.host}/gateway"
            return 200, {"url": url, "shards": 1, "session_start_limit": logins}, headers
        status, body = self.backend.request(
            call.method, call.path, call.body, dict(request.query), call.uploads
        )
        if call.kind == "callback" and status < 300:
            record = self.backend.interactions[int(call.path.split("/")[2])]
            if call.body["type"] == POP_UP:
                self.forms[record.user_id] = call.body["data"]["custom_id"]
            answered = self._waiting.get(record.id)
            if answered and not answered.done():
                answered.set_result(time.monotonic())
        return status, body, headers

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self.latency * random.uniform(0.25, 0.75))
