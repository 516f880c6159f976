"""Ways into a game: invites, named rooms and quick match."""
