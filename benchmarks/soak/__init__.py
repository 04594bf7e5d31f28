"""Killing the real program again and again, and checking that no harm comes of it."""
