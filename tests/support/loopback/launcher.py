"""`python -m tests.support.loopback.launcher ARGS` is `sabacc-bot ARGS`, on the loopback Discord.

LOOPBACK_PORT says where that is. LOOPBACK_MODULE names another module whose `main(argv)` to run.
With LOOPBACK_STANDBY, it does its imports and then waits for a line of input.
"""

import os
import sys
from importlib import import_module

import discord
import yarl
from discord.state import ConnectionState


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    # After each login discord.py waits 2 s for more servers, and here they all come at once.
    init = ConnectionState.__init__
    ConnectionState.__init__ = lambda self, **options: init(
        self, **{"guild_ready_timeout": 0.1} | options
    )


if __name__ == "__main__":
    point_at(int(os.environ["LOOPBACK_PORT"]))
    program = import_module(os.environ.get("LOOPBACK_MODULE", "bot.cli"))
    if os.environ.get("LOOPBACK_STANDBY") and not sys.stdin.readline():
        sys.exit()
    sys.exit(program.main(sys.argv[1:]))
