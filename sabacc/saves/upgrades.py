"""From each format of a saved game to the next. They use no rules, since those may change."""

from sabacc.saves.format import Record


def _name_the_steps(save: Record) -> None:
    """Format 1 counted the steps of a hand, and did not note what each seat had done in it."""
    state, options = save["state"], save["options"]
    state["turns"] = {"last": {}, "drew": {}, "bettor": None}
    if save["variant"] == "coruscant-shift":
        rounds = [["cards", "betting"], ["shift", "betting", "cards"]]
    elif save["variant"] == "traditional":
        rounds = [["betting", "cards", "dice", "calls"]] * 10
    elif save["variant"] != "spike":
        return
    elif options["preset"] == "han-solo":
        rounds = [["betting", "cards", "dice"]] * 3
    elif options["bet_after_dice"]:
        rounds = [["cards", "dice", "betting"]] * 3
    else:
        rounds = [["cards", "betting", "dice"]] * 3
    steps = [(number, step) for number, names in enumerate(rounds, 1) for step in names]
    by_count = dict(enumerate([(0, "deal"), *steps, (len(rounds), "showdown")]))
    state["round"], state["step"] = by_count[state["step"]]


def _note_blinds_and_outs(save: Record) -> None:
    """Format 1 found the blinds from the dealer, and did not note when a player went out."""
    state, options = save["state"], save["options"]
    if "dealer" not in state:
        return
    players, dealer = state["players"], state["dealer"]
    for player in players:
        player["out_in"] = 0
    small = big = None
    if options["betting"] and options["big_blind"]:
        dealt_in = [seat for seat, player in enumerate(players) if player["dealt_in_with"]]
        seats = sorted(dealt_in, key=lambda seat: (seat <= dealer, seat))
        small, big = (seats[1], seats[0]) if len(seats) == 2 else (seats[0], seats[1])
    state["small_seat"], state["big_seat"] = small, big


def _note_tells_and_tokens(save: Record) -> None:
    """Format 1 of Kessel did not note how each hand had been played, or which tokens."""
    if "starter" in save["state"]:
        for player in save["state"]["players"]:
            player["played"], player["hold"]["tells"] = [], []


def _from_format_1(save: Record) -> None:
    _name_the_steps(save)
    _note_blinds_and_outs(save)
    save["state"]["purses"] = []
    _note_tells_and_tokens(save)


def _from_format_2(save: Record) -> None:
    """It kept a result's notes as words, which are still shown, and only Kessel had orders."""
    state = save["state"]
    if result := state["result"]:
        result["told"], result["standings"] = result.pop("notes"), []
    state.update(last_deal=False, until_knock_out=False, duplicate=False)
    holds = [player["hold"] for player in state["players"] if "hold" in player]
    state["orders"] = {str(n): ["stand"] for n, h in enumerate(holds) if h.pop("standing_order")}


UPGRADES = [_from_format_1, _from_format_2]
