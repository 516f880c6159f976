"""Running tournaments: changing them, and reading them."""
