"""How a match counts for those who played in it. docs/hosting.md has the rules."""

from dataclasses import replace
from typing import Literal

from bot.tables.draft import Draft
from bot.tables.policy import Ordinary
from bot.tables.queries import Finish, Outcome
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc.game import AnyGame, Result, places
from sabacc.options import is_open_table


def concluded(table: Table) -> AnyGame:
    """The table's game if that ended now, with the bets of the hand in play given back."""
    game = table.match
    if game.result is None:
        game = game.copy()
        game.conclude()
    return game


def as_it_stands(table: Table) -> Result:
    result = concluded(table).result
    assert result is not None
    if winners := table.policy.winners:  # A side pot may be worth more.
        keys = [0 if seat in winners else place for seat, place in enumerate(result.places)]
        return replace(result, places=places(keys))
    return result


def winners_of(table: Table) -> list[int]:
    """Nobody, if the table closed with no result or nobody won its single hand."""
    if table.phase != "finished" or table.policy.winners == ():
        return []
    return [seat for seat, place in enumerate(as_it_stands(table).places) if place == 1]


def of(draft: Draft) -> Outcome:
    table, finishes = draft.table, []
    for number, place in places_of_people(table).items():
        seat, net = table.seats[number], _net_credits(table, number)
        feats = seat.shifts, seat.best_hand, not seat.stepped_in, net
        finishes.append(Finish(seat.user_id, seat.name, place, *feats, number))
    rated = why_unrated(table) is None
    return Outcome(table.id, table.guild_id, table.rules.variant, draft.now, finishes, rated)


def was_played(table: Table) -> bool:
    """Whether it is over, and got far enough to count."""
    return table.phase == "finished" and table.under_way and not table.unplayed


def stands_apart(table: Table) -> bool:
    """Whether it is in a DM or ordinary, and so no part of a night, a scene or the like."""
    return table.policy.in_dm or isinstance(table.policy, Ordinary)


def is_alone(table: Table) -> bool:
    """Whether it counts in one person's record against droids, in place of a server's stats."""
    return stands_apart(table) and bool(table.droid_seats) and len(places_of_people(table)) == 1


def ended_early(table: Table) -> bool:
    """For whatever reason. An open table has no set length."""
    return table.reason is not None and not is_open_table(table.match.options)


def why_unrated(table: Table) -> Literal["policy", "alone", "gone"] | None:
    if table.policy.why_unrated():
        return "policy"
    if len(places_of_people(table)) < 2:
        return "alone"
    return "gone" if table.reason == "gone" else None


def places_of_people(table: Table) -> dict[int, int]:
    """By seat."""
    result = as_it_stands(table)
    dealt_in = ((n, seat) for n, seat in enumerate(table.seats) if n not in result.absent)
    return {n: place for n, seat in dealt_in if (place := _place(table, seat, result.places[n]))}


def _net_credits(table: Table, number: int) -> int:
    view = concluded(table).view()
    if view.unit != "credit":
        return 0
    shown = view.seats[number]
    net = shown.stack - dict(table.match.options)["credits"] if shown.net is None else shown.net
    stood_in = table.seats[number].droid  # No credit for a droid's play.
    return int(min(net, 0) if stood_in else net)


def _place(table: Table, seat: Seat, final: int) -> int | None:
    """None for a droid, and for a player removed before the first hand was over."""
    if seat.removed and seat.forfeit:
        return seat.held
    if seat.handed_over is not None:  # No credit for the droid's play. The first to go is last.
        later = (s for s in table.seats if (s.handed_over or 0) > seat.handed_over)
        return len(table.seats) + 1 + sum(1 for _ in later)
    return None if seat.droid else max(final, seat.held or 0)
