"""The long-polling transport, for networks that block WebSockets."""
