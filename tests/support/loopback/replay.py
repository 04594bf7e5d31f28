"""A saved match played again from its shuffle key, with only the clicks that players made.

A droid must use `droid_seed`, and a turn may time out only if its time was seen to run out.
A night may end a match early only for a cause that its table has saved.
It stops wherever the bot may have: at the pause on a showdown, and before a move in advance.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations, product
from typing import get_args

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.campaigns.policy import Scene
from bot.features.ladder.policy import Ladder
from bot.features.nights.policy import Cause, NightTable
from bot.tables import hosting, leaving, open_table, turns
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc import IllegalMove, Move
from sabacc.chance import Chance
from sabacc.kessel.game import Kessel
from tests.support.loopback.predictable import droid_seed

PACE = 1
# What each order may play, best first. Not the bot's own list, which is under test.
_PLAYS = {"stand": ("stand",), "check": ("check",), "check-fold": ("check", "fold")}
# By kind of event: the button that asks for it, and what that does.
_SEATING = {
    "join": ("join", open_table.join),
    "rebuy": ("rebuy", open_table.rebuy),
    "leave": ("stand-up", leaving.leave),
    "last": ("last-hand", open_table.call_last_hand),
}


@dataclass
class Clicks:
    moves: dict = field(default_factory=lambda: defaultdict(set))  # by question
    orders: dict = field(default_factory=lambda: defaultdict(set))  # by table, user and cards
    presses: Counter = field(default_factory=Counter)  # by table, user and action
    run_out: set = field(default_factory=set)  # the questions whose time may be up

    def ordered(self, table, seat):
        return tuple(sorted(self.orders.get((table.id, seat.user_id, seat.dealt), ())))


def dealt(saved):
    """The table as it was straight after the deal. Its clock stands at zero."""
    match = saved.match
    chance, purses = Chance(match.state.chance.key), match.state.purses
    game, events = type(match).start(
        match.options, match.players, chance, purses, duplicate=match.state.duplicate
    )
    seats = [
        Seat(s.user_id, s.name, s.droid, persona=s.persona, character=s.character, purse=s.purse)
        for s in saved.seats
    ]
    place = saved.id, saved.guild_id, saved.channel_id
    draft = Draft(Table(*place, saved.host_id, saved.rules, seats, since=0, game=game), 0, PACE)
    draft.table.policy = saved.policy
    if isinstance(saved.policy, Scene):
        draft.table.policy = replace(saved.policy, winners=None)
    if isinstance(saved.policy, NightTable):
        draft.table.policy = replace(saved.policy, knock_out=False)
        game.end_at_first_knock_out()
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft)
    if isinstance(saved.policy, Ladder) and saved.policy.step.head_start:
        draft.tell(*game.give_head_start(0, saved.policy.step.head_start))
    return draft.table


def replay(table, saved, events, clicks):
    """Yield `table`, and then the table after each step, for as long as `events` agree.

    With each comes what led to it: "click", "order", "droid", "timeout", "return", "seating", or
    None if it took no decision.
    """
    cause = None
    while table:
        yield table, cause
        steps = _continuations(table, saved, events, clicks)
        agreed = ((draft.table, why) for draft, why in steps if _agrees(draft, events))
        before, (table, cause) = table, next(agreed, (None, None))
        if table and table.events == before.events:
            # A player may have tried two buttons. One that leaves no event agrees with anything.
            told = (
                step for step in agreed if step[1] == "click" and step[0].events > before.events
            )
            table, cause = next(told, (table, cause))
        if table and table.events == before.events:
            # Whoever came or went first may have been asked once more, or once less.
            rival = next(interrupted(before, events, clicks), None)
            ends = partial(_ends_as_saved, saved, events, clicks)
            if rival and not ends(table) and ends(rival):
                table, cause = rival, "seating"


def _ends_as_saved(saved, events, clicks, table):
    *_, (last, _) = replay(table, saved, events, clicks)
    prompts = [[seat.prompt for seat in each.seats] for each in (last, saved)]
    return last.events == saved.events and prompts[0] == prompts[1]


def interrupted(table, events, clicks):
    """The tables that follow if the next event is someone's coming or going, and came first.

    Ending a Traditional turn has no event, so the events cannot say which came first.
    """
    for _, action, _ in _seating(table, events, clicks) if table.events < len(events) else ():
        draft = _draft(table, _given(table, clicks))
        with suppress(Refusal):
            action(draft)
            with_orders(draft.table.match, ())
            if _agrees(draft, events):
                yield draft.table


def looks(table):
    """The table with and without each mark of a timeout, which any click clears with no event."""
    marked = [number for number, seat in enumerate(table.seats) if seat.timeouts == 1]
    yield table
    for cleared in _subsets(marked):
        twin = table.copy()
        for number in cleared:
            twin.seats[number].timeouts = 0
        yield twin


def banners(table, saved):
    """A night's table with each banner that it may have had, since none of them has an event."""
    if not isinstance(saved.policy, NightTable):
        yield table
        return
    causes = (None, *get_args(Cause)) if table.live else (saved.policy.ends_for,)
    for cause, finale in product(causes, {False, saved.policy.finale}):
        yield replace(table, policy=replace(table.policy, ends_for=cause, finale=finale))


def remarks(table, saved):
    """The table with what no event explains: a greeting that has been read, and the summary."""
    table = table if table.live else replace(table, summary=saved.summary)
    yield table
    if table.talk:
        yield replace(table, talk=None)


def _subsets(seats):
    return (some for size in range(len(seats)) for some in combinations(seats, size + 1))


def _continuations(table, saved, events, clicks):
    ends_early = isinstance(saved.policy, NightTable) and saved.policy.ends_for is not None
    for start, action, cause in _actions(table, saved, events, clicks):
        for standing, last in product(_standing(table, clicks), sorted({False, ends_early})):
            draft = _draft(start, standing)
            draft.table.match.end_after_this_deal(last)
            try:
                action(draft)
            except (Refusal, IllegalMove):
                continue
            with_orders(draft.table.match, ()).end_after_this_deal(False)
            for before, seat in zip(table.seats, draft.table.seats, strict=True):
                seat.timeouts = seat.timeouts or min(before.timeouts, 1)  # for `looks` to clear
            yield draft, cause


def _actions(table, saved, events, clicks):
    """All that could rightly happen next: the table to start from, a change, and its cause."""
    for_company = table.live and saved.reason == "company"
    close = partial(hosting.close, reason="company")
    if table.resumes_at:
        if for_company:
            yield table, close, None
        if not saved.resumes_at or saved.events > table.events:
            yield table, _resume, None
    elif table.phase == "playing":
        yield from _answers(table, saved, clicks)
    if table.live and table.events < len(events):
        yield from _seating(table, events, clicks)
    # A night takes cards back only from its one person among droids.
    if for_company and (sum(s.human for s in table.seats) == 1 or not table.match.view().deal):
        yield table, close, None
    if table.live and saved.reason == "host" and clicks.presses[table.id, table.host_id, "end"]:
        yield table, partial(hosting.end, user=User(table.host_id, "")), None


def _answers(table, saved, clicks):
    """A prompt takes one answer, and the saved table must have counted it."""
    seats = table.seats
    answered = [n for n in table.match.waiting_on if seats[n].prompt < saved.seats[n].prompt]
    for number in answered:
        for move, cause in _explained(table, number, clicks):
            yield table, partial(_play, number, move), cause
    late = [n for n in answered if (table.id, n, seats[n].prompt) in clicks.run_out]
    for numbers in _subsets(late):
        for start in looks(table):
            yield start, partial(_time_out, numbers), "timeout"


def _seating(table, events, clicks):
    """Coming and going. Each time takes a click of its own."""
    event = events[table.events]
    for number, seat in enumerate(table.seats):
        if seat.droid or event.seat not in (number, None):
            continue
        user = User(seat.user_id, seat.name)
        if event.kind == "back" and seat.away:
            yield table, partial(turns.come_back, user=user), "return"
        elif event.kind in _SEATING:
            action, change = _SEATING[event.kind]
            same = (event.kind, event.seat, event.how)
            times = sum((e.kind, e.seat, e.how) == same for e in events[: table.events + 1])
            if times <= clicks.presses[table.id, seat.user_id, action]:
                yield table, partial(change, user=user), "seating"


def _resume(draft):
    draft.table.resumes_at = None
    turns.go_on(draft)


def _play(seat, move, draft):
    turns.play(draft, seat, move)
    turns.go_on(draft)


def _time_out(seats, draft):
    for seat in seats:
        turns.time_out(draft, seat)
    turns.go_on(draft)


def _explained(table, number, clicks):
    seat, game = table.seats[number], table.match
    if seat.droid:
        view = game.view(number)
        seed = table.policy.droid_seed(view)  # A daily deal has its own.
        yield seat.player(droid_seed(view) if seed is None else seed).choose(view), "droid"
    for move in clicks.moves.get((table.id, number, seat.prompt), ()):
        yield move, "click"
    if move := game.automatic_move(number):
        yield move, None
    offered = {offer.key for offer in game.offers(number)}
    for order in clicks.ordered(table, seat):
        if key := next((key for key in _PLAYS[order] if key in offered), None):
            yield Move(key), "order"


def _standing(table, clicks):
    """Each set of orders that may still hold, largest first. In Kessel, a lapse is an event."""
    given = _given(table, clicks)
    least = 0 if isinstance(table.match, Kessel) else len(given)
    return [some for size in range(len(given), least - 1, -1) for some in combinations(given, size)]


def _given(table, clicks):
    seats = enumerate(table.seats)
    return [(number, orders) for number, seat in seats if (orders := clicks.ordered(table, seat))]


def with_orders(game, orders):
    """Give the game these pairs of a seat and its orders, and no others."""
    game.state.orders = dict(orders)
    return game


def _draft(table, orders):
    draft = Draft(table.copy(), 0, PACE)
    with_orders(draft.table.match, orders)
    return draft


def _agrees(draft, events):
    end = draft.table.events
    return events[end - len(draft.events) : end] == draft.events
