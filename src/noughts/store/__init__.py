"""The truth about every game: its schema, its queries, and the database that runs them."""
