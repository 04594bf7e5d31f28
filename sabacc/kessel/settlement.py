"""The end of a round: what comes back, what is lost, what is taxed and who is out."""

from dataclasses import replace

from sabacc.events import Chips, Event, Shown
from sabacc.game import Result, places
from sabacc.kessel import hands
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import KesselState, Player
from sabacc.ranking import Score, tiers
from sabacc.standing import Standing

_LEFT = (4,)  # below every hand's key


def charges(score: Score, pot: int, options: KesselOptions) -> tuple[int, int]:
    """For a hand that did not win: how much of its pot comes back, and its tax."""
    if score.key[0] == hands.NO_PAIR:
        return 0, score.key[1]
    return (min(pot, 1), 0) if options.losing_pair == "refund-one" else (0, 1)


def settle(state: KesselState, options: KesselOptions) -> Event:
    players = state.players
    scores = {s: hands.score(players[s].hold.values, state.effects) for s in state.staying()}
    order = tiers(scores)
    winners = order[0]
    outcomes = {
        seat: _pay(players[seat], scores[seat], seat in winners, options) for seat in scores
    }

    best = scores[winners[0]]
    why = "tie" if len(winners) > 1 else best.edge_over(scores[order[1][0]])
    parts = [Event("decided", how=why)]
    spared = [] if any(players[seat].stock for seat in scores) else winners
    if len(spared) > 1:
        parts.append(Event("spared", seats=tuple(spared)))
        for seat in spared:
            players[seat].stock = 1
    for seat, score in scores.items():
        if not players[seat].stock and seat not in spared:
            players[seat].out_in, players[seat].out_with = state.round, score.key
            parts.append(Event("out", seat))
    dismiss_leavers(state)

    shown = []
    # Merits compare across rounds, so they ignore Cook the Books.
    uncooked = replace(state.effects, cooked=False) if state.effects.cooked else state.effects
    for tier in order:
        for seat in tier:
            hold, won, level = players[seat].hold, seat in winners, seat != tier[0]
            cards, picked = tuple(hold.cards), tuple(filter(None, hold.rolled))
            worth, merit = scores[seat].worth, hands.score(hold.values, uncooked).key
            chips = Chips(*outcomes[seat], players[seat].stock)
            shown.append(
                Shown(seat, cards, worth, won, merit, chips=chips, picked=picked, level=level)
            )
    parts += state.effects.in_force()
    return Event(
        "showdown", seats=tuple(winners), worth=best.worth, hands=tuple(shown), parts=tuple(parts)
    )


def _pay(player: Player, score: Score, won: bool, options: KesselOptions) -> tuple[int, int, int]:
    pot, player.hold.pot = player.hold.pot, 0
    back, tax = (pot, 0) if won else charges(score, pot, options)
    tax = min(tax, player.stock)
    player.stock += back - tax
    return back, pot - back, tax


def dismiss_leavers(state: KesselState) -> None:
    for seat in state.live():
        player = state.players[seat]
        if player.left:
            player.out_in, player.out_with = state.round, _LEFT
            player.stock = player.hold.pot = 0


def standings(state: KesselState) -> Result:
    keys, found = [], []
    unequal = len(set(state.purses)) > 1
    for seat, player in enumerate(state.players):
        if player.out_in is None:
            chips = player.stock + player.hold.pot
            net = chips - state.purse(seat, 0)  # A bigger purse is no head start.
            keys.append((0, -net, *player.out_with))
            found.append(Standing("in", "chip", chips, net if unequal else None))
        else:
            keys.append((1, -player.out_in, *player.out_with))
            found.append(
                Standing("left" if player.left else "out in round", "chip", out_in=player.out_in)
            )
    return Result(places(keys), tuple(found))
