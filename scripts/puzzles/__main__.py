"""Writes the puzzles' data file: `python -m scripts.puzzles`."""

import click
import msgspec
from tqdm import tqdm

from noughts.puzzles import DATA_FILE, Puzzle
from scripts.puzzles.selection import find, graded
from scripts.puzzles.variants import RECIPES

SHIPPED_SEED = 1


@click.command()
@click.option("--seed", default=SHIPPED_SEED, show_default=True, help="Decides every puzzle.")
def main(seed: int) -> None:
    """Generate the puzzles, and replace the package's data file with them."""
    puzzles: list[Puzzle] = []
    for recipe in RECIPES:
        found = tqdm(find(recipe, seed), recipe.variant, sum(recipe.counts.values()), unit="puzzle")
        puzzles += graded(recipe, list(found))
    DATA_FILE.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))


if __name__ == "__main__":
    main()
