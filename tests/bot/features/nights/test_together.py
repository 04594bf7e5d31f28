"""One table all evening: sitting down once, latecomers, breaks and the finale."""

import itertools
import random
import re

import pytest

from bot.common.names import User
from bot.features.gatherings.registry import Gatherings
from bot.features.nights import finale, guests, scoring
from bot.features.nights.pacing import SHORTEST_WAIT
from bot.features.nights.policy import BREAK
from bot.features.nights.session import NightSession
from bot.features.nights.state import Guest, Night, Sitting
from bot.tables.house_rules import HouseRules, TableOptions
from sabacc.sentences import ENGLISH
from tests.bot.features.nights.test_night import finish
from tests.support import look, nights
from tests.support.nights import breaks, in_play, live, press, recaps, scores, seated
from tests.support.reading import buttons, moves, text
from tests.support.simulated_night import simulate
from tests.support.world import private


def friends(world, count):
    world.people += [world.person(f"Pilot {n}") for n in range(len(world.people), count)]
    return world.people[:count]


def pings_of(world, person):
    """Every message that has notified them: those that may mention them, and DMs."""
    sent = [r for r in world.requests if r.method == "POST" and r.path.endswith("/messages")]
    allowed = ((r.json or {}).get("allowed_mentions", {}).get("users", ()) for r in sent)
    return sum(str(person.id) in map(str, users) for users in allowed) + len(world.dms(person))


def greeting(world, thread):
    return next(message for message in world.public(thread) if "My hand" in buttons(message))


def standings_in(world, thread):
    return [message for message in world.public(thread) if "Night points" in text(message)][-1]


async def next_match(world):
    await nights.next_break(world)
    await nights.deal(world)


@pytest.mark.parametrize(("variant", "count"), [("spike", 8), ("coruscant-shift", 6)])
async def test_all_who_fit_sit_at_one_table_and_one_more_makes_two(world, variant, count):
    *people, last = friends(world, count + 1)
    [thread] = await nights.open_tables(world, people, variant=variant)
    assert seated(world, thread) == people
    await press(world, [last], "Sit down")
    await nights.next_break(world)
    sizes = sorted(len(seated(world, each)) for each in breaks(world))
    assert sizes == [(count + 1) // 2, count // 2 + 1]


async def test_the_next_match_deals_itself_with_panels_and_no_ping(world):
    people = world.people[:3]
    [thread] = await nights.seat(world, people)
    assert not any(world.panels(person, thread) for person in people)
    for person in people:
        assert look.is_hand(
            (await world.press(person, "My hand", greeting(world, thread))).response
        )
    await nights.play_all(world)
    pinged = [pings_of(world, person) for person in people]
    assert pinged == [2, 2, 2]

    await nights.next_break(world)
    assert scores(standings_in(world, thread)) == scores(live(world))
    await nights.deal(world)
    table = world.tables()[-1]
    for person in people:
        cards = [card.words for card in table.match.view(table.seat_of(person.id)).hand.cards]
        [panel], [dm] = world.panels(person, thread), world.dms(person)
        assert all(card in text(panel) and card in text(dm) for card in map(ENGLISH.word, cards))
    assert [pings_of(world, person) for person in people] == pinged
    assert len(world.threads) == 1


async def test_the_first_greeting_shows_a_hand_in_any_match_and_only_its_owners(world):
    [thread] = await nights.open_tables(world, world.people[:2])
    first = greeting(world, thread)
    assert "about to be dealt" in private(await world.press(world.han, "My hand", first))
    await nights.deal(world)
    assert world.panels(world.han, thread)
    await nights.play_all(world)
    await world.restart()
    await next_match(world)
    assert look.is_hand((await world.press(world.lando, "My hand", first)).response)
    onlooker = (await world.press(world.leia, "My hand", first)).response
    assert (look.is_hand(onlooker), list(buttons(onlooker))) == (False, ["Sit down"])


@pytest.mark.parametrize(("variant", "restart"), [("spike", False), ("kessel", True)])
async def test_a_latecomer_is_dealt_in_at_the_next_hand(world, monkeypatch, variant, restart):
    monkeypatch.setattr("bot.tables.house_rules.USUAL_LENGTH", "standard")
    [thread] = await nights.seat(world, world.people[:3], variant=variant)
    hands = world.tables()[-1].match.view().deals
    assert thread.mention in private(await press(world, [world.people[3]], "Sit down"))
    await (world.restart() if restart else world.wait(1))
    assert "Last hand: someone is joining" in text(world.table_in(thread))
    await nights.play_all(world)
    assert sum(event.ends_hand for event in world.events_of(world.tables()[0])) == 1 < hands
    assert "worth fewer night points" in text(world.table_in(thread))
    whole = scoring.points(look.places(world.table_in(thread)))
    weight = {"spike": 1 / hands, "kessel": 1 / hands**0.5}[variant]
    assert scores(live(world)) == {name: round(won * weight) for name, won in whole.items()}

    await next_match(world)
    assert (len(world.threads), seated(world, thread)) == (1, world.people[:4])
    assert not world.tables()[-1].droid_seats
    assert [pings_of(world, person) for person in world.people[:4]] == [2] * 4


async def test_a_latecomer_who_thinks_again_leaves_the_match_its_length(world):
    [thread] = await nights.seat(world, world.people[:3])
    await press(world, [world.people[3]], "Sit down")
    await world.wait(1)
    await press(world, [world.people[3]], "Sit out")
    await world.finish_hand(thread)
    assert not world.over_in(thread)
    assert "Last hand" not in text(world.table_in(thread))


async def test_a_latecomer_in_the_pause_after_a_showdown_misses_no_hand(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "6")
    await world.restart()
    [thread] = await nights.seat(world, world.people[:3])
    chance, hands = random.Random(0), world.tables()[0].match.view().deals
    while not world.tables()[0].resumes_at:
        await world.play_turn(chance, thread)
    await press(world, [world.people[3]], "Sit down")
    await world.wait(20)
    assert (len(breaks(world)), seated(world, thread)) == (1, world.people[:4])
    assert max(scores(live(world)).values()) == 12 / hands


async def test_someone_who_comes_in_the_break_is_seated_and_called(world):
    [thread] = await nights.open_tables(world, world.people[:2])
    await press(world, [world.leia], "Sit down")
    await world.wait(1)
    assert "Leia" in text(world.table_in(thread))
    assert pings_of(world, world.leia) == 1
    await nights.deal(world)
    [table] = world.tables()
    assert (len(table.seats), table.droid_seats, table.phase) == (3, [], "playing")


@pytest.mark.parametrize("dealt", [False, True])
async def test_one_person_plays_droids_only_until_company_comes(world, dealt):
    [thread] = await (nights.seat if dealt else nights.open_tables)(world, [world.han])
    assert len(world.tables()[0].droid_seats) == 2 * dealt
    await press(world, [world.lando], "Sit down")
    await nights.next_break(world)
    assert (len(breaks(world)), seated(world, thread)) == (1, [world.han, world.lando])
    assert any("new company" in text(message) for message in world.public(thread)) == dealt
    assert not scores(live(world))


@pytest.mark.parametrize("forgotten", [False, True])
async def test_walking_out_and_sitting_down_again_cuts_nothing_short(world, monkeypatch, forgotten):
    with_rules(monkeypatch, "coruscant-shift", hands=8)
    [thread] = await nights.seat(world, world.people[:3])
    await (world.forget(world.leia) if forgotten else world.slash(world.leia, "leave", thread))
    assert "match that you left" in private(await press(world, [world.leia], "Sit down"))
    await world.finish_hand(thread)
    assert not world.over_in(thread)
    await press(world, [world.people[3]], "Sit down")
    await nights.play_all(world)
    assert scores(live(world))["Leia"] == -12
    await nights.next_break(world)
    assert seated(world, thread) == world.people[:4]


async def test_a_table_stops_only_once_for_someone_who_does_not_play(world):
    [thread] = await nights.seat(world, world.people[:3])
    await press(world, [world.people[3]], "Sit down")
    await nights.play_all(world)
    await press(world, [world.people[3]], "Sit out")
    await next_match(world)
    assert "stopped for you once" in private(await press(world, [world.people[3]], "Sit down"))
    await world.finish_hand(thread)
    assert not world.over_in(thread)
    await nights.play_all(world)
    await nights.next_break(world)
    assert seated(world, thread) == world.people[:4]


async def test_a_full_table_is_set_again_only_once_for_someone_who_does_not_play(world):
    *people, last = friends(world, 7)
    await nights.open_tables(world, people)
    for _ in range(2):
        await press(world, [last], "Sit down")
        await press(world, [last], "Sit out")
        await nights.next_break(world)
    assert len(world.tables()) == 2


async def test_two_tables_become_one_if_all_fit_before_the_deal(world):
    *people, last = friends(world, 7)
    assert len(await nights.open_tables(world, [*people, last])) == 2
    await press(world, [last], "Sit out")
    await nights.deal(world)
    [thread] = in_play(world)
    assert (seated(world, thread), world.awaited(thread)) == (people, people)


async def test_friends_who_come_back_from_a_rest_are_pinged(world):
    people = world.people[:2]
    await nights.seat(world, people)
    await press(world, people, "Sit out")
    await nights.play_all(world)
    await world.wait(20 * 60)
    before = pings_of(world, world.han)
    assert "I'll ping you" in private(await press(world, people, "Sit down"))
    await world.wait(31)
    assert pings_of(world, world.han) == before + 1


async def test_a_lost_tables_late_edit_does_not_replace_the_hand_in_a_dm(world):
    [thread] = await nights.seat(world, world.people[:3])
    await world.wait(7)
    [dm] = world.dms(world.han)
    world.fail("PATCH", f"/channels/{dm.channel.id}/messages/*", 503)
    world.delete_channel(thread)
    await world.wait(21)
    assert [look.is_hand(message) for message in world.dms(world.han)] == [True]


@pytest.mark.parametrize("deed", ["pause", "end"])
async def test_stalling_the_night_costs_the_title_of_whoever_did_it(world, deed):
    world.people[1] = staller = world.person("Mod", manage_messages=True)
    begin = nights.seat if deed == "pause" else nights.open_tables
    [thread] = await begin(world, world.people[:3])
    assert "title" in private(await world.slash(staller, f"host {deed}", thread))
    await world.wait(16 * 60 if deed == "pause" else 1)
    [night] = (session.gathering for session in world.env.bot.services[Gatherings])
    assert night.cut_by == [night.player_of(staller.id)]


async def test_someone_alone_is_promised_no_finale(world):
    [thread] = await nights.seat(world, [world.han])
    await nights.as_host(world, "Finale now")
    assert "The finale" in text(world.table_in(thread))
    assert "Sit down" not in buttons(live(world))


async def test_sit_out_lasts_until_sit_down(world):
    [thread] = await nights.open_tables(world, world.people[:4])
    answer = await world.press(world.leia, "Sit out", world.table_in(thread))
    assert "You are sitting out" in private(answer)
    assert "Leia" not in text(world.table_in(thread))
    await nights.deal(world)
    assert "won't be seated again" in private(await press(world, [world.lando], "Go home"))
    await nights.play_all(world)
    await nights.next_break(world)
    assert [person.name for person in seated(world, thread)] == ["Han", "Chewie"]
    await world.press(world.leia, "Sit down", answer.response)
    await nights.deal(world)
    assert [person.name for person in seated(world, thread)] == ["Han", "Leia", "Chewie"]
    assert "Lando" in scores(live(world))


async def ignored_by(world, thread, absent):
    """Play a match, in which one person lets every turn run out."""
    for seed in itertools.count():
        await world.play_out(seed, lambda: absent in world.awaited(thread), channel=thread)
        if not world.over_in(thread):
            await world.wait(world.tables()[-1].turn_length + 1)
        if world.over_in(thread):
            return


async def test_whoever_is_away_sits_out_and_is_told_the_way_back(world):
    [thread] = await nights.seat(world, world.people[:3])
    await ignored_by(world, thread, world.leia)
    await world.restart()
    await nights.next_break(world)
    assert seated(world, thread) == [world.han, world.lando]
    [told] = (message for message in world.public(thread) if "sitting out" in message.content)
    assert [user.id for user in told.mentions] == [world.leia.id]
    await world.press(world.leia, "Sit down", told)
    await nights.deal(world)
    table = world.tables()[-1]
    assert not table.seats[table.seat_of(world.leia.id)].timeouts
    assert world.panels(world.leia, thread)


def with_rules(monkeypatch, variant, **chosen):
    rules = HouseRules(variant, chosen, TableOptions(length="custom"))
    monkeypatch.setattr("bot.features.settings.servers.Server.starting_rules", lambda *_: rules)


async def test_timeouts_add_up_from_one_short_match_to_the_next(world, monkeypatch):
    with_rules(monkeypatch, "spike", hands=1, big_blind=2, small_blind=1)
    [thread] = await nights.seat(world, world.people[:3])
    table = world.tables()[-1]
    absent = world.awaited(thread)[0]
    await ignored_by(world, thread, absent)
    assert world.tables()[-1].seats[table.seat_of(absent.id)].timeouts == 1
    await next_match(world)
    table = world.tables()[-1]
    assert table.seats[table.seat_of(absent.id)].timeouts == 1


@pytest.mark.parametrize(
    ("variant", "chosen"), [("kessel", {"chips": 5}), ("spike", {"hands": 20, "credits": 5})]
)
async def test_a_knock_out_ends_the_match_and_everyone_plays_on(
    world, monkeypatch, variant, chosen
):
    with_rules(monkeypatch, variant, **chosen)
    [thread] = await nights.seat(world, world.people[:5])

    def still_in():
        return sum(seat.in_match for seat in world.tables()[0].match.view().seats)

    await world.play_out(2, lambda: still_in() < 5, channel=thread)
    assert still_in() > 1
    assert "A knock-out ends" in text(world.table_in(thread))
    await next_match(world)
    assert seated(world, thread) == world.people[:5]


async def test_tables_wait_for_each_other_and_are_mixed(world):
    people = friends(world, 8)
    threads = await nights.seat(world, people)
    before = [set(seated(world, thread)) for thread in threads]
    await world.play_out(until=lambda: world.tables()[1].match.view().deal > 2, channel=threads[1])
    await world.play_out(channel=threads[0])
    assert not await nights.next_break(world)
    assert "may be the last" in text(world.table_in(threads[1]))
    await world.finish_hand(threads[1])
    assert len(await nights.next_break(world)) == len(world.threads) == 2
    shared = [len(old & set(seated(world, thread))) for old in before for thread in threads]
    assert shared == [2] * 4


async def test_the_finale_is_announced_with_who_can_still_win(world):
    [thread] = await nights.seat(world, world.people[:3], minutes=30)
    await nights.play_all(world)
    await next_match(world)
    await world.slash(world.han, "host pause", thread)
    await world.wait(int(re.search(r"finale at <t:(\d+)", text(live(world)))[1]) + 1 - world.now)
    assert "The finale is next" in text(live(world))
    await world.slash(world.han, "host resume", thread)
    assert "Last hand before the finale" in text(world.table_in(thread))
    await world.finish_hand(thread)
    await nights.next_break(world)
    assert "The finale" in text(world.table_in(thread))
    assert "can still win the night" in text(standings_in(world, thread))
    await press(world, [world.people[3]], "Sit down")
    await nights.deal(world)
    assert seated(world, thread) == world.people[:4]
    assert "Sit down" not in buttons(live(world))
    await nights.play_all(world)
    assert len(scores(recaps(world)[0])) == 4
    assert not in_play(world)


async def test_a_host_who_calls_the_finale_early_cannot_win_by_it(world):
    [thread] = await nights.seat(world, world.people[:3])
    await nights.play_all(world)
    await nights.next_break(world)
    page = (await nights.as_host(world)).response
    forged = await world.press_id(world.leia, buttons(page)["Finale now"], live(world))
    assert "Only its host" in private(forged)
    await world.press(world.han, "Finale now", page)
    assert "can still win" in world.public(thread)[-1].content
    await nights.deal(world)
    assert "The finale" in text(world.table_in(thread))
    [line] = (line for line in text(live(world)).splitlines() if "can still win" in line)
    assert "Han" not in line


async def test_two_who_sit_down_just_as_the_finale_is_dealt_get_one_too(world, monkeypatch):
    late, change = world.people[3:5], NightSession.change

    async def overtaken(session, *args, **kwargs):
        for person in late if world.tables()[0].game else ():
            await change(session, guests.sit_down, User(person.id, person.name), world.now)
        await change(session, *args, **kwargs)

    await nights.open_tables(world, world.people[:3])
    await nights.as_host(world, "Finale now")
    with monkeypatch.context() as patch:
        patch.setattr(NightSession, "change", overtaken)
        await nights.deal(world)
    await world.wait(SHORTEST_WAIT)
    assert [seated(world, thread) for thread in breaks(world)] == [late]


async def test_last_call_in_a_break_deals_no_more(world):
    [thread] = await nights.seat(world, world.people[:2])
    await nights.play_all(world)
    await nights.next_break(world)
    await finish(world)
    await world.wait(BREAK)
    assert "this match is not dealt" in text(world.public(thread)[-1])
    assert "1 played" in text(recaps(world)[0])


@pytest.mark.slow
async def test_a_whole_night_takes_few_pings_and_no_press_but_moves(world, monkeypatch):
    monkeypatch.setattr("bot.tables.house_rules.USUAL_LENGTH", "standard")
    *early, late = people = world.people[:4]
    await nights.plan(world, "in 20 minutes", variant="spike")
    await press(world, people, "Going")
    await world.wait(20 * 60)
    await press(world, early, "Sit down")
    await world.wait(3 * 60)
    await press(world, [late], "Sit down")
    [thread], chance = world.threads, random.Random(0)
    while not recaps(world):
        if awaited := world.awaited(thread):
            panels = world.panels(awaited[0], thread)
            mine = panels[-1] if panels and moves(panels[-1]) else world.table_in(thread)
            await world.move_on(awaited[0], mine, chance)
        await world.wait(8)
    assert len(world.tables()) > 6
    assert {len(table.seats) for table in world.tables()[1:]} == {4}
    assert max(pings_of(world, person) for person in people) <= 10


def test_points_give_no_edge_to_any_size_of_table():
    assert list(scoring.points({n: n + 1 for n in range(5)}).values()) == [12, 6, 0, -6, -12]
    assert scoring.points({0: 1}) == {}
    chance = random.Random(0)
    for size in range(2, 9):
        clear = scoring.points({n: n + 1 for n in range(size)})
        assert (clear[0], clear[size - 1]) == (12, -12)
        for _ in range(100):
            won = scoring.points({n: chance.randint(1, size) for n in range(size)})
            assert sum(won.values()) == pytest.approx(0, abs=1e-9)
            assert max(won.values()) <= 12


def test_who_can_still_win_is_who_wins_in_some_result():
    chance, rules = random.Random(0), HouseRules()
    for _ in range(60):
        size = chance.randint(2, 4)
        guests = [Guest(n + 1, str(n), plan="home") for n in range(size + 1)]
        totals = {player: chance.randint(-20, 20) for player in range(size + 1)}
        past = Sitting(players=[], table_id="a", number=1, since=0, places={}, points=totals)
        last = Sitting(players=list(range(size)), table_id="b", number=1, since=0, finale=True)
        about = dict(id="", guild_id=1, channel_id=1, host_id=1, host_name="", name="", since=0)
        night = Night(**about, rules=rules, minutes=90, entrants=guests, sittings=[past, last])
        winners = set()
        for places in itertools.product(range(size), repeat=size):
            won = scoring.points(dict(enumerate(places)))
            final = {player: total + won.get(player, 0) for player, total in totals.items()}
            winners |= {player for player in final if final[player] == max(final.values())}
        assert set(finale.can_win(night)) == winners


@pytest.mark.parametrize("variant", ["spike", "kessel"])
@pytest.mark.parametrize("people", [3, 4, 6, 8])
async def test_friends_stay_together_in_a_simulated_night(people, variant, tmp_path):
    night = await simulate(people, variant, 0, tmp_path)
    assert len(night.waits) > 3 * people
    assert night.most_tables == 1
    assert night.spent["playing"] >= 0.85 * night.spent.total()
    assert not any(wait.missed for wait in night.waits)
    assert max(wait.seconds for wait in night.waits if wait.after != "arrival") <= 60


@pytest.mark.parametrize(
    ("people", "variant"),
    [(11, "spike"), (11, "kessel"), pytest.param(64, "kessel", marks=pytest.mark.slow)],
)
async def test_a_crowd_is_soon_dealt_in_and_mixed_in_a_simulated_night(people, variant, tmp_path):
    night = await simulate(people, variant, 0, tmp_path)
    assert len(night.waits) > 3 * people
    assert night.most_tables <= people / 8 + 1
    # With two tables, a latecomer may have to wait for the end of a long hand.
    waits = [wait for wait in night.waits if people == 64 or wait.missed or wait.after != "arrival"]
    assert max(wait.seconds for wait in waits) <= (180 if people == 64 else 240)
    assert people < 64 or len(night.pairs) > 0.69 * night.pairs.total()
