"""The running server: games in memory, their clients, and the passing of time."""
