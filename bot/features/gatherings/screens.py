"""What the messages of a tournament and of a game night share."""

from collections.abc import Sequence

from bot.common.names import told_apart
from bot.features.gatherings import schedule
from bot.features.gatherings.state import Gathering, Match, Schedule
from bot.features.gatherings.when import Start
from bot.features.nights.state import Night
from bot.features.standings.screens.seasons import LONGEST_NAME, MARKS
from bot.screens import ids
from bot.screens.screen import Button, Item, Menu, Question, Screen, in_rows
from bot.screens.text import (
    countdown,
    date_and_time,
    dotted,
    escaped,
    on_the_clocks,
    paragraphs,
    plain,
)
from sabacc.words import listed

MOST_PINGED = 72  # which with a notice fill a message

NO_THREAD = (
    "I can't open a thread here. I need Create Public Threads, and room for more threads in "
    "the server. Once that is mended, press Try again."
)
NO_VOICE = (
    "I can't post in a table's thread, so its clock has stopped. "
    "Check that I may Send Messages in Threads and Embed Links, then press Try again."
)
STALLED = "I could not set up the next tables. Press Try again."


def title(gathering: Gathering) -> str:
    return f"{MARKS[gathering.KIND]} {escaped(gathering.name)}"


def podium_title(gathering: Gathering) -> str:
    return dotted(title(gathering), "Podium")


def names(gathering: Gathering) -> list[str]:
    """By player."""
    shown = told_apart(tuple(entrant.name for entrant in gathering.entrants), LONGEST_NAME)
    return list(map(escaped, shown))


def start_lines(planned: Schedule) -> list[str]:
    weekly = (
        f"Every week, by the clocks of {escaped(planned.weekly.zone)}." if planned.weekly else ""
    )
    return [f"**{date_and_time(planned.starts_at)}**, {countdown(planned.starts_at)}", weekly]


def read_back(gathering: Gathering) -> str:
    """For the host, who may have been misunderstood."""
    planned = schedule.awaited(gathering)
    if planned is None:
        return f"The {gathering.OCCASION} starts now."
    when = paragraphs(start_lines(planned))
    if isinstance(gathering, Night):
        when += f"\nIt lasts {gathering.minutes} minutes."
    return f"It starts {when}\nThe start is in your own time zone. If it is wrong, you can move it."


def retry_button(gathering: Gathering, trouble: str) -> tuple[Button, ...]:
    return (Button("Try again", ids.make("retry", gathering.id), "primary"),) * bool(trouble)


def move_form(gathering: Gathering, scope: str) -> Question:
    hint = "friday 8pm, tomorrow 20:00, in 2 hours"
    if gathering.weekly:
        hint = f"friday 8pm, by the clocks of {gathering.weekly.zone}"
    return Question(ids.make("rescheduled", gathering.id, scope), "Move it", "New start time", hint)


def confirm_start(gathering: Gathering, planned: Schedule) -> Screen:
    text = (
        f"This {gathering.OCCASION} is planned for {date_and_time(planned.starts_at)}. "
        "If you start it now, it will not be held then."
    )
    return Screen(text, rows=((Button("Start it now", ids.make("begin", gathering.id, "sure")),),))


def confirm_move(night: Gathering, to: Start, passed: Sequence[float]) -> Screen:
    """`passed` are the weeks that it would take the place of."""
    text = (
        f"Moving it to {date_and_time(to.at)} takes it past a later week. "
        f"There would be no night of its own on {listed(map(date_and_time, passed))}."
    )
    weekly_in = to.zone if to.weekly else ""
    button_id = ids.make("move-anyway", night.id, int(to.at), to.minutes or 0, weekly_in)
    return Screen(text, rows=((Button("Move it anyway", button_id, "danger"),),))


def confirm_cancel(gathering: Gathering) -> Screen:
    if gathering.weekly:
        buttons = [
            Button("Skip this week", ids.make("cancel", gathering.id, "sure")),
            Button("Cancel for good", ids.make("cancel", gathering.id, "all"), "danger"),
        ]
        return Screen("Only this week's, or every week's?", rows=in_rows(buttons))
    button = Button("Call it off", ids.make("cancel", gathering.id, "sure"), "danger")
    text = f"This closes every table of the {gathering.OCCASION}, with no winner."
    if gathering.phase == "signup":
        text = f"This calls off the {gathering.OCCASION}."
    return Screen(text, rows=((button,),))


def notice(
    gathering: Gathering, planned: Schedule, role_id: int | None, interested: Sequence[int]
) -> Screen | None:
    """None if there is nobody to tell. `interested` are those who marked its server event so."""
    name, due = f"**{escaped(gathering.name)}**", date_and_time(planned.starts_at)
    night = gathering.KIND == "night"
    step = "Press **Sit down** when you are ready." if night else "Players, watch for your thread."
    otherwise = "It is skipped." if night else "The host can press **Start** or **Move**."
    text = {
        "moved": f"{name} has moved to {due}.",
        "soon": f"{name} starts {countdown(planned.starts_at)}.",
        "start": f"{name} is starting. {step}",
        "late": f"{name} is starting late, since I was offline at {due}. {step}",
        "resumed": f"{name} goes on. A fault held it up, and it gets that time back.",
        "missed": f"I was offline when {name} was due, at {due}. {otherwise}",
        "short": f"{name} was due to start, but needs 2 players. {otherwise}",
        "cancelled": f"{name}, due at {due}, is called off.",
        "clash": f"{name} misses a week for another night in this channel. The next is on {due}.",
        "last": f"{name} has had its last call, so no more tables will be dealt tonight.",
    }[planned.notice or "start"]
    users = _audience(gathering, planned, interested)
    if not users and planned.notice in ("moved", "soon", "cancelled", "last"):
        return None
    mentions = " ".join((*[f"<@&{role_id}>"] * bool(role_id), *(f"<@{user}>" for user in users)))
    return Screen(paragraphs([text, mentions]), pings=users, role=role_id)


def _audience(
    gathering: Gathering, planned: Schedule, interested: Sequence[int]
) -> tuple[int, ...]:
    if isinstance(gathering, Night) and planned.notice == "last":
        guests = enumerate(gathering.entrants)
        return gathering.users([n for n, g in guests if g.waiting and n not in gathering.cut_by])
    if planned.notice in ("start", "late") and not isinstance(gathering, Night):
        return ()  # Each is about to be pinged in their thread.
    host = [gathering.host_id] * (planned.notice in ("missed", "short", "clash"))
    answered = {*gathering.barred, *(entrant.user_id for entrant in gathering.entrants)}
    users = (*host, *gathering.expected, *(user for user in interested if user not in answered))
    return tuple(dict.fromkeys(filter(None, users)))[:MOST_PINGED]


def new_host(gathering: Gathering) -> Screen:
    text = (
        f"<@{gathering.host_id}>, you are now the host of **{escaped(gathering.name)}**, since "
        "its last host has left. Its message has the host's buttons."
    )
    return Screen(text, pings=(gathering.host_id,))


def event_text(gathering: Gathering) -> tuple[str, str]:
    """The name and the description for the server's list of events."""
    about = f"{gathering.rules.kind.name} in <#{gathering.channel_id}>."
    return plain(gathering.name), f"{about} Sign up on its message there."


def thread_name(gathering: Gathering, match: Match, zone: str | None) -> str:
    """Discord posts it in a notice of its own, whose mentions the bot cannot switch off."""
    name = plain(gathering.name).replace("@", "\N{FULLWIDTH COMMERCIAL AT}")
    began = gathering.schedule.starts_at if gathering.schedule else gathering.since
    when = on_the_clocks(began, gathering.weekly.zone if gathering.weekly else zone, "%b")
    return dotted(gathering.booking(match).title, when, name)


def greeting(gathering: Gathering, match: Match, *, moved: bool) -> Screen | None:
    """Its mentions are what bring the players into the thread."""
    users = gathering.booking(match).invited
    if not users and not moved:
        return None
    news = (
        "your thread was deleted or locked, so your match goes on here."
        if moved
        else "your table is ready. Press Join to take your seat."
    )
    mentions = listed(f"<@{user}>" for user in users) if users else "Players"
    return Screen(f"{mentions}, {news}", pings=users)


MOST_LISTED = 25  # in a menu


def removal(gathering: Gathering, user_id: int) -> Screen:
    return Screen(f"<@{user_id}> was removed from the {gathering.OCCASION}.", pings=(user_id,))


def after_removal(gathering: Gathering, remover_id: int, user_id: int) -> Screen:
    cut = gathering.player_of(remover_id) in gathering.cut_by
    cost = "Whoever removes a rival cannot win the title." * cut
    if gathering.phase != "signup" and not isinstance(gathering, Night):
        return Screen(paragraphs(["They are out of the tournament.", cost]))
    text = paragraphs(["They stay out unless you let them back.", cost])
    return Screen(
        text, rows=((Button("Let them back", ids.make("let-back", gathering.id, user_id)),),)
    )


def let_back_menu(gathering: Gathering) -> list[Menu]:
    names = {entrant.user_id: plain(entrant.name) for entrant in gathering.entrants}
    barred = gathering.barred[-MOST_LISTED:]
    items = tuple(Item(str(user), names.get(user, f"ID {user}")) for user in barred)
    return [Menu(ids.make("let-back", gathering.id), "Let someone back", items)] if items else []
