"""Giving and taking the champion's role."""
