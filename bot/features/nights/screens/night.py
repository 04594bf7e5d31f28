"""A game night's live message, and what its host and its guests are told in private."""

from collections.abc import Sequence

from bot.common.names import shown
from bot.features.gatherings import details, schedule, screens
from bot.features.gatherings.screens import button, names, title
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.gatherings.when import Start
from bot.features.nights import evening, scoring
from bot.features.nights.policy import stepping_out
from bot.features.nights.state import Night, Plan
from bot.features.standings.screens.seasons import placing_lines, top_lines
from bot.screens import ids
from bot.screens.pages import BREAK, Part, first_few, length, length_of_part
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Row, Screen, in_rows, sections
from bot.screens.text import date_and_time, dotted, paragraphs, plain, strong, time_of_day
from bot.tables.screens.house_rules import rules_in_force
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import joined, listed

ROOM_TO_SIGN_UP, ROOM = 760, 820  # on the live message
MOST_DATES = 3
MOST_LISTED = 25  # in a menu
POINTS = Sentence(
    "From +{most} for first at a table to -{most} for last. Droids don't count.", most=scoring.FIRST
)
_GOING, _CANT = Sentence("Going"), Sentence("Can't")
_TABLES, _STANDINGS = Sentence("Tables"), Sentence("Standings")
_REMINDER = Plural(
    "Those going get a reminder {count} minute before.",
    "Those going get a reminder {count} minutes before.",
    count=schedule.REMINDER // 60,
)
_NO_MORE_WEEKS = Plural(
    "That is {count} week in a row, so I have stopped repeating it. "
    "`/sabacc night` starts it again.",
    "That is {count} weeks in a row, so I have stopped repeating it. "
    "`/sabacc night` starts it again.",
    count=evening.MOST_EMPTY,
)


def night_screen(night: Night, trouble: Text = "") -> Screen:
    if night.phase == "signup":
        return _announcement(night)
    return _under_way(night, trouble) if night.live else _ending(night)


def _sit_button(night: Night) -> Button:
    return button(night, Sentence("Sit down"), "sit", style="success")


def _planning(night: Night, plan: Plan) -> list[Text]:
    guests = zip(names(night), night.entrants, strict=True)
    return [name for name, guest in guests if guest.plan == plan]


def _announcement(night: Night) -> Screen:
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


def _seating(night: Night) -> tuple[list[Text], list[Text], list[Text]]:
    """A line for each table, and the names of those who are waiting and those on a break."""
    called = names(night)
    tables = [
        dotted(f"<#{s.thread_id}>" if s.thread_id else night.booking(s).title, joined(", ", seated))
        for s in sorted(night.sittings, key=lambda sitting: sitting.number)
        if s.places is None and (seated := [called[player] for player in night.seated_at(s)])
    ]
    resting = [
        name
        for name, guest in zip(called, night.entrants, strict=True)
        if guest.user_id and guest.plan == "break" and not guest.table_id
    ]
    return tables, [called[player] for player in night.waiting], resting


def _who_is_where(night: Night) -> list[Part]:
    tables, waiting, resting = _seating(night)
    return [
        (_TABLES, tables),
        details.people(night, Sentence("Waiting for a seat"), waiting),
        details.people(night, Sentence("On a break"), resting),
    ]


def _how_many_where(night: Night) -> Text:
    tables, waiting, resting = map(len, _seating(night))
    return dotted(
        Plural("{count} table", "{count} tables", count=tables) if tables else "",
        Plural("{count} waiting", "{count} waiting", count=waiting) if waiting else "",
        Plural("{count} on a break", "{count} on a break", count=resting) if resting else "",
    )


def _under_way(night: Night, trouble: Text) -> Screen:
    step = Sentence("The last matches have been dealt.")
    if night.dealing:
        step = Sentence(
            "Press **Sit down** at any time until {time}, and I'll ping you to a table.",
            time=time_of_day(night.last_call, seconds=False),
        )
    text = paragraphs(
        [dotted(night.rules.kind.title, screens.hosted_by(night)), step],
        joined(" ", ["⚠️", trouble]) if trouble else "",
    )
    room, seating = ROOM - length(title(night), text), _who_is_where(night)
    scores = placing_lines(list(scoring.standings(night).values()))
    taken = sum(map(length_of_part, seating))
    others = screens.retry_button(night, trouble)
    if taken and taken + length_of_part((_STANDINGS, scores[:2])) > room:
        seating = [(_TABLES, [_how_many_where(night)])]
        taken = length_of_part(seating[0])
        others.append(button(night, _TABLES, "guests"))
    top = [] if trouble else top_lines(scores, room - taken - 4 * BREAK)
    parts = sections(*seating, (_STANDINGS, top))
    others += [button(night, Sentence("All standings"), "scores")] * bool(scores)
    rows: list[Row] = [(_sit_button(night), *stepping_out(night.id))] * night.dealing
    rows.append((*others, button(night, Sentence("Host"), "plans")))
    embed = Embed(title(night), text, Colour.TABLE, "" if scores or trouble else POINTS, parts)
    return Screen(embeds=(embed,), rows=tuple(rows))


def guest_list(night: Night, number: int = 0) -> Screen:
    if night.phase == "signup":
        parts = [
            details.people(night, _GOING, _planning(night, "going")),
            details.people(night, _CANT, _planning(night, "cant")),
            (details.HOUSE_RULES, [rules_in_force(night.rules)]),
        ]
    else:
        parts = _who_is_where(night)
    return details.details_page(night, parts, "guests", number)


def _ending(night: Night) -> Screen:
    outcome = night.schedule and night.schedule.outcome
    due = date_and_time(night.schedule.starts_at if night.schedule else night.since)
    if outcome == "missed":
        news = [Sentence("Skipped: I was offline at {when}.", when=due)]
    elif outcome == "lost":
        news = [Sentence("I was restored from a backup, and have no results for {when}.", when=due)]
    elif night.phase == "cancelled":
        news = [Sentence("The night of {when} has been called off.", when=due)]
    elif not night.sittings:
        news = [Sentence("Nobody came, so the dealer has packed up.")]
    else:
        over = Plural(
            "The night is over. It had {count} player.",
            "The night is over. It had {count} players.",
        )
        news = [over.filled(count=sum(guest.arrived for guest in night.entrants))]
        if not scoring.contenders_of(night):
            news.append(Sentence("No two people finished a match, so it has no champion."))
    if outcome == "cut":
        news.append(
            Sentence("It ended early, since I was cut off from Discord until long after its end.")
        )
    if night.weekly and evening.weeks_empty(night) >= evening.MOST_EMPTY:
        news.append(_NO_MORE_WEEKS)
    return Screen(embeds=(Embed(title(night), joined(" ", news), Colour.QUIET),))


def host_page(night: Night, news: Text = "") -> Screen:
    if night.phase == "signup":
        text = Sentence("The night runs itself. You need these only if plans change.")
        moves = {"one": Sentence("Move")}
        if night.weekly:
            moves = {"one": Sentence("Move this one"), "all": Sentence("Move every week")}
        rows = (
            tuple(button(night, label, "reschedule", scope) for scope, label in moves.items()),
            (button(night, Sentence("Start now"), "begin"), screens.cancel_button(night)),
        )
        return Screen(paragraphs(news, text), rows=(*_let_back_menu(night), *rows))
    buttons = [button(night, Sentence("Last call"), "last-call")] * night.dealing
    buttons += [button(night, Sentence("Stop repeating"), "once")] * bool(night.weekly)
    last_call = Sentence(
        "**Last call** deals no more matches, and posts the recap once those in play are over. "
        "If others still want to play, you cannot win the title by it."
    )
    in_threads = Sentence(
        "In a table's thread, `/sabacc host` pauses or ends it, or removes a guest for the night. "
        "Stopping others' play like that costs you the title too."
    )
    return Screen(
        paragraphs(news, last_call if night.dealing else "", in_threads),
        rows=(*_let_back_menu(night), *in_rows(buttons)),
    )


def _let_back_menu(night: Night) -> list[Menu]:
    known = {guest.user_id: plain(shown(guest.name)) for guest in night.entrants}
    items = tuple(
        Item(str(user), known.get(user, Sentence("ID {id}", id=str(user))))
        for user in night.barred[-MOST_LISTED:]
    )
    menu = Menu(ids.make("let-back", night.id), Sentence("Let someone back"), items)
    return [menu] if items else []


def confirm_move(night: Night, to: Start, passed: Sequence[float]) -> Screen:
    """`passed` are the weeks that it would take the place of."""
    text = Sentence(
        "Moving it to {when} takes it past a later week. "
        "There would be no night of its own on {dates}.",
        when=date_and_time(to.at),
        dates=listed(map(date_and_time, passed)),
    )
    if len(passed) > MOST_DATES:
        text = Sentence(
            "Moving it to {when} takes it past later weeks. "
            "There would be no night of its own in any week from {first} to {last}.",
            when=date_and_time(to.at),
            first=date_and_time(passed[0]),
            last=date_and_time(passed[-1]),
        )
    weekly_in = to.zone if to.weekly else ""
    button_id = ids.make("move-anyway", night.id, int(to.at), to.minutes or 0, weekly_in)
    return Screen(text, rows=((Button(Sentence("Move it anyway"), button_id, "danger"),),))


# By whether they are playing on, and whether the table has a thread yet.
_AT_A_TABLE = {
    (True, True): Sentence("Your table is in {thread}."),
    (True, False): Sentence("Your table is being set up."),
    (False, True): Sentence(
        "You won't be seated again. Finish your match, or give it up with `/sabacc leave` "
        "in {thread}."
    ),
    (False, False): Sentence(
        "You won't be seated again. Finish your match, or give it up with `/sabacc leave` "
        "in its thread."
    ),
}


def whereabouts(night: Night, user_id: int) -> Text:
    guest, fixture = night.guest(user_id), night.fixture_of(user_id)
    if user_id in night.barred:
        return Sentence("You were removed from this night. Its host can let you back.")
    if guest is None:
        return Sentence("You are not on tonight's list.")
    if night.phase == "signup":
        due = date_and_time(night.starts_at)
        if guest.plan == "going":
            return Sentence("You are going. The night starts {when}.", when=due)
        return Sentence("You have said that you can't come. The night starts {when}.", when=due)
    if fixture:
        text = _AT_A_TABLE[guest.plan == "play", fixture.thread_id is not None]
        return text.filled(thread=f"<#{fixture.thread_id}>")
    if not night.dealing:
        return Sentence("The last matches have been dealt. The recap follows when they are over.")
    return {
        "play": Sentence("You are in. Within two minutes, I'll ping you in your table's thread."),
        "break": Sentence("You are on a break. Press **Sit down** when you are back."),
        "home": Sentence("Good night! Your points stand."),
    }.get(guest.plan, Sentence("Press **Sit down** when you are ready."))


def guest_page(night: Night, user_id: int) -> Screen:
    guest = night.guest(user_id)
    resting = guest and guest.plan == "break" and night.dealing
    return Screen(whereabouts(night, user_id), rows=((_sit_button(night),),) if resting else ())
