"""The lobby, and the host's private page of house rules."""

from bot.render import ids
from bot.render.screen import Button, Colour, Embed, Form, Item, Menu, Row, Screen, sections
from bot.render.text import bold_names, countdown, dotted, paragraphs, unbroken
from bot.tables import clock
from bot.tables.house_rules import Control, HouseRules
from bot.tables.table import Booking, Seat, Table

_NONE = (0, None, "none", "solo")


def lobby(table: Table) -> Screen:
    if table.booking:
        return _booked(table, table.booking)
    kind = table.rules.kind
    seats = [
        dotted(name, "host" if seat.user_id == table.host_id else droid_tag(seat))
        for seat, name in zip(table.seats, bold_names(table), strict=True)
    ]
    ready = len(seats) >= kind.seats[0]
    closes = countdown(table.since + clock.LOBBY_LIFE)
    parts = sections(
        (f"Seats: {len(seats)} of {kind.seats[-1]}", seats),
        ("House rules", [rules_in_force(table.rules)]),
        (
            "The dealer is ready" if ready else "Pull up a stool",
            [
                "The host can press Deal." if ready else "Press Join to take a seat.",
                f"Left idle, the table closes {closes}.",
            ],
        ),
    )
    rows = (
        (
            Button("Join", ids.make("join", table.id), "success"),
            Button("Leave", ids.make("leave", table.id)),
            rules_button(table),
        ),
        (
            Button("Add droid", ids.make("droids", table.id)),
            Button("House rules", ids.make("house", table.id)),
            Button("Deal", ids.make("deal", table.id), "primary"),
        ),
    )
    return Screen(embeds=(Embed(kind.name, kind.goal, Colour.TABLE, sections=parts),), rows=rows)


def _booked(table: Table, booking: Booking) -> Screen:
    deals = countdown(clock.next_due(table) or 0)
    parts = sections(
        (
            f"Here: {len(table.seats)} of {len(booking.invited)}",
            bold_names(table) or ["Nobody yet."],
        ),
        ("House rules", [rules_in_force(table.rules)]),
        ("Press Join", [f"The dealer starts once everyone is here, or {deals} without the rest."]),
    )
    join = Button("Join", ids.make("join", table.id), "success")
    rows = ((join, rules_button(table), Button("Deal", ids.make("deal", table.id))),)
    kind = table.rules.kind
    embed = Embed(dotted(kind.name, booking.title), kind.goal, Colour.TABLE, sections=parts)
    return Screen(embeds=(embed,), rows=rows)


def rules_button(table: Table) -> Button:
    return Button("Rules", ids.make("rules", table.id, 0))


def droid_tag(seat: Seat) -> str:
    return f"{seat.droid} droid" if seat.droid else ""


def rules_in_force(rules: HouseRules) -> str:
    values = rules.values()
    unsaid = rules.idle() | {"variant"}
    # A rule that is at its usual "none" goes without saying.
    usual = HouseRules(rules.variant).values()
    unsaid |= {name for name, value in values.items() if value == usual[name] and value in _NONE}
    controls = (rules.game_controls | rules.table_controls).values()
    # No-break spaces keep each rule in one piece on a narrow screen.
    return dotted(
        *(
            unbroken(f"{control.title} **{control.label(values[control.name])}**")
            for control in controls
            if control.name not in unsaid
        )
    )


def house_rules(table: Table, notice: str = "") -> Screen:
    """The list of rules to pick one from."""
    rules, values = table.rules, table.rules.values()

    def menu(part: str, prompt: str, controls: dict[str, Control]) -> Menu:
        items = (
            Item(name, f"{control.title}: {control.label(values[name])}", control.description)
            for name, control in controls.items()
        )
        return Menu(ids.make("rule", table.id, part), prompt, tuple(items))

    rows = (
        menu("game", f"Change a rule of {rules.kind.name}", rules.game_controls),
        menu("table", "Change the game or the table", rules.table_controls),
    )
    embed = Embed("House rules", rules_in_force(rules), Colour.HAND)
    return Screen(notice, (embed,), rows)


def one_rule(table: Table, control: Control) -> Screen:
    back = Button("Back", ids.make("house", table.id))
    rows: tuple[Row, ...]
    if control.choices:
        items = tuple(Item(key, label) for key, (_, label) in control.choices.items())
        rows = Menu(ids.make("set", table.id, control.name), control.title, items), (back,)
    else:
        rows = (
            (Button("Type a number", ids.make("ask", table.id, control.name), "primary"), back),
        )
    now = control.label(table.rules.values()[control.name])
    text = paragraphs(control.description, f"Now: **{now}**")
    return Screen(embeds=(Embed(control.title, text, Colour.HAND),), rows=rows)


def rule_form(table: Table, control: Control) -> Form:
    now = control.label(table.rules.values()[control.name])
    return Form(ids.make("set", table.id, control.name), control.title, control.span, f"Now {now}")
