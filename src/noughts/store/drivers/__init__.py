"""The two implementations of `Database`: how to connect to each, and how each runs a query."""
