"""The `state` that `choose` is given, and how it is described to the author."""

from noughts.bot import Json


def state_of(snapshot: Json) -> Json:
    """A snapshot with `legal` always a list, and without the message's type or the seat's key."""
    state = {field: value for field, value in snapshot.items() if field not in ("type", "key")}
    if state["legal"] is None:
        state["legal"] = [cell for cell, mark in enumerate(state["board"]) if mark is None]
    return state


def name_move(state: Json) -> str:
    """Which move is to be made, as in "move 3 of round 1"."""
    return f"move {state['moveCount'] + 1} of round {state['round']}"


def draw_board(state: Json) -> str:
    """The board as text, with each playable cell shown as its number."""
    board, columns, legal = state["board"], state["columns"], set(state["legal"])
    width = len(str(len(board) - 1)) + 2
    cells = [
        (mark or (str(cell) if cell in legal else ".")).rjust(width)
        for cell, mark in enumerate(board)
    ]
    rows = ["".join(cells[first : first + columns]) for first in range(0, len(cells), columns)]
    heading = f"The board, with you as {state['you']}. The numbers are the cells that you may play:"
    return "\n".join([heading, *rows])


def why_illegal(state: Json, cell: int) -> str:
    """What is wrong with a cell that is not in `legal`."""
    board = state["board"]
    if not 0 <= cell < len(board):
        return f"the cells are numbered from 0 to {len(board) - 1}"
    if board[cell]:
        return f"that cell already holds an {board[cell]}"
    return 'that cell is not in state["legal"]'
