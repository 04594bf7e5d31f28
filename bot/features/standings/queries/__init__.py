"""The SQL of the standings."""
