"""Stats, leaderboards and history."""

import json
import re

from tests.support.look import CARD
from tests.support.reading import buttons, text
from tests.support.world import private

DAY = 24 * 60 * 60


async def beat(world, winner, loser):
    await world.slash(winner, "start")
    await world.press(loser, "Join")
    await world.press(winner, "Deal")
    await world.finish_hand()
    await world.slash(loser, "leave")


async def board(world, **options):
    return text((await world.slash(world.leia, "leaderboard", **options)).response)


def ranked(shown):
    """In the order listed, with a place or without."""
    return re.findall(r"(?:\\\.|▫️) \*\*(.+?)\*\*", shown)


async def story(world, person, **options):
    """Every page, and the file."""
    told = await world.slash(person, "history", **options)
    pages, page = [text(told.response)], told.response
    while "Next" in buttons(page):
        page = (await world.press(person, "Next", page)).response
        pages.append(text(page))
    assert told.response.ephemeral
    assert told.followups[0].ephemeral
    return pages, world.files(told.followups[0])[0].decode("utf-8-sig")


async def test_stats_count_matches_wins_shifts_and_the_best_hand(world):
    assert "No finished match" in private(await world.slash(world.han, "stats"))
    await world.deal(2, {"betting": False, "deals_each": 3})
    await world.play_out()
    shifts = sum(post.kind == "shift" for post in world.posts)
    won = world.game.result.places[0] == 1
    stats = private(await world.slash(world.leia, "stats", player=world.han))
    assert f"{int(won)} win{'s' * (not won)} in 1 match" in stats
    assert shifts
    assert f"{shifts} shift" in stats
    best = CARD.findall(stats)
    shown = filter(None, (post.cards_shown_by("Han") for post in world.posts))
    totals = [abs(sum(int(card[:-1]) for card in hand if card[0] in "+-")) for hand in shown]
    assert abs(sum(int(card[:-1]) for card in best if card[0] in "+-")) == min(totals)


async def test_the_board_goes_by_rating_and_its_periods_lapse(world):
    assert "Nobody is on the board" in await board(world)
    for _ in range(3):
        await beat(world, world.han, world.lando)
    await world.wait(DAY / 2 + 1)
    await beat(world, world.leia, world.lando)
    assert ranked(await board(world)) == ["Han", "Leia", "Lando"]
    assert ranked(await board(world, period="tonight")) == ["Leia", "Lando"]
    assert "Nobody" in await board(world, variant="kessel")
    assert "**Leia** · 1 · won 1 of 1" in await board(world, period="month")
    await world.wait(32 * DAY)
    assert not ranked(await board(world, period="month"))
    assert re.search(r"\*\*Han\*\* · 1,\d+\? · won 3 of 3", await board(world))


async def test_a_result_is_saved_with_the_end_of_its_match_or_not_at_all(world):
    await world.deal(2)
    await world.finish_hand()
    world.sql("CREATE TRIGGER jam BEFORE INSERT ON months BEGIN SELECT RAISE(FAIL, 'jam'); END")
    assert "nothing has changed" in private(await world.slash(world.lando, "leave"))
    assert world.game.result is None
    assert not world.sql("SELECT * FROM players")
    world.sql("DROP TRIGGER jam")
    await world.slash(world.lando, "leave")
    await world.restart(clean=False)
    await world.forget(world.lando)
    assert world.sql("SELECT name, matches FROM players") == [("Han", 1)]
    assert not re.search(f"Lando|{world.lando.id}", world.dump())


async def test_history_shows_what_was_public_and_the_askers_own_cards(world):
    await world.deal(2, {"deck": "sabacc"})
    hands = [[card.label for card in world.game.view(seat).hand.cards] for seat in (0, 1)]
    await world.slash(world.lando, "fold")
    assert "No match has finished" in private(await world.slash(world.han, "history"))
    await world.play_out()
    for person, own in ((world.han, hands[0]), (world.lando, hands[1]), (world.leia, [])):
        pages, file = await story(world, person)
        for first_hand in (pages[0], file.split("\n\n")[1]):
            secret = {card for hand in hands for card in hand if card in first_hand}
            assert secret == set(own)
        assert "Final standings" in pages[-1]
        assert "Lando folds" in file
        assert "shows" in file


async def test_history_is_picked_from_a_list_and_stays_in_its_channel(world):
    await beat(world, world.han, world.lando)
    await world.wait(60)
    await beat(world, world.han, world.leia)
    [choice] = await world.leia.autocomplete(world.channel, "sabacc history", "match", "lando")
    assert "Players: Han and Lando" in (await story(world, world.leia, match=choice["value"]))[1]
    assert "Leia" in private(await world.press(world.lando, "History"))
    world.channel = world.guild.create_text_channel("general")
    assert "no such" in private(await world.slash(world.leia, "history", match=choice["value"]))
    assert "Han and Lando" in (await story(world, world.lando))[1]


async def test_a_refused_file_leaves_the_pages(world):
    await beat(world, world.han, world.lando)
    world.fail("POST", "/webhooks/*", 403, 50013)
    told = private(await world.slash(world.han, "history"))
    assert "deals hand 1" in told
    assert "refused the text file" in told


async def test_the_host_of_a_lobby_that_emptied_is_forgotten_too(world):
    await world.lobby(1)
    await world.press(world.han, "Leave")
    await world.forget(world.han)
    assert str(world.han.id) not in world.dump()


async def test_tables_that_someone_only_hosted_do_not_crowd_out_their_history(world, monkeypatch):
    monkeypatch.setattr("bot.features.history.stories.MOST_OFFERED", 1)
    await beat(world, world.han, world.lando)
    await world.wait(1)
    await world.slash(world.han, "tournament")
    for person, label in ((world.lando, "Join"), (world.leia, "Join"), (world.han, "Start")):
        await world.press(person, label)
    [final] = world.threads
    for person in (world.lando, world.leia):
        await world.press(person, "Join", world.table_in(final))
    await world.slash(world.leia, "leave", final)
    assert "Han and Lando" in (await story(world, world.han))[1]


async def test_a_best_hand_is_stored_as_facts(world):
    await beat(world, world.han, world.lando)
    [(stored,)] = world.sql("SELECT best_hand FROM players WHERE name = 'Han'")
    hand = json.loads(stored)
    assert hand["cards"]
    assert hand["rank"]
    assert not hand["told"]


async def test_unrank_takes_a_label_from_its_list_in_place_of_the_id(world):
    await beat(world, world.han, world.lando)
    await world.admin("show")
    [choice] = await world.boss.autocomplete(world.channel, "sabacc-admin unrank", "player", "lan")
    assert choice["name"] == f"Lando · 1 match · ID {world.lando.id}"
    await world.unrank(choice["name"])
    assert ranked(await board(world)) == ["Han"]
