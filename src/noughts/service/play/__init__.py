"""Games in memory: the one path that every command takes, and who is told of it."""
