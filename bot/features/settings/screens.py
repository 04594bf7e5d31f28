"""What a server's admins have set."""

from bot.features.settings.servers import Server
from bot.screens.screen import Colour, Embed, Screen, sections
from bot.screens.text import dotted, escaped, paragraphs


def settings_page(server: Server, notice: str = "") -> Screen:
    sets = [
        dotted(f"▫️ {escaped(name)}", rules.kind.name, "**default**" * (name == server.default))
        for name, rules in server.sets.items()
    ]
    none = "None yet. Set a table's house rules, then use `/sabacc-admin save` in its channel."
    channels = " ".join(f"<#{channel}>" for channel in server.channels)
    parts = sections(
        ("Tables open in", [channels or "Any channel"]),
        ("Pictures", ["On" if server.pictures else "Off"]),
        ("Time zone", [escaped(server.zone) if server.zone else "None yet"]),
    )
    text = paragraphs(["**Saved house rules**", *(sets or [none])])
    return Screen(notice, (Embed("Sabacc in this server", text, Colour.HAND, sections=parts),))
