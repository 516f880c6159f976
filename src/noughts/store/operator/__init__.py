"""Queries for whoever runs the server: its status, and its players."""
