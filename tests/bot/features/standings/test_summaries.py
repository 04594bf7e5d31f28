"""What the final standings say has changed, and the totals behind that."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.features.nights.policy import NightTable
from bot.features.standings import deciding, progress
from bot.features.standings.progress import Progress
from bot.features.standings.queries import results
from bot.features.standings.ratings import Skill
from bot.features.standings.screens.players import leaderboard
from bot.store.database import Database
from bot.tables import queries as tables
from bot.tables import turns
from bot.tables.queries import Finish, Outcome
from bot.tables.screens import highlights
from bot.tables.screens.ending import ending
from bot.tables.summary import DecidingHand, HeadToHead, PersonalBest, Rating, Streak, Summary
from sabacc import VARIANTS, droid
from sabacc.events import Shown
from sabacc.sentences import ENGLISH
from tests.bot.features.standings.test_records import beat
from tests.bot.readings import stored
from tests.support import look
from tests.support.reading import text
from tests.support.screens import seated
from tests.support.world import private

HAN, LANDO, LEIA = 1, 2, 3


@pytest.fixture
async def database(tmp_path):
    await (opened := Database(tmp_path / "test.db")).open()
    yield opened
    await opened.close()


async def match(database, *users, rated=True, variant="spike", guild=1, cut_by=None, merit=None):
    """They finish in this order, each in the seat of their id. `merit` is the winner's hand's."""
    [(number,)] = await database.read("SELECT count(*) FROM tables")
    finishes = [
        Finish(user, f"Player {user}", place, may_gain=user != cut_by, seat=user)
        for place, user in enumerate(users, 1)
    ]
    if merit is not None:
        hand = Shown(users[0], (), None, True, (merit,), told=("a hand", ""))
        finishes[0] = finishes[0]._replace(best_hand=hand)
    row = tables.TableRow(str(number), guild, 1, False, number, "{}", None)
    async with database.transaction() as db:
        await tables.write(db, tables.Save(row, new=True))
        outcome = Outcome(row.id, guild, variant, number, finishes, rated)
        return progress.summary(await results.add(db, outcome, None), None)


async def test_two_people_are_regulars_from_their_third_match_of_any_game(database):
    assert (await match(database, HAN, LANDO)).head_to_head is None
    assert (await match(database, LANDO, HAN, variant="kessel")).head_to_head is None
    assert await match(database, LANDO, HAN, rated=False) == Summary()
    await match(database, LANDO, HAN, guild=2)
    assert (await match(database, LEIA, HAN, LANDO)).head_to_head == HeadToHead(HAN, LANDO, 2, 1)


@pytest.mark.parametrize(
    ("scores", "chosen"),
    [
        ([(9, 5), (3, 3), (2, 1)], (2, 1)),
        ([(9, 5), (3, 3), (4, 5)], (3, 3)),
        ([(9, 5), (3, 1), (6, 4)], (6, 4)),
        ([(3, 0)], (3, 0)),
        ([(5, 0), (1, 8), (2, 0), (1, 1)], None),
    ],
)
def test_the_closest_score_is_told_and_never_a_rout(scores, chosen):
    pairs = [HeadToHead(0, 1, *score) for score in scores]
    told = progress.summary([Progress(0, head_to_heads=pairs)], None).head_to_head
    assert told == (chosen and HeadToHead(0, 1, *chosen))


@pytest.mark.parametrize(
    ("score", "line"),
    [
        ((5, 3), "Han leads Lando 5 to 3."),
        ((4, 3), "Han takes the lead over Lando, 4 to 3."),
        ((3, 3), "Han draws level with Lando, 3 to 3."),
        ((2, 3), "Han gains on Lando, who leads 3 to 2."),
    ],
)
def test_a_score_says_who_leads(score, line):
    table = replace(
        seated("spike", None, 2).table, summary=Summary(head_to_head=HeadToHead(0, 1, *score))
    )
    [told] = highlights.lines(table, terse=False)
    assert ENGLISH.word(told).replace("**", "").endswith(line)


async def test_a_streak_is_told_from_three_wins_and_a_loss_ends_it(database):
    told = [(await match(database, HAN, LANDO)).streak for _ in range(4)]
    assert told == [None, None, Streak(HAN, 3), Streak(HAN, 4)]
    assert (await match(database, LANDO, HAN)).streak is None
    assert (await match(database, HAN, LANDO)).streak is None


async def test_whoever_cuts_a_match_short_can_only_lose_by_it(database):
    for _ in range(3):
        await match(database, HAN, LANDO)
    ahead = await match(database, HAN, LANDO, cut_by=HAN)
    assert [rating.seat for rating in ahead.ratings] == [LANDO]
    assert (ahead.streak, ahead.head_to_head) == (None, None)
    behind = await match(database, LANDO, HAN, cut_by=HAN)
    assert behind.head_to_head == HeadToHead(LANDO, HAN, 1, 3)
    assert behind.ratings[1].move < 0
    assert (await match(database, HAN, LANDO)).streak is None


async def test_a_best_hand_needs_earlier_matches_to_be_better_than(database):
    told = [(await match(database, HAN, LANDO, merit=m)).best for m in (9, 8, 7, 7, 6, 8)]
    assert [best and best.hand.merit for best in told] == [None, None, None, None, (6,), None]


async def test_a_rating_is_a_best_as_it_climbs_back_past_its_highest(database):
    start = [await match(database, *order) for order in [(HAN, LANDO)] * 2 + [(LANDO, HAN)] * 2]
    assert not any(summary.best for summary in start)
    highest = start[1].ratings[0].points
    run = [await match(database, HAN, LANDO) for _ in range(6)]
    [best] = [summary for summary in run if summary.best]
    assert best.best == PersonalBest(HAN, None)
    assert best.ratings[0].points - best.ratings[0].move <= highest < best.ratings[0].points


async def test_provisional_ratings_have_no_place_and_come_after_the_rest(database):
    marks = [(await match(database, HAN, LANDO)).ratings[0].provisional for _ in range(5)]
    assert marks == [True, True, True, True, False]
    await match(database, LEIA, HAN)
    screen = leaderboard("all", {"spike": await results.by_rating(database, 1, "spike")}, "", None)
    *_, han, lando, heading, leia = ENGLISH.word(screen.embeds[0].sections[0][1]).splitlines()
    assert "1\\. **Player 1**" in han
    assert "2\\. **Player 2**" in lando
    assert "Provisional (under 5 matches)" in heading
    assert leia.startswith("▫️ **Player 3** · 1,0")
    assert "?" in leia
    assert "?" not in han + lando


@pytest.mark.parametrize("release", ["1", "2"])
async def test_released_ratings_and_results_are_carried_over(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(stored(release))
        skills = db.execute("SELECT name, mu, sigma FROM players").fetchall()
        ids = dict(db.execute("SELECT name, user_id FROM players"))
        [(guild,)] = db.execute("SELECT DISTINCT guild_id FROM players")
    await (database := Database(tmp_path / "old.db")).open()
    try:
        ratings = dict(await database.read("SELECT name, rating FROM players"))
        winner, loser, wins = ("Han", "Lando", 1) if release == "1" else ("Hondo", "Kay", 2)
        for _ in range(2):
            summary = await match(database, ids[winner], ids[loser], guild=guild)
        streaks = await database.read("SELECT user_id FROM streaks WHERE wins")
    finally:
        await database.close()
    assert ratings == {name: Skill(*skill).rating for name, *skill in skills}
    assert (ratings["Han"], ratings["Lando"]) == (1053, 947)
    assert summary.streak.wins == summary.head_to_head.ahead == wins + 2
    assert set(streaks) == {(ids["Han"],), (ids[winner],)}


def played(variant, seed, seats=3, **options):
    """A match between droids' choices, and everyone's stacks before each hand and at the end."""
    draft, player = seated(variant, None, seats), droid("easy", seed)
    table = draft.table
    table.game, events = table.rules.kind.start(seats, seed, table.rules_in_play.chosen | options)
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft)
    stacks = {}
    while table.live:
        view = table.match.view(seat := table.match.waiting_on[0])
        stacks.setdefault(view.deal, [each.stack + each.staked for each in view.seats])
        turns.play(draft, seat, player.choose(view))
        turns.go_on(draft)
    stacks.pop(0, None)  # Tokens are chosen before the first round.
    final = [each.stack for each in table.match.view().seats]
    return table, [event for event in draft.events if event.ends_hand], [*stacks.values(), final]


@pytest.mark.parametrize(
    ("variant", "options"), [*((key, {}) for key in VARIANTS), ("spike", {"betting": False})]
)
def test_the_deciding_hand_is_one_that_the_result_turned_on(variant, options):
    found = 0
    for seed in range(6):
        table, endings, stacks = played(variant, seed, **options)
        if not (deciding.may_have_one(table) and (hand := deciding.deciding_hand(table, endings))):
            continue
        found += 1
        assert table.match.result.places[hand.seat] == 1
        leads = [row[hand.seat] - max(row[: hand.seat] + row[hand.seat + 1 :]) for row in stacks]
        if table.match.view().unit == "credit":
            assert hand.pot == max(deciding.winnings(each)[hand.seat] for each in endings)
            assert 2 * hand.pot >= leads[-1]
        else:
            assert leads[hand.deal - 1] <= 0 < min(leads[hand.deal :]), f"seed {seed}"
        assert deciding.deciding_hand(table, endings[1:]) is None
    assert found


@pytest.mark.parametrize(("night", "shown"), [(False, "⚔🔥⭐"), (True, "⚔")])
def test_a_full_table_has_three_lines_and_a_night_has_one(night, shown):
    table = played("spike", 0, seats=8)[0]
    if night:
        table.policy = NightTable(gathering_id="id", home_channel=1, invited=(), number=1)
    ratings = tuple(Rating(seat, 1000, 0, False) for seat in range(8))
    lines = HeadToHead(0, 1, 2, 1), Streak(0, 3), PersonalBest(0, None), DecidingHand(0, 2, 9, None)
    table.summary = Summary(ratings, *lines)
    said = ENGLISH.word(ending(table).embeds[0].text)
    assert "".join(mark for mark in said if mark in "⚔🔥⭐🎴") == shown
    assert said.count("1,000\xa0(0)") == 8


async def test_the_standings_show_ratings_and_highlights_and_keep_none_of_those_who_go(world):
    await beat(world, world.han, world.lando)
    assert look.ratings(world.table) == {"Han": ("1,053?", 53), "Lando": ("947?", -53)}
    assert "provisional" in text(world.table)
    assert not look.highlights(world.table)
    assert "Rating **947?**" in private(await world.slash(world.lando, "stats"))
    await beat(world, world.han, world.lando)
    await world.restart(clean=False)
    await beat(world, world.han, world.lando)
    assert look.highlights(world.table) == [
        "Han has won 3 matches in a row.",
        "Han leads Lando 3 to 0.",
    ]
    assert world.current

    await world.forget(world.lando)
    summaries = [table.summary for table in world.tables()]
    assert [[rating.seat for rating in each.ratings] for each in summaries] == [[0]] * 3
    assert (summaries[-1].head_to_head, summaries[-1].streak) == (None, Streak(0, 3))
    assert not world.sql("SELECT * FROM head_to_heads")
    await world.unrank("Han")
    assert [table.summary for table in world.tables()] == [Summary()] * 3
    assert not world.sql("SELECT * FROM streaks")


@pytest.mark.parametrize("damaged", [False, True])
async def test_the_deciding_hand_is_read_from_the_stored_events(world, damaged):
    await world.deal(2)
    await world.finish_hand()
    if damaged:
        world.sql("""UPDATE events SET body = '["showdown"' WHERE instr(body, '"showdown"')""")
    await world.slash(world.on_turn, "fold")
    assert look.is_final(world.table)
    if damaged:
        assert not look.highlights(world.table)
        return
    [showdown] = [event for event in world.events() if event.kind == "showdown"]
    pot = sum(part.amount for part in showdown.parts if part.kind == "pay")
    who, worth = look.winner(world.table), ENGLISH.word(showdown.worth.words)
    assert look.highlights(world.table) == [
        f"Hand 1 decided it: {who} took {pot} credits with {worth}."
    ]


@pytest.mark.parametrize("stand_in_wins", [False, True])
def test_the_standings_say_why_a_rating_falls_beside_a_medal(stand_in_wins):
    table = played("spike", 0, seats=2)[0]
    seat = table.seats[table.match.result.places.index(1 if stand_in_wins else 2)]
    seat.left, seat.forfeit, seat.droid, seat.handed_over = True, True, "easy", 1
    table.summary = Summary(tuple(Rating(number, 1000, 0, False) for number in range(2)))
    said = ENGLISH.word(ending(table).embeds[0].text)
    assert ("whoever left comes last" in said) == stand_in_wins
