"""AutoMod passes whatever a bot posts, so nothing that a user typed comes back as a link."""

import json
import random
import re
from urllib.parse import unquote

import pytest

from bot.screens.text import escaped, plain
from tests.support import look, nights
from tests.support.reading import text

LINKS = (
    "https://spam.example/a",
    "discord.gg/spam",
    "DISCORDAPP.com/invite/spam",
    "discord.com/invite\\spam",
    "discord\u3002gg/spam",
    "discord\u200b.gg./spam",
    "//discord%2egg/spam",
    "<steam://run/1>",
    "[a](http://b.c)",
    "http:\x00//b.c",
)


def has_link(shown):
    """As a lenient client would find one: with escapes undone, and hosts as a browser has them."""
    bare = re.sub(r"\\([^\w\s]|_)", r"\1", shown).replace("\u200b", "").replace("\u3002", ".")
    return bool(re.search(r"(?i)[a-z]:[/\\]|\.(gg|com)\.?[/\\]", unquote(bare)))


def sent(world):
    """Every string of every request."""
    bodies = json.dumps([request.json for request in world.requests])
    return [json.loads(string) for string in re.findall(r'"(?:\\.|[^"\\])*"', bodies)]


@pytest.mark.parametrize("link", LINKS)
def test_a_link_is_shown_as_text_of_no_greater_length(link):
    assert has_link(link.replace("\x00", ""))
    assert not has_link(escaped(link))
    assert not has_link(plain(link))
    assert len(plain(link)) <= len(link)


def test_no_mixture_of_pieces_makes_a_link():
    chance = random.Random(0)
    pieces = ("https", ":", "/", "//", "\\", "discord", ".gg", ".com", "%2egg", "\u202e", "\0", "_")
    for _ in range(3000):
        typed = "".join(chance.choices(pieces, k=chance.randint(2, 8)))
        assert not has_link(escaped(typed)), typed
        assert not has_link(plain(typed)), typed


@pytest.mark.parametrize("words", ["Stamina 6/6", "win and/or lose", "Dr. Aphra: 1/2", "\\o/"])
def test_a_slash_outside_an_address_is_left_alone(words):
    assert plain(words) == words


@pytest.mark.parametrize(
    ("link", "pictures"), [("a.gg/spam", True), *zip(LINKS[:3], (True, False, True), strict=True)]
)
async def test_no_request_has_a_link_from_a_name_a_stake_a_reason_or_a_night(world, link, pictures):
    await world.admin("pictures", enabled=pictures)
    spammer = world.person(link)
    assert "spam" in text((await world.slash(spammer, "roll", reason=link)).response)
    await world.lobby(1)
    await world.press(spammer, "Join")
    page = (await world.lobby_page(world.han, "Set a scene")).response
    form = await world.press(world.han, "Name a stake", page)
    await world.han.submit_modal(form, {"stake": link})
    await world.press(world.han, "Deal")
    assert "spam" in text(world.table)  # the stake
    assert any(name.startswith(link[:4]) for name in look.seat_lines(world.table))
    assert not has_link(text(world.table))
    await world.slash(world.han, "host end")
    await world.slash(world.han, "history")

    await nights.plan(world, "in 1 hour", name=link)
    await world.wait(3601)
    await nights.press(world, [world.han, spammer], "Sit down")
    await world.wait(31)
    assert "spam" in world.threads[0].name
    assert "spam" in text(world.table_in(world.threads[0]))  # the break
    assert not [s for s in sent(world) if has_link(s) and not s.startswith("attachment:")]
