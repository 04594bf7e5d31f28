"""Whether the hard droid plays a shift token: it compares playing each with keeping it."""

from sabacc.advice import Advice
from sabacc.kessel.droid.moves import Moves
from sabacc.kessel.droid.outlook import Outlook, Rival, own_threat
from sabacc.kessel.droid.plan import plan_for
from sabacc.kessel.droid.reading import Reading, likely_hands
from sabacc.kessel.droid.reveal import Purse
from sabacc.kessel.droid.threats import EXCHANGE, SPOILERS
from sabacc.kessel.hands import Values
from sabacc.kessel.kits import SIDES
from sabacc.kessel.state import TURNS
from sabacc.kessel.tokens import REFUNDS, TAXES, TOKENS
from sabacc.moves import Move, Offer
from sabacc.sentences import Sentence

_MARGIN = 0.002  # the least gain that is worth a token
_IMMUNITY = 0.5  # the share of the rivals' token threat that an Immunity removes for good


def best_token(moves: Moves, haste: float = 0) -> Advice | None:
    """`haste` is added to the value of playing one now."""
    offers = [offer for offer in moves.seat.view.offers if offer.token]
    waiting = [offer for offer in offers if _can_wait(offer, moves)]
    if len(waiting) <= moves.seat.later:  # There is a turn left for each.
        offers = [offer for offer in offers if offer not in waiting]
    if not offers:
        return None
    values = _TokenValues(moves)
    value, move = max(map(values.play, offers), key=lambda play: play[0])
    if value + haste - values.keep() < _MARGIN:
        return None
    reason = Sentence("It should do more to win you the match now than it would later.")
    return Advice(move, reason, weigh=lambda other: value if other == move else values.keep())


def _can_wait(offer: Offer, moves: Moves) -> bool:
    """Whether a token is better on the last turn, when hands are final and few can answer."""
    assert offer.token is not None
    if offer.token == EXCHANGE and moves.outlook.may_be_answered and moves.seat.stock:
        return True  # Whoever exchanges last chooses the hands, and a draw keeps the round going.
    if offer.token in REFUNDS:
        suits_the_end = moves.seat.stock > 0
    else:
        suits_the_end = offer.token in SPOILERS or TOKENS[offer.token].aim == "table"
    return suits_the_end and moves.ends_on_a_stand < 0.5


class _TokenValues:
    """The chance of winning the match if a token is played or kept, looking one turn ahead."""

    def __init__(self, moves: Moves) -> None:
        self._moves, self._seat = moves, moves.seat
        self._later = min(moves.seat.later, 1)

    def keep(self) -> float:
        return self._best(self._moves.outlook, self._moves.purse)

    def play(self, offer: Offer) -> tuple[float, Move]:
        """The best way to play a token, and the chance of winning the match after it."""
        seat, key = self._seat, offer.token
        assert key is not None
        kept = tuple(token for token in seat.tokens if token != key)
        outlook = self._moves.outlook._replace(threat=own_threat(seat, kept))
        if not offer.pick:
            reach = seat.exposed_to(key)
            wasted = not reach and TOKENS[key].aim not in ("self", "table")
            return 0 if wasted else self._after(key, outlook, reach), Move(offer.key)
        targets = [choice.seat for choice in offer.pick.choices if choice.seat is not None]
        likeliest = sorted(targets, key=lambda target: self._target_priority(key, target))[-2:]
        value, target = max((self._after(key, outlook, [t]), t) for t in likeliest)
        return value, Move(offer.key, (str(target),))

    def _target_priority(self, key: str, target: int) -> float:
        """How good a target is: the leader for a tax, and otherwise the best hand."""
        outlook = self._moves.outlook
        rival = outlook.rivals[self._seat.rivals.index(target)]
        if key in TAXES:
            return min(rival.stock, TAXES[key]) * (rival.stock + rival.pot)
        hands = likely_hands(rival.reading._replace(draws=0), outlook.odds)
        return sum(chance * outlook.odds.merit[hand] for hand, chance in hands.items())

    def _best(self, outlook: Outlook, purse: Purse, *, free: bool = False) -> float:
        plan, hand = plan_for(outlook), self._seat.hand
        return max(self._moves.actions(plan, hand, purse, self._later, free=free).values())

    def _after(self, key: str, outlook: Outlook, targets: list[int]) -> float:
        seat, purse = self._seat, self._moves.purse
        if key == EXCHANGE:
            return self._exchanging(outlook, targets[0])
        if key == "prime-sabacc":
            return self._priming(outlook)
        if key in REFUNDS:
            chips = min(purse.pot, REFUNDS[key])
            return self._best(outlook, Purse(purse.stock + chips, purse.pot - chips))
        if key == "free-draw":
            return self._best(outlook, purse, free=True)
        if key == "immunity":
            return self._best(self._with_immunity(outlook), purse)
        if TOKENS[key].aim == "table":
            return self._best(outlook._replace(odds=self._moves.under(key).odds), purse)
        if key == "embezzlement":
            chips = sum(seat.view.seats[target].staked > 0 for target in targets)
            purse = purse._replace(pot=purse.pot + chips)
        elif key == "general-tariff-all":
            purse = Purse(*self._taxed(purse.stock, purse.pot, 1))
        return self._best(self._striking(key, outlook, targets), purse)

    def _taxed(self, stock: int, pot: int, tax: int) -> tuple[int, int]:
        chips = min(stock, tax)
        return stock - chips, pot + chips * (self._seat.options.token_tax == "to-pot")

    def _striking(self, key: str, outlook: Outlook, targets: list[int]) -> Outlook:
        rivals = zip(self._seat.rivals, outlook.rivals, strict=True)
        struck = (self._struck(key, n, rival) if n in targets else rival for n, rival in rivals)
        return outlook._replace(rivals=tuple(struck))

    def _struck(self, key: str, number: int, rival: Rival) -> Rival:
        reading, stock, pot, threat = rival
        turns = self._seat.turns_of(number)
        if key in TAXES:
            stock, pot = self._taxed(stock, pot, TAXES[key])
        elif key == "embezzlement":
            pot = max(pot - 1, 0)
        elif key == "embargo":
            reading = reading._replace(draws=max(min(reading.draws, turns - 1), 0))
        elif key == "exhaustion":
            reading = Reading((), (0, 0), turns)
        else:
            reading = Reading((), self._seat.hand, turns)
        return Rival(reading._replace(draws=min(reading.draws, stock)), stock, pot, threat)

    def _exchanging(self, outlook: Outlook, target: int) -> float:
        reading = outlook.rivals[self._seat.rivals.index(target)].reading
        hands = likely_hands(reading._replace(draws=0), outlook.odds)
        spent = outlook._replace(can_exchange=False)
        plan = plan_for(self._striking(EXCHANGE, spent, [target]))
        purse, later, deck = self._moves.purse, self._later, outlook.odds.deck
        standing, sides = self._moves.standing(plan, purse, later), SIDES if purse.stock else ()

        def value(hand: Values) -> float:
            draws = [plan.drawing(hand, side, deck, purse.paying(), later) for side in sides]
            return max([standing(hand), *draws])

        return sum(chance * value(hand) for hand, chance in hands.items())

    def _priming(self, outlook: Outlook) -> float:
        """Prime Sabacc helps only a pair, and only if one of two dice shows its number."""
        number, purse = min(self._seat.hand), self._moves.purse
        if number > 6 or not outlook.odds.paired(self._seat.hand):
            return 0
        primed = outlook._replace(odds=self._moves.under(f"prime:{number}").odds)
        return (11 * self._best(primed, purse) + 25 * self._best(outlook, purse)) / 36

    def _with_immunity(self, outlook: Outlook) -> Outlook:
        rivals = []
        for number, rival in zip(self._seat.rivals, outlook.rivals, strict=True):
            put_off = _IMMUNITY * self._seat.turns_of(number) / TURNS
            rivals.append(rival._replace(threat=(rival.threat + outlook.tariff) * (1 - put_off)))
        return outlook._replace(rivals=tuple(rivals), audit=0, spoiler=0, tariff=0)
