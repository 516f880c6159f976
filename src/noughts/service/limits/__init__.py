"""Bounds on what one address or player may ask for."""
