"""Real server processes, and clients that speak to them as any outside program would."""
