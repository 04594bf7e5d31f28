"""Entering a tournament, and what its host can do to it."""

import random

from bot.tables.house_rules import HouseRules
from bot.tables.lobby import new_id
from bot.tables.privacy import FORGOTTEN
from bot.tables.refusal import Refusal
from bot.tables.table import User
from bot.tournaments import stages
from bot.tournaments.tournament import Entrant, Tournament

MOST_ENTRANTS = 64
SMALLEST_TABLE, USUAL_TABLE, LARGEST_TABLE = 3, 6, 8
SIGNUP_LIFE = 14 * 24 * 60 * 60


def new_tournament(
    place: tuple[int, int], host: User, name: str, rules: HouseRules, table_size: int, now: float
) -> Tournament:
    if rules.options.is_open:  # A tournament's matches must end.
        rules = rules.setting("open_table", False)
    rules = rules.setting("stand_in", "none")
    table_size = min(table_size, rules.kind.seats[-1])
    return Tournament(new_id(), *place, host.id, host.name, name, rules, table_size, now)


def enter(tournament: Tournament, user: User) -> None:
    _require_signup(tournament)
    if any(entrant.user_id == user.id for entrant in tournament.entrants):
        raise Refusal("You are already on the list.")
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal(f"The tournament is full: it takes {MOST_ENTRANTS} players.")
    tournament.entrants.append(Entrant(user.id, user.name))


def withdraw(tournament: Tournament, user: User) -> None:
    _require_signup(tournament)
    others = [entrant for entrant in tournament.entrants if entrant.user_id != user.id]
    if others == tournament.entrants:
        raise Refusal("You are not on the list.")
    tournament.entrants = others


def require_ready(tournament: Tournament, user: User) -> None:
    _require_signup(tournament)
    require_host(tournament, user, "start")
    if len(tournament.entrants) < 2:
        raise Refusal("A tournament needs 2 players. Wait for more to press Join.")


def start(tournament: Tournament, user: User, now: float) -> None:
    require_ready(tournament, user)
    players = list(range(len(tournament.entrants)))
    random.shuffle(players)
    tournament.phase = "running"
    stages.begin(tournament, players, now)


def cancel(tournament: Tournament, user: User) -> None:
    require_host(tournament, user, "cancel")
    call_off(tournament)


def call_off(tournament: Tournament) -> None:
    if tournament.live:
        tournament.phase = "cancelled"


def forget(tournament: Tournament, user_id: int) -> None:
    for entrant in tournament.entrants:
        if entrant.user_id == user_id:
            entrant.user_id, entrant.name = None, FORGOTTEN
    if tournament.phase == "signup":
        tournament.entrants = [entrant for entrant in tournament.entrants if entrant.user_id]
    if tournament.host_id == user_id:
        heir = next((e for e in tournament.entrants if e.user_id), Entrant(None, FORGOTTEN))
        tournament.host_id, tournament.host_name = heir.user_id or 0, heir.name
        if not tournament.host_id:
            call_off(tournament)


def require_host(tournament: Tournament, user: User, deed: str) -> None:
    _require_live(tournament)
    if user.id != tournament.host_id and not user.moderator:
        raise Refusal(f"Only its host or someone with Manage Messages can {deed} the tournament.")


def _require_live(tournament: Tournament) -> None:
    if not tournament.live:
        raise over()


def over() -> Refusal:
    return Refusal("That tournament is over. Open another with `/sabacc tournament`.")


def _require_signup(tournament: Tournament) -> None:
    _require_live(tournament)
    if tournament.phase != "signup":
        raise Refusal("The tournament has already started.")
