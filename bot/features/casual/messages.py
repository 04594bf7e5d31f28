"""Sending a challenge, with the one ping that goes with it."""

from bot.chat.request import Request
from bot.features.casual import screens  # noqa: F401
from bot.features.casual.policy import HOLDS_CHANNEL_FOR, Challenge
from bot.features.settings.commands import require_place
from bot.screens.screen import Screen
from bot.tables import lobby
from bot.tables.house_rules import HouseRules
from bot.tables.registry import Registry
from bot.tables.request import at
from bot.tasks import Tasks
from bot.transport.allowance import Allowance

PINGS_AT_ONCE, PINGS_A_SECOND = 2, 1 / (30 * 60)  # from one person to another


class Pings:
    """Without a limit, challenging and withdrawing would be a way to pester somebody."""

    def __init__(self, tasks: Tasks) -> None:
        self._allowance = Allowance(tasks.now)

    def wait(self, challenger: int, rival: int) -> float:
        return self._allowance.wait((challenger, rival), PINGS_A_SECOND, PINGS_AT_ONCE)

    def take(self, challenger: int, rival: int) -> bool:
        """Whether there was one left."""
        if allowed := not self.wait(challenger, rival):
            self._allowance.spend((challenger, rival), PINGS_A_SECOND)
        return allowed


async def invite(request: Request, rules: HouseRules, rival: int) -> None:
    services, user, now = request.services, request.user, request.services.tasks.now()
    table = lobby.new_table(*require_place(request), user, rules, now)
    table.policy = Challenge(invited=(user.id, rival), gives_way_at=now + HOLDS_CHANNEL_FOR)
    async with at(request, await services[Registry].open(table)) as opened:
        live, channel = opened.publisher.live, opened.publisher.context.channel
        pings = (rival,) if services[Pings].take(user.id, rival) else ()
        if not await live.repost(request.reply, pings) and pings:
            await channel.send(Screen(live.render().text, pings=pings), f"{table.id}c")
