"""The slash commands for a table that is already open."""
