"""Ratings, and pairing by rating, as pure functions."""
