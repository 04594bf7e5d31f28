"""Whoever has been forgotten or unranked keeps their place in a closed result, as a stranger."""

import secrets


def new_id() -> int:
    """Below zero, where no user's is."""
    return -1 - secrets.randbits(62)
