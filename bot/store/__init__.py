"""All SQL. Rows go in and out as plain values and text."""
