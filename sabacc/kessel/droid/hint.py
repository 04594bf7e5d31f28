"""The reason that the hard droid gives for a move, with the chance of winning the round."""

from sabacc.advice import rough_percent
from sabacc.kessel.droid.moves import Moves
from sabacc.kessel.droid.odds import Spread, mixed
from sabacc.kessel.droid.threats import SPOILERS
from sabacc.kessel.hands import swapped
from sabacc.kessel.kits import Dice
from sabacc.kessel.tokens import TOKENS
from sabacc.sentences import Sentence

# A linear model. Each feature has one weight for being behind on the cards, and one for ahead.
# `python -m benchmarks.kessel.hints_fit` fits and prints them.
WEIGHTS = {
    "always": (0.06, 1.02),
    "doubt": (-0.10, -0.75),
    "unfinished": (0.12, -0.01),
    "more rivals": (-0.27, -0.05),
    "can exchange": (0.37, -0.03),
    "can exhaust": (0.37, -0.00),
    "can change the ranking": (0.10, -0.03),
    "spoiler": (0.15, -1.03),
    "spoiler, chosen": (0.03, 0.20),
    "spoiler, can exchange": (-0.36, 0.35),
}


def reason(moves: Moves, key: str) -> Sentence:
    return _template(moves, key).filled(chance=rough_percent(chance(moves, key)))


def _template(moves: Moves, key: str) -> Sentence:
    seat = moves.seat
    with_dice = isinstance(seat.facts.kit, Dice)
    if key == "stand" and "draw:0" in seat.offers and with_dice:
        return Sentence("From here you win about {chance} of rounds. A re-roll is not worth it.")
    if key == "stand" and "draw:0" in seat.offers:
        return Sentence("From here you win about {chance} of rounds, and a draw is not worth it.")
    if key == "stand":
        return Sentence("From here you win about {chance} of rounds.")
    if seat.view.phase != "draw":
        return Sentence("From there you win about {chance} of rounds.")
    if moves.outlook.audit > 0.3 and moves.outlook.odds.paired(seat.hand):
        return Sentence("Standing would risk an Audit. This way you win about {chance} of rounds.")
    if with_dice:
        return Sentence(
            "With this die, and any re-rolls to come, you win about {chance} of rounds."
        )
    return Sentence("With this card, and any draws to come, you win about {chance} of rounds.")


def chance(moves: Moves, key: str) -> float:
    """Of winning this round after a move, for a player who goes on following the hints."""
    pairs = ((WEIGHTS[name], parts) for name, parts in features(moves, key).items())
    total = sum(weight[0] * parts[0] + weight[1] * parts[1] for weight, parts in pairs)
    return min(max(total, 0), 1)


def features(moves: Moves, key: str) -> dict[str, tuple[float, float]]:
    """The model's inputs, each multiplied by the chance of being behind, and of being ahead."""
    seat, ahead, spoiler = moves.seat, _by_the_cards(moves, key), moves.outlook.spoiler
    held = seat.tokens if seat.later and seat.view.phase != "imposter" else ()
    unfinished = any(map(seat.turns_of, seat.rivals))
    exchanges, exhausts = (token in held and seat.can_play(token) for token in SPOILERS)
    found = {
        "always": 1,
        "doubt": ahead * (1 - ahead),
        "unfinished": unfinished,
        "more rivals": unfinished * (1 - 1 / len(seat.rivals)),
        "can exchange": exchanges,
        "can exhaust": exhausts,
        "can change the ranking": any(TOKENS[token].aim == "table" for token in held),
        "spoiler": spoiler,
        "spoiler, chosen": spoiler * (seat.options.tokens == "choose"),
        "spoiler, can exchange": spoiler * exchanges,
    }
    return {name: (value * (1 - ahead), value * ahead) for name, value in found.items()}


def _by_the_cards(moves: Moves, key: str) -> float:
    plan, spread = moves.plan(key), _hands_after(moves, key)
    odds = plan.outlook.odds
    for _ in range(_draws_after(moves, key)):
        spread = mixed((odds.after_turn[hand], share) for hand, share in spread.items())
    return sum(share * plan.reveal.unbeaten[end] for end, share in odds.ends(spread).items())


def _hands_after(moves: Moves, key: str) -> Spread:
    seat, merit = moves.seat, moves.outlook.odds.merit
    if seat.view.phase != "draw":
        return {seat.choices()[key]: 1}
    if key == "stand":
        return {seat.hand: 1}
    side = int(key[-1])
    if key.startswith("take"):
        return {seat.taking(side): 1}
    made = ((swapped(seat.hand, side, value), p) for value, p in moves.unseen[side].items())
    return mixed(({max(seat.hand, new, key=merit.__getitem__): 1}, p) for new, p in made)


def _draws_after(moves: Moves, key: str) -> int:
    seat = moves.seat
    if key == "stand" or seat.view.phase == "imposter":
        return 0
    pays = seat.view.phase == "draw" and not seat.facts.free_draw
    return min(seat.later + (seat.view.phase == "prime"), seat.stock - pays)
