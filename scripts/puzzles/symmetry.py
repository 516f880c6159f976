"""When two positions are the same puzzle."""

import hashlib

from noughts.rules import EMPTY, Board, Position, Variant
from noughts.rules.vanishing import MARKS_KEPT

ID_LENGTH = 8

Feature = tuple[int, int, str]
"""A row, a column, and something that is true of that cell."""


def position_id(variant: Variant, position: Position) -> str:
    """A hash that turning or mirroring the board leaves alone, as does sliding it in gomoku."""
    features, last = _features(variant, position), Board(variant).rules.rows - 1
    images: list[list[Feature]] = []
    for _ in range(4):
        features = [(column, last - row, label) for row, column, label in features]
        images += features, [(column, row, label) for row, column, label in features]
    if variant == "gomoku":
        images = [_in_corner(image) for image in images]
    first = min(sorted(image) for image in images)
    return hashlib.sha256(f"{variant} {first}".encode()).hexdigest()[:ID_LENGTH]


def _features(variant: Variant, position: Position) -> list[Feature]:
    rules = Board(variant).rules
    if variant == "vanishing":
        # A mark's age also says whether it is the mover's, so swapping X and O changes nothing.
        newest_first = reversed(position.moves[-MARKS_KEPT:])
        labels = {cell: str(age) for age, cell in enumerate(newest_first)}
    else:
        labels = {cell: mark for cell, mark in enumerate(position.board) if mark != EMPTY}
        labels |= dict.fromkeys(rules.confined_to(position) or (), "playable")
    return [(*divmod(cell, rules.columns), label) for cell, label in labels.items()]


def _in_corner(features: list[Feature]) -> list[Feature]:
    top, left = min(row for row, _, _ in features), min(column for _, column, _ in features)
    return [(row - top, column - left, label) for row, column, label in features]
