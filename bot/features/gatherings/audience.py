"""Whom each of a gathering's notices pings."""

from collections.abc import Callable, Sequence

from bot.features.gatherings.state import Gathering, Schedule

MOST_PINGED = 72
MOST_PINGS = 3  # for one person, up to and with the start. Only a move is worth going over it.


def of_notice(
    gathering: Gathering,
    planned: Schedule,
    interested: Sequence[int],
    wants_reminders: Callable[[int], bool],
) -> Sequence[int]:
    """`interested` are those who marked its server event so."""
    notice = planned.notice
    if (own := gathering.audience_for(notice)) is not None:
        return own
    answered = {*gathering.barred, *(entrant.user_id for entrant in gathering.entrants)}
    if notice == "invite":
        silent = (user for user in planned.regulars if user not in (*answered, *interested))
        return list(filter(wants_reminders, silent))
    users = [
        *[gathering.host_id] * (notice in ("missed", "short", "clash")),
        *gathering.expected,
        *(gathering.asked_again if notice == "moved" else ()),
        *(user for user in interested if user not in answered),
    ]
    if notice == "soon" and gathering.TAKES_LATECOMERS:  # The start's ping is early enough.
        users = [user for user in users if planned.pings.get(user, 0) < MOST_PINGS - 1]
    return list(dict.fromkeys(filter(None, users)))[:MOST_PINGED]
