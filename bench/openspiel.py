"""OpenSpiel's C++ Monte Carlo tree search, as an opponent and as a second referee."""

from typing import Any

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]

from noughts.rules import Board, Position, Variant
from noughts.rules.ultimate import CELLS, SQUARE_OF

GAMES: dict[Variant, str] = {"ultimate": "ultimate_tic_tac_toe", "gomoku": "gomoku"}
REGION_OF = {cell: region for region, cells in enumerate(CELLS) for cell in cells}
RETURNS = {"X": [1, -1], "O": [-1, 1], "draw": [0, 0]}

# The defaults of OpenSpiel's own MCTS example.
EXPLORATION = 2
ROLLOUTS = 1
MEMORY_MB = 1000


class Mcts:
    """Plays one game, by a count of simulations or, given none, by the clock.

    OpenSpiel splits a free move of ultimate into two actions: the small board, then the square.
    A count of simulations applies to each action, and the clock to the whole move.
    """

    def __init__(self, variant: Variant, seed: int, simulations: int | None, seconds: float):
        game = pyspiel.load_game(GAMES[variant])
        self._variant, self._timed = variant, simulations is None
        self._state = game.new_initial_state()
        self._followed = 0
        self._bot = pyspiel.MCTSBot(
            game,
            pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed),
            uct_c=EXPLORATION,
            max_simulations=simulations or 2**31 - 1,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=seconds if self._timed else -1,
        )

    def choose(self, position: Position) -> int:
        self.follow(position)
        # The root owns the tree, so it needs a name for as long as a child is in use.
        root = self._bot.mcts_search(self._state)
        best = root.best_child()
        if self._variant != "ultimate":
            return int(best.action)
        if not _is_free(self._state):
            return CELLS[SQUARE_OF[position.moves[-1]]][int(best.action)]
        reuse = self._timed and best.children
        squares = best if reuse else self._bot.mcts_search(self._state.child(best.action))
        return CELLS[int(best.action)][int(squares.best_child().action)]

    def follow(self, position: Position) -> None:
        """Catch up with the game, and stop the run unless both referees see it the same way."""
        for cell in position.moves[self._followed :]:
            if self._variant == "ultimate" and _is_free(self._state):
                self._state.apply_action(REGION_OF[cell])
            self._state.apply_action(SQUARE_OF[cell] if self._variant == "ultimate" else cell)
        self._followed = len(position.moves)

        result = RETURNS[position.outcome.winner if position.outcome else "draw"]
        ours = Board(self._variant).rules.legal(position), result
        if ours != (sorted(self._legal(position)), self._state.returns()):
            raise SystemExit(f"OpenSpiel disagrees with the rules after {position.moves}")

    def _legal(self, position: Position) -> list[int]:
        actions: list[int] = self._state.legal_actions()
        if self._variant != "ultimate" or not actions:
            return actions
        if not _is_free(self._state):
            return [CELLS[SQUARE_OF[position.moves[-1]]][square] for square in actions]
        return [
            CELLS[region][int(square)]
            for region in actions
            for square in self._state.child(region).legal_actions()
        ]


def _is_free(state: Any) -> bool:
    """Whether the next action of ultimate picks a small board. Only its name says so."""
    return bool(state.action_to_string(state.legal_actions()[0]).startswith("Choose"))
