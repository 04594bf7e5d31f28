"""The list of commands."""

from collections.abc import Mapping

from bot.screens.screen import Colour, Embed, Screen
from bot.screens.text import paragraphs, strong
from sabacc.sentences import Sentence, Text
from sabacc.words import joined, laid_out


def help_page(commands: Mapping[Text, Mapping[str, str]]) -> Screen:
    """`commands` has descriptions by name, by heading. Only those with no heading are shown."""
    text = paragraphs(
        [laid_out("`/sabacc {}` {}", name, Sentence(does)) for name, does in commands[""].items()],
        Sentence("Buttons do the rest. After `/sabacc`, you can also type:"),
        [
            joined(" ", (strong(heading), *(f"`{name}`" for name in names)))
            for heading, names in commands.items()
            if heading != ""
        ],
        Sentence("`/sabacc-admin` has the server's settings."),
    )
    footer = Sentence("An unofficial fan project. Credits are play money.")
    return Screen(embeds=(Embed(Sentence("Sabacc"), text, Colour.HAND, footer),))
