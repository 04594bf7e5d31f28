"""The end of a round: what comes back, what is lost, what is taxed and who is out."""

from dataclasses import replace

from sabacc.game import Result, places
from sabacc.kessel import hands
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import KesselState, Player
from sabacc.ranking import Score, tiers
from sabacc.view import Event, Shown
from sabacc.words import count, listed, who

_LEFT = (hands.NO_PAIR + 1,)  # below every hand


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

    details = []
    if len(winners) > 1:
        details.append("Equal hands share the round.")
    else:
        details.append(f"Decided by {scores[winners[0]].edge_over(scores[order[1][0]])}.")
    spared = [] if any(players[seat].stock for seat in scores) else winners
    if len(spared) > 1:
        details.append("Nobody has a chip left, so the winners get 1 each and play on.")
        for seat in spared:
            players[seat].stock = 1
    for seat, score in scores.items():
        if not players[seat].stock and seat not in spared:
            players[seat].out_in, players[seat].out_with = state.round, score.key
            details.append(f"{who(seat)} has no chips left and is out.")
    dismiss_leavers(state)

    shown = []
    for seat in (seat for tier in order for seat in tier):
        hold = players[seat].hold
        rolled = [str(die) for die in hold.rolled if die]
        worth = hands.worth(hold.values, state.effects)
        worth += f", picking {listed(rolled)}" if rolled else ""
        outcome = f"{outcomes[seat]} → {count(players[seat].stock, 'chip')}"
        merit = hands.score(hold.values, replace(state.effects, cooked=False)).key
        shown.append(Shown(seat, tuple(hold.cards), worth, outcome, seat in winners, merit))
    best = hands.worth(players[winners[0]].hold.values, state.effects)
    wins = "wins" if len(winners) == 1 else "win"
    return Event(
        "showdown",
        f"{listed(map(who, winners))} {wins} round {state.round} with {best}.",
        title=f"Showdown · Round {state.round}",
        details=(*details, *state.effects.lines()),
        hands=tuple(shown),
    )


def _pay(player: Player, score: Score, won: bool, options: KesselOptions) -> str:
    pot, player.hold.pot = player.hold.pot, 0
    back, tax = (pot, 0) if won else charges(score, pot, options)
    tax = min(tax, player.stock)
    player.stock += back - tax
    return f"{back} back, {pot - back} lost, {tax} taxed"


def dismiss_leavers(state: KesselState) -> None:
    for seat in state.live():
        player = state.players[seat]
        if player.left:
            player.out_in, player.out_with = state.round, _LEFT
            player.stock = player.hold.pot = 0


def standings(state: KesselState) -> Result:
    keys, notes = [], []
    for player in state.players:
        if player.out_in is None:
            chips = player.stock + player.hold.pot
            keys.append((0, -chips, *player.out_with))
            notes.append(count(chips, "chip"))
        else:
            keys.append((1, -player.out_in, *player.out_with))
            notes.append("left" if player.left else f"out in round {player.out_in}")
    return Result(places(keys), tuple(notes))
