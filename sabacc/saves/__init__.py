"""Games and events as versioned JSON, with the upgrades from older formats."""
