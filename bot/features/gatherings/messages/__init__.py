"""Each of a gathering's messages, kept in step with what is saved."""
