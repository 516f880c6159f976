"""Web Push: taking browsers' subscriptions, and sending them the notices that games queue."""
