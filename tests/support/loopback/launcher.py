"""`python -m tests.support.loopback.launcher ARGS` is `sabacc-bot ARGS`, on the loopback Discord.

LOOPBACK_PORT says where that is. LOOPBACK_MODULE names another module whose `main(argv)` to run.
With LOOPBACK_FORKS, it does its imports once, and then forks the program for each line of input.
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


def fork_on_request():
    """Returns in each child. The parent prints the child's pid, and later its exit status."""
    while sys.stdin.readline():
        if not (child := os.fork()):
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            return
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    sys.exit()


if __name__ == "__main__":
    point_at(int(os.environ["LOOPBACK_PORT"]))
    program = import_module(os.environ.get("LOOPBACK_MODULE", "bot.cli"))
    if os.environ.get("LOOPBACK_FORKS"):
        fork_on_request()
    sys.exit(program.main(sys.argv[1:]))
