"""The CPU's moves, hints and reviews, which worker processes compute."""
