"""What the features format, suggest and recognise, for readers of another language."""

import re

import pytest

from bot import locales
from bot.cli import main
from tests.bot.features.standings.test_seasons import board, short_night
from tests.bot.store.test_backups import finish, restore
from tests.support import nights
from tests.support.reading import buttons, text


@pytest.fixture
def german(monkeypatch):
    """German formats with a test's own words, so that no test depends on the catalogue."""
    catalogue, words = locales.reader("de").catalogue, {}
    monkeypatch.setattr(catalogue, "gettext", lambda english: words.get(english, english))
    monkeypatch.setattr(catalogue, "pgettext", lambda _, english: english)
    monkeypatch.setattr(catalogue, "ngettext", lambda one, more, n: one if n == 1 else more)
    return words


async def test_a_rolls_odds_and_the_daily_deals_date_are_written_the_german_way(world, german):
    world.locales[world.han.id] = "de"
    roll = await world.slash(world.han, "roll", private=True)
    assert "17 %" in text(roll.response)
    await world.slash(world.han, "daily")
    assert re.search(r"Daily deal · \d+\. \w+", text(world.dms(world.han)[-1]))


async def test_each_suggestion_from_the_past_can_be_sent_as_its_label(world, german):
    german["Sabacc night"] = "Sabacc-Abend"
    await short_night(world, world.people[:2])
    await world.restart(40 * 24 * 60 * 60)
    world.locales[world.han.id] = "de"
    choices = await world.han.autocomplete(world.channel, "sabacc leaderboard", "past", "")
    assert choices[0]["name"].startswith("Sabacc-Abend")
    for choice in choices:
        shown = text(await board(world, past=choice["name"]))
        assert "**Han**" in shown
        assert shown == text(await board(world, past=choice["value"]))


async def test_a_check_posts_in_the_servers_language_and_dms_in_the_admins(world, german):
    english = "An admin is testing the bot. This will be gone in a moment."
    german[english] = "Probelauf"
    await world.set_language("de")
    world.locales[world.boss.id] = "en-GB"
    earlier = len(world.requests)
    report = await world.admin("check")
    posts = [r for r in world.requests[earlier:] if re.fullmatch(r"/channels/\d+/messages", r.path)]
    said = [post.json.get("content") or post.json["embeds"][0]["description"] for post in posts]
    assert said == ["Probelauf"] * 3 + [english]
    assert "nothing failed" in text(report.response)


async def test_a_restore_removes_an_ending_that_was_posted_in_another_language(world, german):
    german["Sabacc night"] = "Sabacc-Abend"
    await nights.seat(world, world.people[:3])
    assert main(["backup", "copy.db"]) == 0
    await world.wait(5)
    await world.set_language("de")
    await world.chat(30)
    await finish(world)
    assert [m for m in world.public() if "Sabacc-Abend" in text(m) and not buttons(m)]
    await restore(world, "copy.db")
    assert not [message for message in world.public() if "Sabacc-Abend" in text(message)]
