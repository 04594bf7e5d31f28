"""Ordinary tables, which anyone can open in a channel."""
