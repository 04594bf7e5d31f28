"""A planned night's announcement."""

from bot.features.gatherings import details, schedule, screens
from bot.features.gatherings.screens import button, names, title
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.nights.screens.season import last_night_line
from bot.features.nights.state import Night, Plan
from bot.screens.pages import Part, first_few, length, length_of_part
from bot.screens.screen import Colour, Embed, Screen, sections
from bot.screens.text import dotted, paragraphs, strong
from bot.tables.screens.house_rules import rules_in_force
from sabacc.sentences import Plural, Sentence, Text

ROOM_TO_SIGN_UP = 760

_GOING, _CANT = Sentence("Going"), Sentence("Can't")

_REMINDER = Plural(
    "Those going get a reminder {count} minute before.",
    "Those going get a reminder {count} minutes before.",
    count=schedule.REMINDER // 60,
)


def _planning(night: Night, plan: Plan) -> list[Text]:
    guests = zip(names(night), night.entrants, strict=True)
    return [name for name, guest in guests if guest.plan == plan]


def announcement(night: Night) -> Screen:
    assert night.schedule is not None
    going, cant = _planning(night, "going"), _planning(night, "cant")
    about = Plural(
        "{game} for {count} minute, hosted by {host}. Come when you can, and leave when you like.",
        "{game} for {count} minutes, hosted by {host}. Come when you can, and leave when you like.",
        game=night.rules.kind.title,
        count=night.minutes,
        host=screens.host_name(night),
    )
    start, rules = screens.start_lines(night.schedule), details.rules_in_short(night)
    start = [*start, last_night_line(night)]
    room = ROOM_TO_SIGN_UP - length(title(night), *start, about, rules)
    some_cant = first_few(cant, room // 4)
    some_going = first_few(going, room - length_of_part((_CANT, [some_cant])))
    heading = strong(Sentence("Going: {count} of {most}", count=len(going), most=MOST_PLAYERS))
    text = paragraphs(start, about, [heading, some_going or screens.NOBODY_YET])
    parts = sections((_CANT, [some_cant]), (details.HOUSE_RULES, [rules]))
    whole = dotted(*going), dotted(*cant), rules_in_force(night.rules)
    buttons = (
        button(night, _GOING, "going", style="success"),
        button(night, _CANT, "cant"),
        button(night, Sentence("Host"), "plans"),
        *[button(night, details.DETAILS, "guests")] * ((some_going, some_cant, rules) != whole),
    )
    embed = Embed(title(night), text, Colour.TABLE, _REMINDER, parts)
    return Screen(embeds=(embed,), rows=(buttons,))


def answers(night: Night) -> list[Part]:
    """In full, for its Details."""
    return [
        details.people(night, _GOING, _planning(night, "going")),
        details.people(night, _CANT, _planning(night, "cant")),
        (details.HOUSE_RULES, [rules_in_force(night.rules)]),
    ]
