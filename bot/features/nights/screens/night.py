"""A game night's live message, and what its host and its guests are told in private."""

from bot.features.gatherings import schedule
from bot.features.gatherings.screens import let_back_menu, names, retry_button, start_lines, title
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.nights import evening, scoring
from bot.features.nights.policy import stepping_out
from bot.features.nights.state import Night
from bot.features.standings.screens.seasons import placing_lines
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Row, Screen, in_rows, sections
from bot.screens.text import date_and_time, dotted, escaped, paragraphs, time_of_day
from bot.tables.screens.house_rules import rules_in_force
from sabacc.old_words import count

SHOWN = 10  # of the standings
MOST_NAMED = 15  # in a list that could have them all
POINTS = (
    f"From +{scoring.FIRST} for first at a table to -{scoring.FIRST} for last. Droids don't count."
)


def night_screen(night: Night, trouble: str = "") -> Screen:
    if night.phase == "signup":
        return _announcement(night)
    return _under_way(night, trouble) if night.live else _ending(night)


def _host_button(night: Night) -> Button:
    return Button("Host", ids.make("plans", night.id))


def _sit_button(night: Night) -> Button:
    return Button("Sit down", ids.make("sit", night.id), "success")


def _some(shown: list[str]) -> str:
    more = len(shown) - MOST_NAMED
    return dotted(*shown[:MOST_NAMED], f"{more} more" * (more > 0))


def _announcement(night: Night) -> Screen:
    assert night.schedule is not None
    guests = list(zip(names(night), night.entrants, strict=True))
    going = [name for name, guest in guests if guest.plan == "going"]
    cant = [name for name, guest in guests if guest.plan == "cant"]
    text = paragraphs(
        start_lines(night.schedule),
        f"{night.rules.kind.name} for {night.minutes} minutes, hosted by "
        f"{escaped(night.host_name)}. Come when you can, and leave when you like.",
        [f"**Going: {len(going)} of {MOST_PLAYERS}**", dotted(*going) or "Nobody yet."],
    )
    parts = sections(("Can't", [_some(cant)]), ("House rules", [rules_in_force(night.rules)]))
    footer = f"Those going get a reminder {schedule.REMINDER // 60} minutes before."
    buttons = (
        Button("Going", ids.make("going", night.id), "success"),
        Button("Can't", ids.make("cant", night.id)),
        _host_button(night),
    )
    return Screen(embeds=(Embed(title(night), text, Colour.TABLE, footer, parts),), rows=(buttons,))


def _under_way(night: Night, trouble: str) -> Screen:
    shown, placings = names(night), list(scoring.standings(night).values())
    tables = [
        dotted(f"<#{s.thread_id}>" if s.thread_id else f"Table {s.number}", ", ".join(seated))
        for s in sorted(night.sittings, key=lambda sitting: sitting.number)
        if s.places is None and (seated := [shown[player] for player in night.seated_at(s)])
    ]
    resting = [
        name
        for name, guest in zip(shown, night.entrants, strict=True)
        if guest.user_id and guest.plan == "break" and not guest.table_id
    ]
    last_call = time_of_day(night.last_call, seconds=False)
    step = "The last matches have been dealt."
    if night.dealing:
        step = f"Press **Sit down** at any time until {last_call}, and I'll ping you to a table."
    more = len(placings) - SHOWN
    text = paragraphs(
        [dotted(night.rules.kind.name, f"hosted by {escaped(night.host_name)}"), step],
        f"⚠️ {trouble}" if trouble else "",
        ["**Tables**", *tables] if tables else "",
    )
    parts = sections(
        ("Waiting for a seat", [_some([shown[player] for player in night.waiting])]),
        ("On a break", [_some(resting)]),
        ("Standings", [*placing_lines(placings)[:SHOWN], f"and {more} more" * (more > 0)]),
    )
    everyone = [Button("All standings", ids.make("scores", night.id))] * (more > 0)
    rows: list[Row] = [(_sit_button(night), *stepping_out(night.id))] * night.dealing
    rows.append((*retry_button(night, trouble), *everyone, _host_button(night)))
    return Screen(
        embeds=(Embed(title(night), text, Colour.TABLE, POINTS, parts),), rows=tuple(rows)
    )


def _ending(night: Night) -> Screen:
    if night.schedule and night.schedule.outcome == "missed":
        news = f"Skipped: I was offline at {date_and_time(night.schedule.starts_at)}."
    elif night.schedule and night.schedule.outcome == "lost":
        due = night.schedule.starts_at
        news = f"I was restored from a backup, and have no results for {date_and_time(due)}."
    elif night.phase == "cancelled":
        due = night.schedule.starts_at if night.schedule else night.since
        news = f"The night of {date_and_time(due)} has been called off."
    elif not night.sittings:
        news = "Nobody came, so the dealer has packed up."
    else:
        people = sum(guest.arrived for guest in night.entrants)
        news = f"The night is over. It had {count(people, 'player')}."
        if not scoring.contenders_of(night):
            news += " No two people finished a match, so it has no champion."
    if night.schedule and night.schedule.outcome == "cut":
        news += " It ended early, since I was cut off from Discord until long after its end."
    if night.weekly and evening.weeks_empty(night) >= schedule.MOST_EMPTY:
        news += (
            f" That is {schedule.MOST_EMPTY} weeks in a row, so I have stopped repeating it. "
            "`/sabacc night` starts it again."
        )
    return Screen(embeds=(Embed(title(night), news, Colour.QUIET),))


def host_page(night: Night, news: str = "") -> Screen:
    def button(label: str, action: str, *args: str) -> Button:
        return Button(label, ids.make(action, night.id, *args))

    if night.phase == "signup":
        text, moves = "The night runs itself. You need these only if plans change.", ["Move"]
        if night.weekly:
            moves = ["Move this one", "Move every week"]
        scopes = zip(moves, ("one", "all"), strict=False)
        rows = (
            tuple(button(label, "reschedule", scope) for label, scope in scopes),
            (button("Start now", "begin"), button("Cancel", "cancel")),
        )
        return Screen(paragraphs(news, text), rows=(*let_back_menu(night), *rows))
    buttons = [button("Last call", "last-call")] * night.dealing
    buttons += [button("Stop repeating", "once")] * bool(night.weekly)
    text = paragraphs(
        news,
        "**Last call** deals no more matches, and posts the recap once those in play are over. "
        "If others still want to play, you cannot win the title by it." * night.dealing,
        "In a table's thread, `/sabacc host` pauses or ends it, or removes a guest for the night. "
        "Stopping others' play like that costs you the title too.",
    )
    return Screen(text, rows=(*let_back_menu(night), *in_rows(buttons)))


def whereabouts(night: Night, user_id: int) -> str:
    """Where one of its guests stands."""
    guest, match = night.guest(user_id), night.match_of(user_id)
    if user_id in night.barred:
        return "You were removed from this night. Its host can let you back."
    if guest is None:
        return "You are not on tonight's list."
    if night.phase == "signup":
        reply = "You are going" if guest.plan == "going" else "You have said that you can't come"
        return f"{reply}. The night starts {date_and_time(night.starts_at)}."
    if match and guest.plan == "play":
        where = f"in <#{match.thread_id}>" if match.thread_id else "being set up"
        return f"Your table is {where}."
    if match:
        thread = f"<#{match.thread_id}>" if match.thread_id else "its thread"
        return (
            "You won't be seated again. Finish your match, or give it up with `/sabacc leave` "
            f"in {thread}."
        )
    if not night.dealing:
        return "The last matches have been dealt. The recap follows when they are over."
    return {
        "play": "You are in. Within two minutes, I'll ping you in your table's thread.",
        "break": "You are on a break. Press **Sit down** when you are back.",
        "home": "Good night! Your points stand.",
    }.get(guest.plan, "Press **Sit down** when you are ready.")


def guest_page(night: Night, user_id: int) -> Screen:
    guest = night.guest(user_id)
    resting = guest and guest.plan == "break" and night.dealing
    return Screen(whereabouts(night, user_id), rows=((_sit_button(night),),) if resting else ())
