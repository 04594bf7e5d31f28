"""The menu and its list of commands. Its other buttons belong to the features that they open."""

from discord import app_commands

from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.chat.router import handles
from bot.features.help.screens import commands_page, menu
from sabacc.sentences import Text


@handles("menu")
async def show_menu(request: Request, _subject: str = "") -> None:
    await request.show_privately(menu(in_server=request.reply.in_server))


@handles("commands")
async def _list_commands(request: Request, _subject: str) -> None:
    listed = [(*each.HELP, each) for each in request.services.every(Commands) if each.HELP]
    found: dict[Text, dict[str, str]] = {}
    for _, heading, each in sorted(listed, key=lambda entry: entry[0]):
        for command in each.walk_app_commands():
            if isinstance(command, app_commands.Command):  # A group cannot be pressed.
                found.setdefault(heading, {})[command.qualified_name] = command.description
    known = await request.services.mentions.ids(request.interaction.guild_id)
    await request.reply.privately(commands_page(found, known))
