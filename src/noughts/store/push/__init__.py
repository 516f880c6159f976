"""Queries about Web Push: the server's key, subscriptions, and the queue of notices."""
