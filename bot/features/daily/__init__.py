"""The daily deal: the same three hands for everyone, and one try each."""
