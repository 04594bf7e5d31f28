"""`/sabacc forget`."""
