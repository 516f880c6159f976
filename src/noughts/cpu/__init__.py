"""The CPU's engines, which choose moves, and the reviews of finished rounds."""
