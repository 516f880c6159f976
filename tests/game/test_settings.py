import pytest

from noughts.game.settings import Settings
from tests.game.samples import invite, paired


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"variant": "custom", "rows": 4, "line": 3}, "columns"),
        ({"variant": "gomoku", "rows": 19}, "rows"),
        ({"variant": "custom", "rows": 4, "columns": 5, "line": 6}, "line"),
    ],
)
def test_only_a_custom_board_has_a_size_and_its_line_must_fit(settings, field):
    with pytest.raises(ValueError, match=f"`{field}`"):
        Settings(**settings)


def test_a_game_starts_on_its_variants_board():
    assert len(invite(variant="custom", rows=3, columns=7, line=7).position.board) == 21


def test_a_quick_match_on_a_big_board_has_a_longer_clock():
    assert paired(variant="gomoku").clocks[0] > paired().clocks[0]
