"""What one client said and heard in one game, and the picture that it drew from that."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass
class Transcript:
    """It runs on from one socket to the next, as a browser's memory does."""

    token: str
    heard: list[dict] = field(default_factory=list)
    sent: list[dict] = field(default_factory=list)


class Picture(NamedTuple):
    """The game as a client would show it."""

    status: str = "unknown"
    you: str | None = None
    round: int = 0
    revision: int = -1
    board: str = ""
    turn: str | None = None
    legal: list[int] | None = None
    result: tuple[str, str, str] | None = None
    """The round's id, the winner and the reason."""

    def after(self, message):
        match message:
            case {"board": cells, "status": status}:
                told = message["roundId"], message["result"], message["reason"]
                return Picture(
                    **{name: message[name] for name in ("you", "round", "revision", "turn")},
                    status=status,
                    board="".join(mark or "." for mark in cells),
                    legal=message["legal"],
                    result=told if status == "ended" else None,
                )
            case {"type": "move", "cell": cell, "mark": mark}:
                board = _with(self.board, cell, mark)
                if (vanished := (message.get("extras") or {}).get("vanished")) is not None:
                    board = _with(board, vanished, ".")
                told = {name: message[name] for name in ("revision", "turn", "legal")}
                return self._replace(board=board, **told)
            case {"type": "end", "roundId": round_id, "winner": winner, "reason": reason}:
                return self._replace(status="ended", result=(round_id, winner, reason))
            case {"type": "error", "code": "expired"}:
                return self._replace(status="closed")
        return self

    @property
    def playable(self):
        empty = [cell for cell, mark in enumerate(self.board) if mark == "."]
        return empty if self.legal is None else self.legal


def _with(board, cell, mark):
    return board[:cell] + mark + board[cell + 1 :]
