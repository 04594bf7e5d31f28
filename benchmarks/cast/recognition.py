"""Whether a spectator could tell the cast apart: naive Bayes, on counts of public events."""

from collections import Counter
from collections.abc import Iterator
from math import log
from random import Random

from benchmarks.betting.trials import Mean, Result
from benchmarks.cast.tables import GAMES, Rules, plain, play
from sabacc import Event
from sabacc.cast import CAST, Persona

Tells = Counter[tuple[str, str]]  # how often each situation met with each move

MATCHES_WATCHED = 5
_BETS = {"check", "bet", "call", "raise", "fold"}
_TURNS = {"stand", "draw", "take", "token", "protect", "call-hand"}


def tells(events: list[Event], seat: int) -> Tells:
    """What one seat was seen to do."""
    seen: Tells = Counter()
    size, stood, bet = 1, False, False
    for event in events:
        if event.kind == "deal":
            size, stood, bet = max(event.amount, 1), False, False
        antes = str(min((event.amount // size).bit_length(), 4))
        if event.seat == seat and event.kind in _BETS:
            free = event.kind in ("check", "bet")
            seen["no bet to match" if free else "a bet to match", event.kind] += 1
            if event.kind == "bet":
                seen["size of bet", antes] += 1
                bet = True
        elif event.seat == seat and event.kind in _TURNS:
            move = f"{event.kind} {event.how}"
            seen[f"turn {min(event.round, 3)}, first deal {event.deal == 1}, {stood}", move] += 1
        elif event.kind == "stand":
            stood = True
        for part in event.parts:
            if (part.kind, part.seat) == ("locked", seat):
                seen["cards locked", str(part.amount)] += 1
        for place, hand in enumerate(event.hands):
            if hand.seat == seat:
                seen[f"showdown, bet {bet}", str(place)] += 1
    return seen


class Classifier:
    def __init__(self, examples: dict[str, Tells]) -> None:
        self._examples = examples
        self._totals = {key: Counter[str]() for key in examples}
        for key, seen in examples.items():
            for (situation, _), times in seen.items():
                self._totals[key][situation] += times

    def guess(self, seen: Tells) -> str:
        return max(self._examples, key=lambda key: self._log_likelihood(key, seen))

    def _log_likelihood(self, key: str, seen: Tells) -> float:
        known, totals = self._examples[key], self._totals[key]
        return sum(n * log((known[tell] + 0.5) / (totals[tell[0]] + 2)) for tell, n in seen.items())


def watch(persona: Persona, rules: Rules, matches: int, random: Random) -> Tells:
    """Over Standard matches against two plain normal droids."""
    seen: Tells = Counter()
    for _ in range(matches):
        table, seat = [plain("normal")] * 3, random.randrange(3)
        table[seat] = persona.droid
        seen += tells(play(rules.variant, table, rules.standard(3), random).events, seat)
    return seen


def recognised(game: str, trials: int, random: Random) -> Iterator[Result]:
    """Each match has a seed of its own, so none that is trained on is tested on."""
    rules = GAMES[game]
    examples = {key: watch(p, rules, MATCHES_WATCHED * trials, random) for key, p in CAST.items()}
    classifier = Classifier(examples)
    guesses = {
        key: [classifier.guess(watch(p, rules, MATCHES_WATCHED, random)) for _ in range(trials)]
        for key, p in CAST.items()
    }
    wrong = Counter(f"{key} for {g}" for key, made in guesses.items() for g in made if g != key)
    print("  Mistaken:", ", ".join(f"{pair} {n}" for pair, n in wrong.most_common(4)) or "nobody")
    right = Mean.of([100 * (guess == key) for key, made in guesses.items() for guess in made])
    yield Result(
        f"Named after {MATCHES_WATCHED} matches, where chance is 12.5%", right, "%", least=70
    )
