"""What a user has set, and what a server's admins have."""

from bot.features.settings.servers import Server
from bot.features.settings.users import UserSettings
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, sections
from bot.screens.text import CommandIds, command, dotted, escaped, paragraphs, strong
from bot.tables.screens.extras import ON_THE_MORE_PAGE
from bot.tables.table import Table
from sabacc.sentences import Sentence, Text
from sabacc.words import joined, laid_out

SETS_A_PAGE = 4
_NO_SETS = Sentence("None yet. Set a table's house rules, then save them in its channel.")


def _view_button(action: str, subject: str, drawn: bool) -> Button:
    """Its id names the view that it leads to, so a doubled click changes nothing more."""
    if drawn:
        return Button(Sentence("Text view"), ids.make(action, subject, "off"))
    return Button(Sentence("Pictures"), ids.make(action, subject, "on"))


def user_page(user: UserSettings, server: Server, *, admin: bool) -> Screen:
    if not server.pictures:
        view = Sentence("This server has pictures off, so your panel is in **text**.")
    elif user.pictures:
        view = Sentence("Your panel shows the table as a **picture**. The text view says it all.")
    else:
        view = Sentence("Your panel shows the table as **text**.")
    if user.dms == "on":
        dms = Sentence("DMs are **on**: I send you your hand, and your turns at slow tables.")
        switch = Button(Sentence("Turn DMs off"), ids.make("my-dms", "", "off"))
    else:
        dms = Sentence("DMs are **off**. **My hand** still shows your cards.")
        switch = Button(Sentence("Turn DMs on"), ids.make("my-dms", "", "on"))
    own = [_view_button("my-pictures", "", user.pictures)] if server.pictures else []
    more = [Button(Sentence("Server settings"), ids.make("server", "0"))] if admin else []
    back = Button(Sentence("Back"), ids.make("menu", ""))
    embed = Embed(Sentence("Your settings"), paragraphs(view, dms), Colour.HAND)
    return Screen(embeds=(embed,), rows=((*own, switch), (back, *more)))


def server_page(server: Server, known: CommandIds, first: int = 0, notice: Text = "") -> Screen:
    """It lists the saved house rules from the `first`."""

    def commands(*names: str) -> str:
        return " ".join(command(f"sabacc-admin {name}", known) for name in names)

    first = first if 0 < first < len(server.sets) else 0
    sets = []
    for name, rules in list(server.sets.items())[first : first + SETS_A_PAGE]:
        default = strong(Sentence("default")) if name == server.default else ""
        sets.append(dotted(laid_out("▫️ {}", escaped(name)), rules.kind.title, default))
    channels = " ".join(f"<#{channel}>" for channel in server.channels) or Sentence("Any channel")
    pictures = Sentence("On") if server.pictures else Sentence("Off")
    zone = escaped(server.zone) if server.zone else Sentence("None yet")
    saving = commands("save", "default", "delete") if sets else commands("save")
    parts = sections(
        (Sentence("Tables open in"), [joined(" ", [channels, commands("channel")])]),
        (Sentence("Pictures"), [joined(" ", [pictures, commands("pictures")])]),
        (Sentence("Time zone"), [joined(" ", [zone, commands("timezone")])]),
        (Sentence("Saved house rules"), [*(sets or [_NO_SETS]), saving]),
        (Sentence("Upkeep"), [commands("check", "season", "unrank")]),
    )
    buttons = [Button(Sentence("Back"), ids.make("settings", ""))]
    if len(server.sets) > SETS_A_PAGE:
        following = ids.make("server", str(first + SETS_A_PAGE))
        buttons.append(Button(Sentence("More house rules"), following))
    embed = Embed(Sentence("Sabacc in this server"), "", Colour.HAND, sections=parts)
    return Screen(notice, (embed,), (tuple(buttons),))


def _on_the_more_page(table: Table, drawn: bool | None) -> list[Button]:
    return [] if drawn is None else [_view_button("view", table.id, drawn)]


ON_THE_MORE_PAGE.append(_on_the_more_page)
