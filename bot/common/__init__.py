"""Small things that every layer needs: refusals, people's names and time zones."""
