"""What a table and its hands look like."""
