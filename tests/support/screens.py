"""Every screen of whole matches between droids' choices, made with no Discord."""

import time
from typing import NamedTuple

import sabacc
from bot.common.names import User
from bot.screens.screen import Screen
from bot.tables import lobby, turns
from bot.tables.draft import Draft
from bot.tables.house_rules import usual_rules
from bot.tables.screens.panel import panel
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.tables.table import Table
from sabacc.chance import Chance
from tests.sabacc.random_play import random_move
from tests.support.world import NAMES

GAMES = [
    (key, preset) for key, kind in sabacc.VARIANTS.items() for preset in kind.presets or [None]
]
AWKWARD_NAMES = (
    "Wilhelmina Woolworth-Montgomery3",
    "韓ソロ・ミレニアムファルコン船長",
    "Чубакка с планеты Кашиик",
    "لاندو كالريسيان",
    "Wilhelmina Woolworth-Montgomery4",
    "🎲🎲 Žofie Ærø 🎲🎲",
    "**Q** _{0}_ <@1>",
    "Ελένη Παπαδοπούλου",
)


class Moment(NamedTuple):
    """Before a decision."""

    phase: str
    table: Screen
    on_turn: Screen
    waiting: Screen  # that of the next seat round
    posts: list  # the kind and the screen of each that the decision leads to
    state: Table
    news: list  # the events that the decision leads to


def seated(variant, preset, seats, names=NAMES):
    rules, now = usual_rules(variant), time.time()
    rules = rules.setting("preset", preset) if preset else rules
    host, *guests = (
        User(number, name, username=f"player_{number}")
        for number, name in enumerate(names[:seats], 1)
    )
    draft = Draft(lobby.new_table(1, 1, host, rules, now), now)
    for guest in guests:
        lobby.join(draft, guest)
    return draft


def moments(draft, seed, level="normal"):
    """Deal, and yield each moment. With no `level` of droid, the moves are random."""
    table, droid, luck = draft.table, level and sabacc.droid(level, seed), Chance(str(seed))
    table.game, events = table.rules.kind.start(len(table.seats), seed, table.rules_in_play.chosen)
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft)
    while table.live:
        state, told = table.copy(), len(draft.events)
        game = state.match
        seat = game.waiting_on[0]
        view, other = game.view(seat), game.view((seat + 1) % game.players)
        user = User(table.seats[seat].user_id, "")
        move = droid.choose(view) if droid else random_move(view.offers, luck)
        turns.click(draft, user, (seat, table.seats[seat].prompt), move)
        news = draft.events[told:]
        yield Moment(
            view.phase,
            table_screen(state, game.view),
            panel(state, view),
            None if other.offers else panel(state, other),
            [(event.kind, posts(table, [event])[0]) for event in news if event.is_post],
            state,
            news,
        )
