"""The stored forms of a tournament and a game night."""

from typing import Any

from bot.nights.gathering import Entrant, Gathering, Schedule, Weekly
from bot.nights.night.state import BestHand, BiggestPot, Guest, Night, Sitting
from bot.nights.tournament.state import Heat, Tournament
from bot.store.gatherings import Kind, Row
from bot.tables.events import HAND_KEYS
from sabacc.saves.form import Form, Record

_GATHERING = "id guild_id channel_id host_id host_name name rules since phase schedule entrants "
_GATHERING += "message_id sent done litter cut_by barred forgetting host_is_untold"
_ENTRANT = "user_id name withdrawn"
_MATCH = "players table_id thread_id lost places played"
_SCHEDULE: dict[type, str] = {
    Schedule: "starts_at role_id weekly reminded outcome notice notices event_id listed_for",
    Weekly: "zone regular empty",
}


def _to_format_2(tournament: Record) -> None:
    tournament["schedule"] = None
    for entrant in tournament["entrants"]:
        entrant["withdrawn"] = False
    for stage in tournament["stages"]:
        for heat in stage:
            heat["played"] = bool(heat["places"])


def _add_litter_and_removals(gathering: Record) -> None:
    gathering.update(litter=[], cut_by=[], barred=[], forgetting=[], host_is_untold=False)


def _night_to_format_2(night: Record) -> None:
    cut_by = night["cut_by"]
    _add_litter_and_removals(night)
    night["cut_by"] = [] if cut_by is None else [cut_by]
    if night["best_hand"]:
        night["best_hand"]["hand"]["level"] = False
    for sitting in night["sittings"]:
        sitting["strangers"] = {}


TOURNAMENT = Form(
    "tournament",
    Tournament,
    {
        Tournament: f"{_GATHERING} table_size stages",
        Entrant: _ENTRANT,
        Heat: f"{_MATCH} advance through cut",
        **_SCHEDULE,
    },
    [_to_format_2, _add_litter_and_removals],
)
NIGHT = Form(
    "game night",
    Night,
    {
        Night: f"{_GATHERING} minutes last_call dealing sittings biggest_pot best_hand",
        Guest: f"{_ENTRANT} plan table_id waiting_since",
        Sitting: f"{_MATCH} number since points strangers",
        BiggestPot: "player amount unit",
        BestHand: "player hand",
        **_SCHEDULE,
        **HAND_KEYS,
    },
    [_night_to_format_2],
)
FORMS: dict[Kind, Form[Any]] = {"tournament": TOURNAMENT, "night": NIGHT}


def row(gathering: Gathering, now: float) -> Row:
    record = FORMS[gathering.KIND].dumps(gathering)
    return Row(gathering.KIND, gathering.id, gathering.guild_id, gathering.done, now, record)
