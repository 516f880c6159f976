"""A tournament's results as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from noughts.protocol.tournaments import TournamentOverview

# Where a cell may begin with what a spreadsheet takes for a formula, in ASCII or at full width.
# In much of Europe a semicolon begins a new cell, whatever quotes are around it.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')
# Names like 007, 3-1 and 1e5, which would come out as another number or a date.
_MISREAD = re.compile(r"0\d+|\d+(?:[-/:.,eE]\d+)+")


def results(overview: TournamentOverview) -> bytes:
    """The standings, best first."""
    heading = "Rank", "Name", "Points", "Won", "Drawn", "Lost", "Removed"
    rows = [
        (one.rank, one.name, one.points, one.won, one.drawn, one.lost, "yes" if one.removed else "")
        for one in overview.standings
    ]
    return _sheet([heading, *rows])


def matches(overview: TournamentOverview) -> bytes:
    """The finished matches. The score has two columns, or a spreadsheet reads 2-1 as a date."""
    heading = "Stage", "Player 1", "Player 2", "Rounds won by 1", "Rounds won by 2", "Winner", "How"
    rows = [
        (m.stage, *m.players, *m.score, "" if m.winner is None else m.players[m.winner], m.reason)
        for m in overview.matches
        if m.reason
    ]
    return _sheet([heading, *rows])


def _sheet(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    # Without the byte order mark, Excel reads the file in the system's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> str:
    """A cell, with an apostrophe wherever a spreadsheet would run or convert it."""
    text = str(cell)
    return f"'{text}" if _MISREAD.fullmatch(text) else _FORMULA.sub("'", text)
