from sabacc.betting.options import BettingOptions, ante_field


class CoruscantOptions(BettingOptions):
    ante: int = ante_field(2)
