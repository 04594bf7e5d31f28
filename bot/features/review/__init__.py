"""After a match alone: where the hard droid would have done otherwise."""
