"""The operator's control of a server: who and what it admits, and what its log tells them."""
