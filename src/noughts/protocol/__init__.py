"""The types of all messages, requests and replies, and the functions that fill them."""
