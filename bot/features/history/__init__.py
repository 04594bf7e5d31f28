"""Finished matches, told hand by hand."""
