"""Accounts, guests' names, passwords and sign-ins."""
