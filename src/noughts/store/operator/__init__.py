"""Queries for whoever runs the server: its status, its players, and its passphrase's key."""
