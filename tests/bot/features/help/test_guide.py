import re
from pathlib import Path

import pytest

import sabacc
from tests.support.reading import action, buttons, controls, text
from tests.support.world import private

RULES = Path(__file__).parents[4] / "docs" / "rules"


async def page(world, title, opened):
    """All the pages of a topic."""
    shown = (await world.press(world.leia, title, opened.response)).response
    pages = [text(shown)]
    while "Next" in buttons(shown):
        shown = (await world.press(world.leia, "Next", shown)).response
        pages.append(text(shown))
    return "\n".join(pages)


@pytest.mark.parametrize("variant", sabacc.VARIANTS)
async def test_every_variant_has_a_one_screen_summary_and_more_pages(world, variant):
    opened = await world.slash(world.leia, "rules", variant=variant)
    assert sabacc.VARIANTS[variant].name in private(opened)
    assert len(private(opened)) < 1000
    titles = [c["label"] for c in controls(opened.response) if action(c) == "rules"]
    titles = [title for title in titles if title != "Next"]
    assert titles[:2] == ["How to play", "Ranking"]
    for title in titles:
        assert title in (await page(world, title, opened)).splitlines()[0]


async def test_the_rules_are_those_in_force_at_the_table(world):
    await world.deal(2, {"deck": "standard", "betting": False, "positive_wins": False})
    for opened in (await world.press(world.leia, "Rules"), await world.slash(world.leia, "rules")):
        assert "42 cards" in private(opened)
        assert "Betting" not in buttons(opened.response)
        assert "+6 -5** · Total +1. It ties with the next" in await page(world, "Ranking", opened)
    assert "Sand" in private(await world.slash(world.leia, "rules", variant="kessel"))


async def test_the_lobby_lists_no_rule_that_the_ranking_overrules(world):
    await world.lobby(2, {"positive_wins": False})
    assert "Positive" in text(world.table)
    await world.set_rule("ranking", "named")
    assert "Positive" not in text(world.table)


@pytest.mark.parametrize("prime", [False, True])
async def test_the_named_examples_agree_with_the_game(world, prime):
    await world.lobby(2, {"ranking": "named", "prime_sabacc": prime})
    ranking = await page(world, "Ranking", await world.press(world.leia, "Rules"))
    examples = re.findall(r"\*\*(.+)\*\* · .*: ([-+\d ]+)", ranking)
    scores = [sabacc.score("spike", h, ranking="named", prime_sabacc=prime) for _, h in examples]
    assert [score.name for score in scores] == [name for name, _ in examples]
    assert scores == sorted(scores, reverse=True)
    assert len(scores) == 13 + prime


def test_the_manuals_examples_agree_with_the_game():
    rows = re.findall(
        r"^\| ([\w -]+) \|.*\| `([-+\d ]+)` \|$", (RULES / "spike.md").read_text("utf-8"), re.M
    )
    assert len(rows) == 13
    assert [sabacc.score("spike", hand, ranking="named").name for _, hand in rows] == [
        n for n, _ in rows
    ]


async def test_the_token_page_lists_the_pool_in_use(world):
    await world.lobby(preset="outlaws")
    tokens = await page(world, "Shift tokens", await world.press(world.leia, "Rules"))
    assert tokens.count("** · ") == 16
    assert "Sylop Six" not in tokens
