"""Every screen of whole matches between normal droids' choices, made with no Discord."""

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
from sabacc.sentences import ENGLISH
from tests.support.world import NAMES

GAMES = [
    (key, preset) for key, kind in sabacc.VARIANTS.items() for preset in kind.presets or [None]
]


class Moment(NamedTuple):
    phase: str
    table: Screen
    on_turn: Screen
    waiting: Screen  # that of the next seat round
    posts: list


def seated(variant, preset, seats):
    rules, now = usual_rules(variant), time.time()
    rules = rules.setting("preset", preset) if preset else rules
    host, *guests = (User(number, name) for number, name in enumerate(NAMES[:seats], 1))
    draft = Draft(lobby.new_table(1, 1, host, rules, now), now)
    for guest in guests:
        lobby.join(draft, guest)
    return draft


def moments(draft, seed):
    """Deal, and yield what is on show before each decision."""
    table, droid, told = draft.table, sabacc.droid("normal", seed), 0
    table.game, events = table.rules.kind.start(len(table.seats), seed, table.rules_in_play.chosen)
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft)
    while table.live:
        game = table.match
        seat, news, told = game.waiting_on[0], draft.events[told:], len(draft.events)
        view, other = game.view(seat), game.view((seat + 1) % game.players)
        yield Moment(
            view.phase,
            table_screen(table, game.view, ENGLISH),
            panel(table, view, ENGLISH),
            None if other.offers else panel(table, other, ENGLISH),
            [(event.kind, posts(table, [event], ENGLISH)[0]) for event in news if event.is_post],
        )
        turns.play(draft, seat, droid.choose(view))
        turns.go_on(draft)
