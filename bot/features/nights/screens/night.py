"""A game night's live message, and what its host and its guests are told in private."""

from bot.features.gatherings import details, screens
from bot.features.gatherings.screens import button, names, title
from bot.features.nights import scoring, weeks
from bot.features.nights.policy import stepping_out
from bot.features.nights.screens.announcement import announcement, answers
from bot.features.nights.state import Night
from bot.features.standings.screens.seasons import placing_lines, top_lines
from bot.screens.pages import BREAK, Part, length, length_of_part
from bot.screens.screen import Button, Colour, Embed, Row, Screen, sections
from bot.screens.text import date_and_time, dotted, paragraphs, time_of_day
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import joined

ROOM = 820  # on the live message
POINTS = Sentence(
    "From +{most} for first at a table to -{most} for last. Droids don't count.", most=scoring.FIRST
)
_TABLES, _STANDINGS = Sentence("Tables"), Sentence("Standings")
_NO_MORE_WEEKS = Plural(
    "That is {count} week in a row, so I have stopped repeating it. "
    "`/sabacc night` starts it again.",
    "That is {count} weeks in a row, so I have stopped repeating it. "
    "`/sabacc night` starts it again.",
    count=weeks.MOST_EMPTY,
)


def night_screen(night: Night, trouble: Text = "") -> Screen:
    if night.phase == "signup":
        return announcement(night)
    return _under_way(night, trouble) if night.live else _ending(night)


def _sit_button(night: Night) -> Button:
    return button(night, Sentence("Sit down"), "sit", style="success")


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
    parts = answers(night) if night.phase == "signup" else _who_is_where(night)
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
    if night.weekly and weeks.weeks_empty(night) >= weeks.MOST_EMPTY:
        news.append(_NO_MORE_WEEKS)
    return Screen(embeds=(Embed(title(night), joined(" ", news), Colour.QUIET),))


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
