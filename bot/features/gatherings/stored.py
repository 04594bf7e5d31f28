"""The stored forms of a tournament and a game night."""

from typing import Any

from bot.features.gatherings.queries import Kind, Row
from bot.features.gatherings.state import Gathering
from bot.features.nights.state import Night
from bot.features.tournaments.state import Tournament
from sabacc.saves.format import Format, Record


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


TOURNAMENT = Format("tournament", Tournament, [_to_format_2, _add_litter_and_removals])
NIGHT = Format("game night", Night, [_night_to_format_2])
FORMS: dict[Kind, Format[Any]] = {"tournament": TOURNAMENT, "night": NIGHT}


def row(gathering: Gathering, now: float) -> Row:
    record = FORMS[gathering.KIND].dumps(gathering)
    return Row(gathering.KIND, gathering.id, gathering.guild_id, gathering.done, now, record)
