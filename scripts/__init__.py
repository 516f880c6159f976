"""Programs that generate files in the repository."""
