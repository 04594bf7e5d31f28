"""Closing a season, by hand or by itself."""
