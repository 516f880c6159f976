"""Playing alone: rounds on one device, puzzles, and progress against the CPU."""
