from sabacc.notation import tidy

__all__ = ["tidy"]
