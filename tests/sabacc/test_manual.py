"""The manual and the code name the same things."""

import re
from pathlib import Path

import pytest

import sabacc

DOCS = Path(__file__).parents[2] / "docs"


def quoted(*pages):
    """The word at the start of each code span."""
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in pages)
    return set(re.findall(r"`(\w+)[^`\n]*`", text))


def test_every_exported_name_is_on_the_library_page():
    assert set(sabacc.__all__) <= quoted("library.md")


@pytest.mark.parametrize("key", sabacc.VARIANTS)
def test_every_option_is_on_its_games_page_or_the_betting_page(key):
    page = "kessel" if key.startswith("kessel") else key
    options = set(sabacc.VARIANTS[key].options.model_fields) - {"preset"}
    assert options <= quoted(f"rules/{page}.md", "rules/betting.md")
