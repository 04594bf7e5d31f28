"""Each of a table's messages, kept in step with what is saved."""
