"""Typing in each language, through the bot. The words come from the catalogues as they are."""

import pytest

from bot import locales
from bot.features.campaigns.sheet_editing import BOXES
from bot.features.campaigns.sheet_entries import written
from bot.features.campaigns.state import POOLS, Attribute, Skill
from sabacc.notation.amounts import TYPED_VERBS
from sabacc.notation.text import unaccented
from sabacc.sentences import Sentence
from sabacc.wording import amount
from tests.bot.features.campaigns.test_characters import boxes, do, fill_in, make, page
from tests.support.reading import text
from tests.support.world import private

TRANSLATED = [code for code in locales.LANGUAGES if code != locales.SOURCE_LANGUAGE]
DISCORDS = {"en": "en-US", "es": "es-419"}


def speak(world, person, code):
    world.locales[person.id] = DISCORDS.get(code, code)
    return locales.reader(code).word


def bets(world):
    return [seat.bet for seat in world.game.view().seats]


def raising_to(size):
    return Sentence("Raise to {amount}", amount=size)


@pytest.mark.parametrize("code", TRANSLATED)
async def test_a_bet_is_typed_in_the_players_language_or_the_servers(world, code):
    await world.deal(2, {"credits": "9k"})
    await world.slash(world.lando, "bet", amount="10")
    word = speak(world, world.han, code)
    saved = world.saved()
    refusal = private(await world.slash(world.han, "bet", amount=word(raising_to(12_000))))
    assert word(12_000) in refusal and f"`{word(TYPED_VERBS['call'])}`" in refusal
    assert world.saved() == saved

    speak(world, world.han, "en")  # `world.more` looks for English buttons.
    form = await world.press(world.han, "Other amount", await world.more(world.han))
    speak(world, world.han, code)
    await world.type_in(world.han, form, word(amount("credit", 1500)))
    assert bets(world) == [1500, 10]

    await world.set_language(code)  # Lando's own is still English.
    await world.slash(world.lando, "play", move=word(raising_to(3333)).upper())
    assert bets(world) == [1500, 3333]
    await world.slash(world.han, "play", move="raise to 6,000")
    assert bets(world) == [6000, 3333]


@pytest.mark.parametrize("sent", ["name", "value"])
async def test_a_suggestion_works_by_its_label_or_after_a_change_of_language(world, sent):
    await world.deal(2)
    word = speak(world, world.lando, "de")
    fold = word(Sentence("Fold"))
    [first, *_] = await world.lando.autocomplete(world.channel, "sabacc play", "move", fold[:-1])
    assert first["name"] == fold
    if sent == "value":
        speak(world, world.lando, "fr")
    await world.slash(world.lando, "play", move=first[sent])
    assert "fold" in world.kinds(world.lando)


async def test_suggestions_in_a_dm_fall_back_on_the_language_of_the_tables_server(world):
    await world.deal(2, turn_seconds=86400)
    world.locales[world.lando.id] = "ja"
    asking = "sabacc play", "move", ""
    in_english = await world.lando.user.autocomplete(*asking)
    await world.set_language("fr")
    in_server = await world.lando.autocomplete(world.channel, *asking)
    assert await world.lando.user.autocomplete(*asking) == in_server != in_english


@pytest.mark.parametrize("code", TRANSLATED)
async def test_a_sheet_is_read_as_its_forms_show_it(world, code):
    await make(world)
    word = speak(world, world.han, code)
    form = await do(world, word(Sentence("Edit")))
    typed = boxes(form)
    typed["attributes"] += f"\n{word(written(Attribute('charm', 10))).lower()}"
    typed["skills"] += f", {unaccented(word(written(Skill('Lore', 2, -2))))}"
    typed["traits"] = f"{word(BOXES['traits'])}: Brave"
    typed["pools"] = f"{word(POOLS['health']).upper()} 12, {word(POOLS['stamina'])} 7"
    await world.han.submit_modal(form, typed)
    left = word(Sentence("{pool} **{left}** of {full}", pool="", left=3, full=8)).replace("*", "")
    await fill_in(world, word(Sentence("Adjust pools")), stamina=left)

    speak(world, world.han, "en")
    assert "Stamina **3** of 8 · Health **12** of 12" in text(await page(world))
    assert boxes(await do(world, "Edit")) == {
        "name": "Dash",
        "attributes": "Strength d4\nWits d8\ncharm d10",
        "skills": "Slicing +1 die\nFlying +1 step\nLore +2 dice -2 steps",
        "traits": "Brave",
        "pools": "Stamina 8, Health 12",
    }
