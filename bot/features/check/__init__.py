"""`/sabacc-admin check`: a rehearsal of what only a live server can show."""
