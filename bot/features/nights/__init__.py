"""Game nights, which seat and score their guests for an evening."""
