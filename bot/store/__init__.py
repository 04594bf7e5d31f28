"""The SQLite database: opening it, migrating it, and backing it up."""
