"""The real program in a process of its own, with its database and log in one folder."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.support.loopback.server import TOKEN
from tests.support.loopback.waiting import eventually

ROOT = Path(__file__).parents[3]
LAUNCHER = Path(__file__).with_name("launcher.py")
FORKS = 100  # of one parent. They share its seed for hashes, which a real restart changes.


class Fork:
    """A child of the launcher, with as much of `asyncio`'s `Process` as is needed."""

    def __init__(self, pid, reports):
        self.pid = pid
        self._status = asyncio.create_task(reports.readline())

    @property
    def returncode(self):
        return int(self._status.result()) if self._status.done() else None

    def send_signal(self, how):
        if self.returncode is None:
            os.kill(self.pid, how)

    async def wait(self):
        await asyncio.shield(self._status)
        return self.returncode


class Program:
    """With `forked`, each process is forked from one that has done the imports, to start sooner.

    Nothing pauses, unless the settings give a `droid_pause`.
    """

    def __init__(self, discord, folder, module="bot.cli", forked=False, **settings):
        self.database = folder / "sabacc.db"
        self.module = module
        self.process = None
        self.python = None  # of an environment that it is installed in, to run that and not ours
        self._discord = discord
        self._folder = folder
        self._forked = forked
        self._parent = None
        self._forks = 0
        settings = {"droid_pause": 0} | settings
        self._settings = {f"SABACC_{name.upper()}": str(value) for name, value in settings.items()}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in filter(None, (self.process, self._parent)):
            await _signal(process, signal.SIGKILL)

    async def launch(self, *args):
        self.process = await (self._fork() if self._forked and not args else self._spawn(args))

    async def _fork(self):
        if not self._forks % FORKS:
            if self._parent:
                await _signal(self._parent, signal.SIGKILL)
            self._parent = await self._spawn((), forks=True)
        self._forks += 1
        self._parent.stdin.write(b"\n")
        pid = await self._parent.stdout.readline()
        assert pid, f"The program could not be imported:\n{self.log[-3000:]}"
        return Fork(int(pid), self._parent.stdout)

    async def start(self):
        """Launch it, and wait until it has logged in."""
        gateway = self._discord.gateway
        logins = gateway.logins
        await self.launch()
        await eventually(lambda: gateway.logins > logins or self.process.returncode is not None, 60)
        assert gateway.logins > logins, f"The program did not log in:\n{self.log[-3000:]}"

    async def run(self, *args):
        """The exit status of a command, run beside the bot."""
        return await (await self._spawn(args)).wait()

    async def stop(self, how=signal.SIGKILL):
        return await _signal(self.process, how)

    @property
    def log(self):
        return self.log_from(0)[0]

    def log_from(self, offset):
        """The rest of the log, and the offset of its end."""
        with (self._folder / "log").open("rb") as log:
            log.seek(offset)
            return log.read().decode("utf-8", "replace"), log.tell()

    @property
    def starts(self):
        """How many times it has got as far as being ready."""
        return self.log.count("Ready, in ") if self.process else 0

    def sql(self, query, *values):
        # Read-only, so that recovering from a crash is left to the program.
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchall()

    async def _spawn(self, args, forks=False):
        env = {name: value for name, value in os.environ.items() if not name.startswith("SABACC_")}
        env |= self._settings | {
            "DISCORD_TOKEN": TOKEN,
            "SABACC_DATABASE": str(self.database),
            "LOOPBACK_PORT": str(self._discord.port),
            "LOOPBACK_MODULE": self.module,
            "LOOPBACK_FORKS": "1" if forks else "",
            "PYTHONPATH": "" if self.python else str(ROOT),
        }
        with (self._folder / "log").open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *(self.python or sys.executable, "-P", LAUNCHER, *args),
                cwd=self._folder,
                env=env,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE if forks else log,
                stderr=log,
            )


async def _signal(process, how):
    with suppress(ProcessLookupError):
        process.send_signal(how)
    return await process.wait()
