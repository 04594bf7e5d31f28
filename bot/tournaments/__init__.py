"""A tournament from sign-up to podium. Its tables are ordinary tables. No Discord."""
