"""A tournament's results as CSV."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, datetime

from noughts.game.state import MatchEndReason
from noughts.protocol.history import Round
from noughts.protocol.tournaments import CsvQuery, StandingRow, TournamentMatch, TournamentOverview
from noughts.tournament.formats.interface import TieBreak
from noughts.tournament.standings import Unplaced

_BOM = codecs.BOM_UTF8
"""Without it, Excel reads a file in the system's legacy encoding."""
_SEPARATORS = {"comma": ",", "semicolon": ";"}

# Where a cell may begin with what a spreadsheet takes for a formula, in ASCII or at full width.
# A spreadsheet that expects the other separator begins a new cell there, whatever the quotes.
_FORMULA = r'(?:^|(?<={}))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])'
_FORMULAS = {",": re.compile(_FORMULA.format(";")), ";": re.compile(_FORMULA.format("[,;]"))}
# Names like 007, 3-1 and 1e5, which would come out as another number or a date.
_MISREAD = re.compile(r"0\d+|\d+(?:[-/:.,eE]\d+)+")

_TIE_BREAKS: dict[TieBreak | None, str] = {
    None: "",
    "head-to-head": "Matches between those level on points",
    "opponents": "Strength of the opponents beaten",
    "wins": "More matches won",
    "rounds": "Rounds won less rounds lost",
    "forfeits": "Fewer matches forfeited",
    "pace": "Lower average time for a move",
    "still-in": "Still being in the tournament",
    "has-won": "A match won ranks above a bye",
}
_UNPLACED: dict[Unplaced, str] = {
    "never-came": "Never came to a match.",
    "removed": "Unplaced.",
    "left-early": "Left before half of their matches. None of them counts.",
}
_DEPARTURES = {"withdrew": "Withdrew.", "removed": "Removed by the organiser."}
_REASONS: dict[MatchEndReason, str] = {
    "score": "Won on rounds.",
    "pace": "Level on rounds. The quicker player won.",
    "lot": "Level on rounds and on pace. A lot decided.",
    "no-show": "The loser did not come in time.",
    "no-shows": "Both players were away.",
    "left": "The loser left the match.",
    "awarded": "Awarded by the organiser.",
    "removed": "A player withdrew or was removed.",
    "stopped": "The tournament was ended first.",
}


def results(overview: TournamentOverview, query: CsvQuery) -> bytes:
    """The standings, best first."""
    heading = "Rank", "Name", "Points", "Won", "Drawn", "Lost", "Removed", "Tie-break", "Note"
    rows = [_result_row(row, is_bot=row.name in overview.bots) for row in overview.standings]
    return _BOM + _lines([heading, *rows], query)


async def matches(
    pages: AsyncIterator[list[TournamentMatch]], query: CsvQuery
) -> AsyncIterator[bytes]:
    """The finished matches. The score has two columns, or a spreadsheet reads 2-1 as a date."""
    heading = "Stage", "Player 1", "Player 2", "Rounds won by 1", "Rounds won by 2", "Winner", "How"
    yield _BOM + _lines([(*heading, "Note")], query)
    async for page in pages:
        yield _lines([_match_row(match, match.reason) for match in page if match.reason], query)


async def moves(
    pages: AsyncIterator[list[Round]], base_url: str, query: CsvQuery
) -> AsyncIterator[bytes]:
    """A line for each round, with its moves and the link to its replay."""
    yield _BOM + _lines([("Ended (UTC)", "X", "O", "Winner", "How", "Moves", "Replay")], query)
    async for page in pages:
        yield _lines([(*_round_row(one), f"{base_url}/replay/{one.id}") for one in page], query)


def _round_row(played: Round) -> Sequence[object]:
    ended = datetime.fromtimestamp(played.ended_at, UTC).strftime("%Y-%m-%d %H:%M:%S")
    squares = (divmod(cell, played.columns) for cell in played.moves)
    cells = " ".join(f"r{row + 1}c{column + 1}" for row, column in squares)
    x, o = (played.players["X"].name or "", played.players["O"].name or "")
    return ended, x, o, played.winner, played.reason, cells


def _result_row(row: StandingRow, *, is_bot: bool) -> Sequence[object]:
    notes = ["A bot."] if is_bot else []
    if row.departure:
        notes.append(_DEPARTURES[row.departure])
    if row.unplaced:
        notes.append(_UNPLACED[row.unplaced])
    record = row.rank, row.name, row.points, row.won, row.drawn, row.lost
    return *record, "yes" if row.removed else "", _TIE_BREAKS[row.tie_break], " ".join(notes)


def _match_row(match: TournamentMatch, reason: MatchEndReason) -> Sequence[object]:
    winner = "" if match.winner is None else match.players[match.winner]
    notes = ["Drawn." if reason == "score" and match.winner is None else _REASONS[reason]]
    if match.annulled:
        notes.append("It counts for nobody because a player left early.")
    return match.stage, *match.players, *match.score, winner, reason, " ".join(notes)


def _lines(rows: Iterable[Sequence[object]], query: CsvQuery) -> bytes:
    text, separator = io.StringIO(), _SEPARATORS[query.separator]
    cells = ([_as_text(cell, separator) for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(cells)
    return text.getvalue().encode()


def _as_text(cell: object, separator: str) -> str:
    """A cell, with an apostrophe wherever a spreadsheet would run or convert it."""
    text = str(cell)
    return f"'{text}" if _MISREAD.fullmatch(text) else _FORMULAS[separator].sub("'", text)
