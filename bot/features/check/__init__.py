"""`/sabacc-admin check`: tests what only a live server can show."""
