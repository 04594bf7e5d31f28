"""The lobby of a gathering's table, where its players check in."""

from bot.features.gatherings.booking import Booking
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, sections
from bot.screens.text import countdown, dotted
from bot.tables import clock
from bot.tables.lobby import missing
from bot.tables.screens.buttons import rules_button
from bot.tables.screens.house_rules import rules_in_force
from bot.tables.screens.lobby import droid_tag, length_lines, lobby_screen, where_hands_go
from bot.tables.screens.seats import bold_names
from bot.tables.table import Table


@lobby_screen.register
def _check_in(booking: Booking, table: Table) -> Screen:
    deals, droids = countdown(clock.next_due(table) or 0), len(table.droid_seats)
    here = zip(bold_names(table), map(droid_tag, table.seats), strict=True)
    how = [
        f"The dealer starts once everyone is here, or {deals} without the rest.",
        where_hands_go(table),
    ]
    parts = sections(
        (
            f"Here: {len(table.seats) - droids} of {len(booking.invited)}",
            [dotted(name, tag) for name, tag in here] or ["Nobody yet."],
        ),
        ("Length", length_lines(table, len(booking.invited) + droids)[:2]),
        ("House rules", [rules_in_force(table.rules)]),
        ("Press Join", how if missing(table) else []),
    )
    join = Button("Join", ids.make("join", table.id), "success")
    rows = booking.lobby_rows(table.id, join, rules_button(table))
    kind = table.rules.kind
    embed = Embed(dotted(kind.name, booking.title), kind.goal, Colour.TABLE, sections=parts)
    return Screen(embeds=(embed,), rows=rows)
