"""`/sabacc help`."""
