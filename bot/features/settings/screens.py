"""What a server's admins have set."""

from bot.features.settings.servers import Server
from bot.screens.screen import Colour, Embed, Screen, sections
from bot.screens.text import dotted, escaped, paragraphs, strong
from sabacc.sentences import Sentence, Text
from sabacc.words import laid_out

_NO_SETS = Sentence(
    "None yet. Set a table's house rules, then use `/sabacc-admin save` in its channel."
)


def settings_page(server: Server, notice: Text = "") -> Screen:
    sets = []
    for name, rules in server.sets.items():
        default = strong(Sentence("default")) if name == server.default else ""
        sets.append(dotted(laid_out("▫️ {}", escaped(name)), rules.kind.title, default))
    channels = " ".join(f"<#{channel}>" for channel in server.channels)
    parts = sections(
        (Sentence("Tables open in"), [channels or Sentence("Any channel")]),
        (Sentence("Pictures"), [Sentence("On") if server.pictures else Sentence("Off")]),
        (Sentence("Time zone"), [escaped(server.zone) if server.zone else Sentence("None yet")]),
    )
    text = paragraphs([strong(Sentence("Saved house rules")), *(sets or [_NO_SETS])])
    embed = Embed(Sentence("Sabacc in this server"), text, Colour.HAND, sections=parts)
    return Screen(notice, (embed,))
