"""What each option is in a save that does not name it. Defaults may change; these may not.

A new option gets the value here under which older games go on as they did.
"""

from sabacc.saves.format import Record

_BETTING: Record = dict(betting=True, credits=100, ante=1, small_blind=0, big_blind=0)
_BETTING |= dict(max_raises=3, hands=None, deals_each=1, rise_every=0, open_table=False)
_KESSEL = dict(preset="tabletop", chips=4, losing_pair="refund-one", early_end=False)
_KESSEL |= dict(tokens="choose", token_tax="destroyed", general_tariff="opponents", max_rounds=None)
_SPIKE = dict(preset="han-solo", deck="sabacc", ranking="closest", positive_wins=True)
_SPIKE |= dict(prime_sabacc=False, first_actor="dealer", bet_after_dice=False)
_SPIKE |= dict(cards_first=False, discard_first=False, junk=False)
_TRADITIONAL = dict(positive_wins=True, fairy_empress=False, first_call_round=1, bomb_percent=100)

_BY_VARIANT: dict[str, Record] = {
    "spike": {**_BETTING, **_SPIKE, "sabacc_ante": 0, "gain_fee": 0, "swap_fee": 0},
    "kessel": {**_KESSEL, "tokens": "random", "token_pool": "all", "sylop_six": True},
    "kessel-d6": _KESSEL,
    "kessel-d8": _KESSEL,
    "coruscant-shift": {**_BETTING, "ante": 2},
    "traditional": {**_BETTING, **_TRADITIONAL, "sabacc_ante": 1},
}
_BY_PRESET: dict[str, Record] = {
    "galaxys-edge": dict(ante=2, sabacc_ante=1, ranking="named", first_actor="left")
    | dict(cards_first=True, discard_first=True, junk=True),
    "outlaws": dict(
        chips=6, losing_pair="tax-one", early_end=True, tokens="choose", sylop_six=False
    ),
}


def completed(variant: str, named: Record) -> Record:
    return _BY_VARIANT[variant] | _BY_PRESET.get(named.get("preset", ""), {}) | named
