"""Opening a tournament, entering it and starting it."""

import random

from bot.common.names import User, is_visible
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule, signup
from bot.features.gatherings.state import MOST_PLAYERS, Entrant, Schedule
from bot.features.tournaments import stages
from bot.features.tournaments.state import Tournament
from bot.tables.house_rules import HouseRules
from bot.tables.lobby import new_id

SMALLEST_TABLE, USUAL_TABLE, LARGEST_TABLE = 3, 6, 8
USUAL_NAME = "Sabacc tournament"


def new_tournament(
    place: tuple[int, int],
    host: User,
    name: str,
    rules: HouseRules,
    table_size: int,
    planned: Schedule | None,
    now: float,
) -> Tournament:
    tournament = Tournament(
        id=new_id(),
        guild_id=place[0],
        channel_id=place[1],
        host_id=host.id,
        host_name=host.name,
        name=name if is_visible(name) else USUAL_NAME,
        rules=signup.fit_rules(rules),
        since=now,
        schedule=planned,
        table_size=min(table_size, rules.kind.seats[-1]),
    )
    signup.rename(tournament, host)
    return tournament


def enter(tournament: Tournament, user: User) -> None:
    signup.require_signup(tournament)
    signup.require_welcome(tournament, user)
    if tournament.player_of(user.id) is not None:
        raise Refusal("You are already on the list.")
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise Refusal(f"The tournament is full: it takes {MOST_PLAYERS} players.")
    tournament.entrants.append(Entrant(user.id, tournament.name_for(user)))


def withdraw(tournament: Tournament, user: User) -> None:
    signup.require_signup(tournament)
    player = tournament.player_of(user.id)
    if player is None:
        raise Refusal("You are not on the list.")
    del tournament.entrants[player]


def drop_out(tournament: Tournament, user: User) -> None:
    """At any time. Once it has started, the bracket keeps their name."""
    if tournament.phase != "running":
        withdraw(tournament, user)
        return
    player = tournament.player_of(user.id)
    if player is None or tournament.match_of(user.id) is None:
        raise Refusal("You are already out of the tournament.")
    tournament.entrants[player].withdraw()


def kick(tournament: Tournament, user: User, user_id: int) -> None:
    """Whoever removes a rival who is still in cannot win the title."""
    still_in = tournament.match_of(user_id) is not None
    signup.kick(tournament, user, user_id)
    if still_in:
        tournament.note_cut(user.id)


def require_ready(tournament: Tournament, user: User) -> None:
    signup.require_signup(tournament)
    signup.require_host(tournament, user, "start")
    if len(tournament.entrants) < 2:
        raise Refusal("A tournament needs 2 players. Wait for more to press Join.")


def start(tournament: Tournament, user: User, now: float) -> None:
    require_ready(tournament, user)
    begin(tournament, now)


def begin(tournament: Tournament, now: float) -> None:
    players = list(range(len(tournament.entrants)))
    if len(players) < 2 and tournament.schedule:
        tournament.schedule.outcome = "short"
        schedule.give_notice(tournament, "short")
        leave_to_host(tournament, now)
        return
    schedule.note_start(tournament, now)
    random.shuffle(players)
    tournament.phase = "running"
    stages.begin(tournament, players, now)


def leave_to_host(tournament: Tournament, now: float) -> None:
    """Its time has passed. The sign-up stays open, for as long as a new one would."""
    tournament.since = now
