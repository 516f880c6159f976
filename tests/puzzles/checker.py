"""Proves a puzzle's solution. It shares nothing with the generator or the CPU but the rules."""

from collections.abc import Mapping
from functools import cache

from noughts.rules import EMPTY, Board, Mark, Position, Rules


class WrongPuzzleError(Exception):
    """Raised with the first claim of a puzzle that is false."""


def check(puzzle) -> None:
    """Prove that the position is legal and won in exactly `win_in`, by exactly these moves."""
    rules = Board(puzzle.variant).rules
    position = rules.start
    for cell in puzzle.moves:
        position = _play(rules, position, cell)
    _require(not position.outcome, "the round is over", position)
    search = (WindowSearch if puzzle.variant == "gomoku" else FullSearch)(rules, position.turn)
    _require(not search.wins(position, puzzle.win_in - 1), "there is a faster win", position)
    _check_solution(search, position, puzzle.solution, puzzle.win_in)


def _check_solution(search: "FullSearch", position: Position, solution: Mapping, moves: int):
    rules = search.rules
    winning = {c for c in rules.legal(position) if search.wins(rules.play(position, c), moves - 1)}
    _require(winning, "there is no win that fast", position)
    _require(winning <= solution.keys(), "a winning move is missing", position)
    _require(winning >= solution.keys(), "a listed move does not win in time", position)
    for cell, step in solution.items():
        after = rules.play(position, cell)
        if step.reply is not None:
            after = _play(rules, after, step.reply)
        if moves == 1:
            _require(after.outcome and not step.then, "the last step does not end the round", after)
        else:
            # No reply lasts longer, since the move wins in time against all of them.
            _require(step.reply is not None, "a reply is missing", after)
            _require(not search.wins(after, moves - 2), "the defence is not the longest", after)
            _check_solution(search, after, step.then, moves - 1)


def _play(rules: Rules, position: Position, cell: int) -> Position:
    _require(rules.allows(position, cell), f"{cell} is illegal", position)
    return rules.play(position, cell)


def _require(claim: object, otherwise: str, position: Position) -> None:
    if not claim:
        raise WrongPuzzleError(f"After {position.moves}, {otherwise}.")


class FullSearch:
    """Tries every legal move of both sides."""

    def __init__(self, rules: Rules, solver: Mark) -> None:
        self.rules, self.solver = rules, solver

    def wins(self, position: Position, moves: int) -> bool:
        """Whether the solver can force a win with at most so many more moves."""
        if position.outcome:
            return position.outcome.winner == self.solver
        ours = position.turn == self.solver
        if ours and not moves:
            return False
        after = (self.rules.play(position, cell) for cell in self.rules.legal(position))
        if ours:
            return any(self.wins(each, moves - 1) for each in after)
        return all(self.wins(each, moves) for each in after)


Gaps = frozenset[frozenset[int]]
"""For each window that a side could still fill in time, its empty cells."""


class WindowSearch(FullSearch):
    """The same answers for gomoku, where there are too many moves to try them all.

    A *window* is five cells in a row, and a side wins exactly when it fills one. Three facts
    prune the search, and none is about threes, fours or any other shape.

    1. A window matters to a side only if it holds no opposing mark, and has no more empty cells
       than that side has moves before the solver's last. So a position is those windows' gaps.
    2. A move in no window that matters changes none of them: it is the same as a pass.
    3. An extra mark never harms its owner, since six in a row wins too. So a pass is never better
       than a move. The solver need not try it, and if the defender survives it, any move will do.

    The board must have room for all of the moves, which `wins` asserts.
    """

    def __init__(self, rules: Rules, solver: Mark) -> None:
        super().__init__(rules, solver)
        self._attack, self._defend = cache(self._attack), cache(self._defend)

    def wins(self, position: Position, moves: int) -> bool:
        assert position.board.count(EMPTY) > 2 * moves
        if position.outcome:
            return position.outcome.winner == self.solver
        ours = self._gaps(position, self.solver, moves)
        defender = "O" if self.solver == "X" else "X"
        if position.turn == self.solver:
            return self._attack(ours, self._gaps(position, defender, moves - 1), moves)
        return self._defend(ours, self._gaps(position, defender, moves), moves)

    def _attack(self, ours: Gaps, theirs: Gaps, moves: int) -> bool:
        """The solver is to move, so the defender has one move fewer."""
        if any(len(gap) == 1 for gap in ours):
            return True
        return bool(ours) and any(
            self._defend(_filled(ours, cell, moves - 1), _blocked(theirs, cell), moves - 1)
            for cell in _cells(ours, theirs)
        )

    def _defend(self, ours: Gaps, theirs: Gaps, moves: int) -> bool:
        """The defender is to move, so both sides have as many moves."""
        if not ours or any(len(gap) == 1 for gap in theirs):
            return False
        return all(
            self._attack(_blocked(ours, cell), _filled(theirs, cell, moves - 1), moves)
            for cell in (None, *_cells(ours, theirs))  # None is the pass.
        )

    def _gaps(self, position: Position, mark: Mark, moves: int) -> Gaps:
        line, gaps = self.rules.line, set()
        for track in self.rules.tracks:
            marks = position.board[track.start : track.stop : track.step]
            if marks.count(mark) < line - moves:
                continue
            for start in range(len(track) - line + 1):
                window = marks[start : start + line]
                if line - window.count(mark) == window.count(EMPTY) <= moves:
                    gaps.add(frozenset(filter(position.is_empty, track[start : start + line])))
        return frozenset(gaps)


def _cells(ours: Gaps, theirs: Gaps) -> dict[int, None]:
    """The cells that matter, those of the fullest windows first."""
    return dict.fromkeys(cell for gap in sorted(ours | theirs, key=len) for cell in gap)


def _filled(gaps: Gaps, cell: int | None, moves_left: int) -> Gaps:
    after = (gap - {cell} if cell in gap else gap for gap in gaps)
    return frozenset(gap for gap in after if len(gap) <= moves_left)


def _blocked(gaps: Gaps, cell: int | None) -> Gaps:
    return frozenset(gap for gap in gaps if cell not in gap)
