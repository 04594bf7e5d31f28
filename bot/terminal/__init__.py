"""Sabacc in a terminal, with no token."""
