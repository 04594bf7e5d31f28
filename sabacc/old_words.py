"""TRANSITION: English-only helpers. Use none of them: this file goes once nothing does."""

from sabacc.words import signed


def plural(thing: str) -> str:
    return f"{thing[:-1]}ies" if thing.endswith("ty") else f"{thing}s"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing if number == 1 else plural(thing)}"


def signed_count(number: int, thing: str) -> str:
    return f"{signed(number)} {thing if abs(number) == 1 else plural(thing)}"


def gain(number: int) -> str:
    return f"({signed(number) if number else 'even'})"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
