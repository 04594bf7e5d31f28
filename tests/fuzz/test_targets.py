"""Each target still passes on its seeds, and on every input that once showed a fault."""

import random
from importlib import import_module

import pytest

from tests.fuzz.targets import TARGETS, findings

FEW = 40


def check_all(target, texts):
    try:
        for text in texts:
            print(repr(text[:300]))  # The last is the one that failed.
            target.check(text)
    finally:
        getattr(target, "close", lambda: None)()


@pytest.mark.parametrize("name", TARGETS)
def test_what_was_found_and_some_seeds(name):
    target, chance = import_module(f"tests.fuzz.{name}"), random.Random(0)
    seeds = chance.sample(target.seeds(), FEW)
    assert any(target.mutate(seed, chance) != seed for seed in seeds)
    check_all(target, [*findings(name).values(), *seeds])


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS)
def test_every_seed(name):
    target = import_module(f"tests.fuzz.{name}")
    check_all(target, target.seeds())
