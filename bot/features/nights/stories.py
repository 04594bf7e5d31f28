"""Keeping a night's records, and choosing those that its recap tells."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import get_args

from bot.features.nights import feats
from bot.features.nights.feats import Feat, Kind
from bot.features.nights.state import Night
from bot.features.standings.queries.seasons import Placing
from bot.tables.table import Table
from sabacc import Event

MOST_TOLD = 4
MOST_TIED = 4  # who are kept for one record

_KINDS: tuple[Kind, ...] = get_args(Kind)
_FIRST_CHOICE, _SPARE = _KINDS[:MOST_TOLD], _KINDS[MOST_TOLD:]


def note(night: Night, table: Table, events: Iterable[Event]) -> None:
    """A droid sets no record. Somebody who has been forgotten still does."""
    strangers = next(s.strangers for s in night.sittings if s.table_id == table.id)
    for feat in feats.in_match(events, table.match.view().unit):
        seat = feat.player
        player = strangers.get(seat, night.player_of(table.seats[seat].user_id))
        if player is not None:
            _keep(night, replace(feat, player=player, game=table.rules.variant))


def _keep(night: Night, feat: Feat) -> None:
    held = [old for old in night.feats if (old.kind, old.game) == (feat.kind, feat.game)]
    if not held or feat.merit < held[0].merit:
        night.feats = [*(old for old in night.feats if old not in held), feat]
    elif feat.merit == held[0].merit and feat.player not in (old.player for old in held):
        night.feats += [feat] * (len(held) < MOST_TIED)


def to_tell(night: Night, standings: Mapping[int, Placing]) -> list[Feat]:
    """Each is a record. Among ties, and games, it goes to whoever has been mentioned least."""
    records = [*night.feats, *_comebacks(night, standings)]
    mentions = Counter(player for player, placing in standings.items() if placing.title)
    told: list[Feat] = []

    def tell_one(choices: Iterable[Feat]) -> None:
        hands = {(feat.player, feat.hand) for feat in told if feat.hand}
        fresh = [feat for feat in choices if (feat.player, feat.hand) not in hands]
        if fresh and len(told) < MOST_TOLD:
            games = Counter(feat.game for feat in told)
            told.append(min(fresh, key=lambda feat: (mentions[feat.player], games[feat.game])))
            mentions[told[-1].player] += 1

    by_kind = [[feat for feat in records if feat.kind == kind] for kind in _FIRST_CHOICE]
    for choices in sorted(by_kind, key=len):  # Those with no choice go first.
        tell_one(choices)
    for _ in _SPARE:
        untold = set(_SPARE) - {feat.kind for feat in told}
        tell_one(feat for feat in records if feat.kind in untold)
    return sorted(told, key=lambda feat: _KINDS.index(feat.kind))


def _comebacks(night: Night, standings: Mapping[int, Placing]) -> list[Feat]:
    """The longest climbs in night points from below zero to above it."""
    climbs = []
    for player, placing in standings.items():
        lowest = round(min(accumulate(s.points.get(player, 0) for s in night.sittings)))
        if lowest < 0 < (score := placing.score or 0):
            climbs.append(Feat("comeback", player, amount=score - lowest))
    longest = max((feat.amount for feat in climbs), default=0)
    return [feat for feat in climbs if feat.amount == longest]
