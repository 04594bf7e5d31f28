"""A table's life from lobby to standings. Nothing here knows about Discord."""
