"""Random play against servers that keep failing, and a check of what was heard and stored."""
