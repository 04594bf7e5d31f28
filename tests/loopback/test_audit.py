"""The audit finds what it claims to look for."""

import sqlite3
from contextlib import closing

import pytest

from bot.common.names import User
from bot.features.nights import matches
from bot.features.nights.policy import NightTable
from bot.tables import leaving, lobby, turns
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from sabacc import Move
from tests.support import look
from tests.support.loopback.audit import LEAKED, LOST
from tests.support.loopback.replay import Clicks, dealt, replay
from tests.support.loopback.waiting import eventually
from tests.support.screens import seated


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


async def test_a_move_that_was_shown_and_is_not_saved_is_found(own_night, tmp_path):
    night, audit = own_night, own_night.audit
    party = await night.drawing()
    [name] = party.awaited
    audit.check_nothing_lost()
    assert not audit.problems[LOST]
    copy_database(night.program.database, tmp_path / "before.db")
    await party.press(name, "Draw")
    assert await eventually(lambda: party.panel(name, "keep"))
    await night.settled(party)
    await night.program.stop()

    copy_database(tmp_path / "before.db", night.program.database)

    assert not audit.current(party)
    audit.check_nothing_lost()
    # The table has no move on it, so only its words tell. The panel has its prompt.
    found = {(bool(shown), bool(questions)) for _, shown, questions in audit.problems.pop(LOST)}
    assert found == {(True, False), (False, True)}
    # The card that they drew is in no hand that was saved.
    assert [reader for _, reader, _ in audit.problems.pop(LEAKED)] == [party.people[name]]


async def test_a_table_is_not_current_while_a_post_is_missing(own_night):
    night = own_night
    party = await night.dealt()
    await night.up_to_the_dice(party)
    await night.settled(party)
    post = next(filter(look.is_post, party.messages()))
    night.discord.backend.delete_message(party.channel_id, post.id)
    assert not night.audit.current(party)


@pytest.mark.parametrize("leaves_first", [True, False])
def test_the_replay_tells_whether_a_player_left_before_or_after_their_turn_came(leaves_first):
    users = [User(number, name) for number, name in enumerate(["Han", "Lando", "Leia"], 1)]
    rules = HouseRules("traditional", {"open_table": True})
    draft, clicks = Draft(lobby.new_table(1, 1, users[0], rules, 0), 0), Clicks()
    for user in users[1:]:
        lobby.join(draft, user)
    lobby.deal(draft, users[0])
    table = draft.table

    def click(move=None):
        [seat] = table.match.waiting_on
        move, prompt = move or table.match.default_move(seat), table.seats[seat].prompt
        clicks.moves[table.id, seat, prompt].add(move)
        turns.click(draft, users[seat], (seat, prompt), move)

    while table.match.view().phase != "draw":
        click()
    click(Move("draw"))  # What is left of this turn has no event.
    leaver = users[(table.match.waiting_on[0] + 1) % 3]
    clicks.presses[table.id, leaver.id, "stand-up"] += 1
    if not leaves_first:
        click()
    leaving.leave(draft, leaver)
    click()

    *_, (last, _) = replay(dealt(table), table, draft.events, clicks)
    assert [seat.prompt for seat in last.seats] == [seat.prompt for seat in table.seats]
    assert last.match.state == table.match.state


@pytest.mark.parametrize("variant", ["spike", "kessel"])
@pytest.mark.parametrize("cause", ["latecomer", None])
def test_the_replay_lets_a_nights_match_end_early_only_for_a_saved_cause(variant, cause):
    draft, clicks = seated(variant, None, 3), Clicks()
    table = draft.table
    table.policy = NightTable(gathering_id="id", home_channel=1, invited=(1, 2, 3), number=1)
    lobby.begin(draft)
    matches.end_with_this_hand(draft, "latecomer")
    while table.live:
        seat = table.match.waiting_on[0]
        move, prompt = table.match.default_move(seat), table.seats[seat].prompt
        clicks.moves[table.id, seat, prompt].add(move)
        turns.click(draft, User(table.seats[seat].user_id, ""), (seat, prompt), move)
    assert sum(event.ends_hand for event in draft.events) == 1

    table.policy.ends_for = cause
    *_, (last, _) = replay(dealt(table), table, draft.events, clicks)
    assert (last.events == table.events) == bool(cause)
