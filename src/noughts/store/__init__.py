"""Storage: the schema, the queries, and the two databases that run them."""
