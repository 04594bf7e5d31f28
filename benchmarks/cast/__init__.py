"""Whether the droids are lively, and the cast distinct. docs/droids.md gives the method."""
