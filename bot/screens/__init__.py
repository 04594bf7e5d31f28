"""Messages as plain data, and the pieces that they are made of. No I/O."""
