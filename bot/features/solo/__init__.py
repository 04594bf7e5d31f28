"""One player against droids, in a DM."""
