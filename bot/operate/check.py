"""`sabacc-bot check`: everything that the bot needs of its machine and its application."""

import asyncio
from functools import partial

import discord

from bot import art, locales
from bot.chat.invite import invite_link
from bot.features.check.screens import full_table
from bot.operate.problem import NO_TOKEN, Problem, logging_in
from bot.settings import Settings, load
from bot.store import upkeep
from bot.store.faults import StoreError
from bot.transport import errors
from sabacc.sentences import ENGLISH

NO_POLICIES = """Its application lacks a privacy policy or terms. Before strangers use it, fill in
the templates in docs/policies/, and link to them on its General Information page."""


def check() -> None:
    settings = load()
    print("Settings: fine.")
    failures = 0
    files = settings.database, settings.backups_folder
    for name, test in (
        ("Database", partial(upkeep.examine, *files)),
        ("Backups", partial(upkeep.examine_backups, *files)),
        ("Pictures", _pictures),
        ("Languages", _languages),
        ("Token", partial(_token, settings)),
    ):
        try:
            print(f"{name}: {test()}")
        except (Problem, StoreError) as problem:
            print(f"{name}: FAILED. {problem}")
            failures += 1
    if failures:
        raise Problem("Mend what failed, and check again.")


def _pictures() -> str:
    try:
        art.jpeg(full_table(1), ENGLISH)
    except (ImportError, OSError) as error:  # A Pillow that was compiled here may lack a part.
        raise Problem(
            f"A table cannot be drawn: {error}. Install Pillow again, with FreeType and JPEG."
        ) from None
    return "a table was drawn."


def _languages() -> str:
    try:
        for file in sorted(locales.FOLDER.glob("*.po")):
            locales.locale_of(file)
            locales.read(file)
    except locales.BadCatalogue as fault:
        raise Problem(f"{fault}. Mend or remove it, in {locales.FOLDER}.") from None
    return f"{', '.join(locales.LANGUAGES)}."


def _token(settings: Settings) -> str:
    if settings.token is None:
        raise Problem(NO_TOKEN)
    with logging_in():
        application = asyncio.run(_log_in(settings.token.get_secret_value()))
    said = f"accepted. Invite the bot with {invite_link(application.id)}"
    has_policies = application.privacy_policy_url and application.terms_of_service_url
    return said if has_policies else f"{said}\n{NO_POLICIES}"


async def _log_in(token: str) -> discord.AppInfo:
    async with discord.Client(intents=discord.Intents.none()) as client:
        await errors.in_time(client.login(token))
        assert client.application is not None
        return client.application
