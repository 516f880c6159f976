"""HTTP connections: how many there may be, how slow, and how malformed."""
