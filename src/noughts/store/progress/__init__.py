"""Queries about what a player has achieved alone: results against the CPU, and puzzles."""
