"""The running server: games in memory, the clients who attend them, and the passing of time."""
