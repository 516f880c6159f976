"""Ratings and pairings, as pure functions."""
