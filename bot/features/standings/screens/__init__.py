"""What the standings look like."""
