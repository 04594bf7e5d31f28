"""Saying that one is coming, sitting down, and stepping out."""

from typing import Literal

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings import fixtures, signup
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.nights.state import Guest, Night, Sitting
from bot.tables.table import Table
from sabacc.sentences import Plural

_FULL = Plural(
    "The night is full: it takes {count} person.",
    "The night is full: it takes {count} people.",
    count=MOST_PLAYERS,
)


def reply(night: Night, user: User, plan: Literal["going", "cant"]) -> None:
    signup.require_live(night)
    signup.require_welcome(night, user)
    if night.phase != "signup":
        raise Refusal("The night has started. Press Sit down on its message when you are ready.")
    alike = sum(guest.plan == plan for guest in night.entrants if guest.user_id != user.id)
    if alike < MOST_PLAYERS:
        guest = _guest(night, user)
        guest.intend(plan)
        if plan == "cant":
            guest.vote = ""
    elif plan == "going":
        raise Refusal(_FULL)
    else:  # The list of those who can't come is full, so they are left off it.
        night.entrants = [guest for guest in night.entrants if guest.user_id != user.id]


def sit_down(night: Night, user: User, now: float) -> None:
    signup.require_live(night)
    signup.require_welcome(night, user)
    if night.phase != "running":
        raise Refusal("The night has not started yet.")
    if not night.dealing:
        raise Refusal("The finale has been dealt. You can watch it in its thread.")
    if sum(guest.arrived for guest in night.entrants if guest.user_id != user.id) >= MOST_PLAYERS:
        raise Refusal(_FULL)
    guest = _guest(night, user)
    if user.id in night.forgetting:  # By playing on, they ask to be known again.
        night.forgetting.remove(user.id)
        signup.rename(night, user)
    if guest.plan != "play":
        guest.intend("play")
        guest.waiting_since, guest.timeouts, guest.arriving = now, 0, True


def step_out(night: Night, user: User, plan: Literal["break", "home"]) -> None:
    """They may finish a match that they are in, and are not seated again."""
    signup.require_live(night)
    guest = night.guest(user.id)
    if night.phase == "signup":
        reply(night, user, "cant")
    elif guest is None or not guest.arrived:
        raise Refusal("You have not sat down tonight.")
    else:
        guest.intend(plan)


def note_forgotten_seat(night: Night, table: Table, user_id: int) -> None:
    """The table is about to erase this user's id, but the match must still count for them."""
    sitting, player = fixtures.find(night, table.id), night.player_of(user_id)
    for number, seat in enumerate(table.seats):
        if isinstance(sitting, Sitting) and player is not None and seat.user_id == user_id:
            sitting.strangers[number] = player


def _guest(night: Night, user: User) -> Guest:
    guest = night.guest(user.id)
    if guest is None:
        night.entrants.append(guest := Guest(user.id, night.name_for(user)))
        signup.rename(night, user)
    return guest
