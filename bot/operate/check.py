"""`sabacc-bot check`: everything that the bot needs in order to start."""

import asyncio
from functools import partial

import discord

from bot.chat.invite import invite_link
from bot.operate.problem import NO_TOKEN, Problem, logging_in
from bot.settings import Settings, load
from bot.store import upkeep
from bot.store.faults import StoreError
from bot.transport import errors


def check() -> None:
    settings = load()
    print("Settings: fine.")
    failures = 0
    files = settings.database, settings.backups_folder
    for name, test in (
        ("Database", partial(upkeep.examine, *files)),
        ("Backups", partial(upkeep.examine_backups, *files)),
        ("Token", partial(_token, settings)),
    ):
        try:
            print(f"{name}: {test()}")
        except (Problem, StoreError) as problem:
            print(f"{name}: FAILED. {problem}")
            failures += 1
    if failures:
        raise Problem("Mend what failed, and check again.")


def _token(settings: Settings) -> str:
    if settings.token is None:
        raise Problem(NO_TOKEN)
    with logging_in():
        application_id = asyncio.run(_log_in(settings.token.get_secret_value()))
    return f"accepted. Invite the bot with {invite_link(application_id)}"


async def _log_in(token: str) -> int:
    async with discord.Client(intents=discord.Intents.none()) as client:
        await errors.in_time(client.login(token))
        assert client.application_id is not None
        return client.application_id
