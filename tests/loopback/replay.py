"""A saved match played again from its shuffle key, with only the clicks that players made."""

from dataclasses import replace

from bot.tables import turns
from bot.tables.refusal import Refusal
from bot.tables.table import Draft, Seat, User
from sabacc.chance import Chance


def replay(saved, events, clicks):
    """Yield the table after the deal and after each click, for as long as `events` agree."""
    match = saved.match
    game, dealt = type(match).start(match.options, match.players, Chance(match.state.chance.key))
    seats = [Seat(seat.user_id, seat.name) for seat in saved.seats]
    draft = Draft(replace(saved, seats=seats, game=game, events=0, log=()), 0)
    draft.enter("playing")
    draft.tell(*dealt)
    turns.go_on(draft)
    while draft:
        yield draft.table
        drafts = _continuations(draft.table, saved, clicks)
        draft = next((d for d in drafts if _agrees(d, events)), None)


def _continuations(table, saved, clicks):
    for number in table.match.waiting_on:
        seat = table.seats[number]
        if seat.prompt < saved.seats[number].prompt:
            for move in clicks.get((table.id, number, seat.prompt), ()):
                draft = Draft(table.copy(), 0)
                try:
                    turns.click(draft, User(seat.user_id, seat.name), (number, seat.prompt), move)
                except Refusal:
                    continue
                yield draft


def _agrees(draft, events):
    end = draft.table.events
    return events[end - len(draft.events) : end] == draft.events
