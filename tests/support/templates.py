"""The templates that Babel extracts, with the settings that `make messages` uses."""

import tomllib
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.frontend import parse_keywords

ROOT = Path(__file__).parents[2]
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
_SETTINGS = _PROJECT["tool"]["babel"]["extract_messages"]
KEYWORDS = parse_keywords(_SETTINGS["keywords"])
SOURCES = sorted(p for top in _SETTINGS["input-paths"] for p in (ROOT / top).rglob("*.py"))


@cache
def extracted():
    catalogue = Catalog(locale="en")
    for path in SOURCES:
        for line, template, *_ in extract_from_file("python", path, KEYWORDS):
            catalogue.add(template, locations=[(path.relative_to(ROOT).as_posix(), line)])
    return catalogue


def forms(message):
    """A message's template, or both of a plural's."""
    return tuple(message.id) if message.pluralizable else (message.id,)
