from collections import Counter
from functools import cache

import pytest

from noughts.rules import CLASSIC, Outcome


def after(*cells):
    position = CLASSIC.start
    for cell in cells:
        position = CLASSIC.play(position, cell)
    return position


def test_walking_the_rules_gives_the_known_counts():
    positions = {CLASSIC.start.board: CLASSIC.start}

    @cache
    def games_from(board):
        position = positions[board]
        if position.outcome:
            return Counter([position.outcome.winner])
        replies = [CLASSIC.play(position, cell) for cell in CLASSIC.legal(position)]
        positions.update({reply.board: reply for reply in replies})
        return sum((games_from(reply.board) for reply in replies), Counter())

    games = games_from(CLASSIC.start.board)
    assert len(positions) == 5_478
    assert games == {"X": 131_184, "O": 77_904, "draw": 46_080}
    assert games.total() == 255_168


@pytest.mark.parametrize(
    ("cells", "outcome"),
    [
        ((0, 3, 1, 4, 2), Outcome("X", "line", (0, 1, 2))),
        ((0, 2, 1, 4, 8, 6), Outcome("O", "line", (2, 4, 6))),
        ((0, 1, 2, 4, 3, 5, 7, 8, 6), Outcome("X", "line", (0, 3, 6))),  # with the last cell
        ((0, 1, 2, 4, 3, 5, 7, 6, 8), Outcome("draw", "full")),
    ],
)
def test_an_outcome_names_the_winner_and_the_line_and_leaves_no_move(cells, outcome):
    assert after(*cells).outcome == outcome
    assert CLASSIC.legal(after(*cells)) == []
