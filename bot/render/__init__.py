"""Views and events as words and buttons. No I/O."""
