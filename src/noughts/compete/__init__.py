"""Ratings, pairings and tournaments, as pure functions."""
