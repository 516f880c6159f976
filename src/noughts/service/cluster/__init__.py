"""This server process, and the messages that it exchanges with the other nodes."""
