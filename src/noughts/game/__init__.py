"""Two seats, a series of rounds, and the referee. Nothing here does I/O or reads a clock."""
