"""The promises, by subject. Each module's `check` yields a kind and a detail for each breach."""
