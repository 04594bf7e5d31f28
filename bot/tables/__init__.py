"""A table's life from lobby to standings, with its screens, messages, buttons and commands."""
