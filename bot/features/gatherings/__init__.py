"""What every event of several tables shares. A feature registers its own session class."""
