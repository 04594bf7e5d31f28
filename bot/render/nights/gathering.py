"""What the messages of a tournament and of a game night share."""

from bot.nights import schedule
from bot.nights.gathering import Gathering, Match, Schedule
from bot.render import ids
from bot.render.screen import Button, Form, Screen, in_rows
from bot.render.text import countdown, date_and_time, dotted, escaped, paragraphs, plain
from bot.tables.names import told_apart
from sabacc.words import listed

LONGEST_NAME = 20  # so that 64 of them fit one message

NO_THREAD = (
    "I can't open a thread here. I need Create Public Threads, and room for more threads in "
    "the server. Once that is mended, press Try again."
)
NO_VOICE = (
    "I can't post in a table's thread, so its clock has stopped. "
    "Check that I may Send Messages in Threads and Embed Links, then press Try again."
)
STALLED = "I could not set up the next tables. Press Try again."

MARKS = {"tournament": "🏆", "night": "🌙"}


def title(gathering: Gathering) -> str:
    return f"{MARKS[gathering.KIND]} {escaped(gathering.name)}"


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
    return f"It starts {when}\nThat is in your own time zone. If it is wrong, you can move it."


def retry_button(gathering: Gathering, trouble: str) -> tuple[Button, ...]:
    return (Button("Try again", ids.make("retry", gathering.id), "primary"),) * bool(trouble)


def move_form(gathering: Gathering, scope: str) -> Form:
    hint = "friday 8pm, tomorrow 20:00, in 2 hours"
    return Form(ids.make("rescheduled", gathering.id, scope), "Move it", "New start time", hint)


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


def notice(gathering: Gathering, planned: Schedule, role_id: int | None) -> Screen:
    """`role_id` is to be pinged if this is the start."""
    name, due = f"**{escaped(gathering.name)}**", date_and_time(planned.starts_at)
    night = gathering.KIND == "night"
    step = "Press **Sit down** when you are ready." if night else "Players, watch for your thread."
    otherwise = "It is skipped." if night else "The host can press **Start** or **Move**."
    text = {
        "moved": f"{name} has moved to {due}.",
        "soon": f"{name} starts {countdown(planned.starts_at)}.",
        "start": f"{name} is starting. {step}",
        "late": f"{name} is starting late, since I was offline at {due}. {step}",
        "resumed": f"{name} goes on. I was cut off from Discord, and it gets that time back.",
        "missed": f"I was offline when {name} was due, at {due}. {otherwise}",
        "short": f"{name} was due to start, but needs 2 players. {otherwise}",
        "cancelled": f"{name}, due at {due}, is called off.",
    }[planned.notice or "start"]
    users = gathering.expected
    if planned.notice in ("missed", "short"):
        users = tuple(dict.fromkeys(filter(None, (gathering.host_id, *users))))
    elif planned.notice in ("start", "late") and not night:
        users = ()  # Each is about to be pinged in their thread.
    mentions = " ".join((*[f"<@&{role_id}>"] * bool(role_id), *(f"<@{user}>" for user in users)))
    return Screen(paragraphs([text, mentions]), pings=users, role=role_id)


def event_text(gathering: Gathering) -> tuple[str, str]:
    """The name and the description for the server's list of events."""
    about = f"{gathering.rules.kind.name} in <#{gathering.channel_id}>."
    return plain(gathering.name), f"{about} Sign up on its message there."


def thread_name(gathering: Gathering, match: Match) -> str:
    """Discord posts it in a notice of its own, whose mentions the bot cannot switch off."""
    name = plain(gathering.name).replace("@", "\N{FULLWIDTH COMMERCIAL AT}")
    return dotted(gathering.booking(match).title, name)


def greeting(gathering: Gathering, match: Match, *, moved: bool) -> Screen:
    """Its mentions are what bring the players into the thread."""
    users = gathering.booking(match).invited
    news = (
        "your thread was deleted, so your match goes on here."
        if moved
        else "your table is ready. Press Join to take your seat."
    )
    mentions = listed(f"<@{user}>" for user in users) if users else "Players"
    return Screen(f"{mentions}, {news}", pings=users)
