"""How much happens at a table of droids."""

from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.betting.trials import Mean, Result
from benchmarks.cast.tables import GAMES, Match, plain, shuffled_matches
from sabacc.cast import of_level


def standard(game: str, matches: int, random: Random) -> Iterator[Result]:
    """Standard matches of four. The bot seats nobody twice, so that is each normal persona."""
    rules = GAMES[game]
    options = rules.standard(4)
    tables = {"plain": [plain("normal")] * 4, "cast": [p.droid for p in of_level("normal")]}
    for name, table in tables.items():
        played = list(shuffled_matches(rules.variant, table, options, matches, random))
        raised = Mean.ratio([(100 * _hands_raised(match), _hands(match)) for match in played])
        yield Result(f"Standard, {name}: hands with a raise", raised, "%", 35, 15)
        all_in = _share([any(event.all_in for event in match.events) for match in played])
        yield Result(f"Standard, {name}: matches with an all-in", all_in, "%", 40, 15)
        early = _out_before(options["hands"], played)
        yield Result(f"Standard, {name}: someone out before the last hand", early, "%", 20)


def default_stakes(game: str, matches: int, random: Random) -> Iterator[Result]:
    rules = GAMES[game]
    options = rules.default | {"hands": 4}
    for seats in 2, 3, 4:
        table = [plain("normal")] * seats
        played = list(shuffled_matches(rules.variant, table, options, matches, random))
        taken = Mean.ratio([(100 * _count(m, "raise"), m.chances_to_raise) for m in played])
        name = f"Default stakes, {seats} seats"
        yield Result(f"{name}: chances to raise that are taken", taken, "%", least=5)
        yield Result(f"{name}: someone out before hand 4", _out_before(4, played), "%", 25)


def showdowns(game: str, matches: int, random: Random) -> Iterator[Result]:
    rules = GAMES[game]
    for seats in 2, 4:
        table, options = [plain("hard")] * seats, rules.standard(seats)
        played = shuffled_matches(rules.variant, table, options, matches, random)
        folded = Mean.ratio([(100 * _count(m, "walkover"), _hands(m)) for m in played])
        yield Result(f"Standard, {seats} hard: hands with no showdown", folded, "%")


def _count(match: Match, kind: str) -> int:
    return sum(event.kind == kind for event in match.events)


def _hands(match: Match) -> int:
    return sum(event.ends_hand for event in match.events)


def _hands_raised(match: Match) -> int:
    return len({event.deal for event in match.events if event.kind == "raise"})


def _out_before(last_hand: int, played: Sequence[Match]) -> Mean:
    return _share([any(e.kind == "out" and e.deal < last_hand for e in m.events) for m in played])


def _share(happened: Sequence[bool]) -> Mean:
    return Mean.of([100 * each for each in happened])
