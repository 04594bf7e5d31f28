"""Our own cards and dice, drawn by code."""
