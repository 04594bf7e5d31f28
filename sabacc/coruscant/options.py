from sabacc.betting.options import BettingOptions, ante_field


class CoruscantOptions(BettingOptions):
    UNNAMED = BettingOptions.UNNAMED | dict(ante=2)

    ante: int = ante_field(2)
