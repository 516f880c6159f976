"""What one client said and heard in one game, and the picture that it drew from that."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple


@dataclass
class Transcript:
    """It runs on from one connection to the next, as a browser's memory does.

    Each message that was heard has its time added as `at`, and each that was sent its `round`.
    """

    token: str | None
    """None until the client has been let into a game."""
    heard: list[dict] = field(default_factory=list)
    sent: list[dict] = field(default_factory=list)
    banned: bool = False
    """The operator set out to ban this client's account during the game."""

    @property
    def key(self):
        """The key of its seat. A spectator has none."""
        return next((message["key"] for message in self.heard if "key" in message), None)

    def pictures(self):
        """Each message, with the picture before it and the picture after it."""
        picture = Picture()
        for message in self.heard:
            before, picture = picture, picture.after(message)
            yield message, before, picture

    def interruptions(self):
        """Each break in a round that it played: its picture then, and when it left and was back."""
        for (last, _, picture), (message, _, _) in pairwise(self.pictures()):
            if message["type"] == "joined" and picture.you and picture.status == "playing":
                yield picture, last["at"], message["at"]


class Picture(NamedTuple):
    """The game as a client would show it."""

    status: str = "unknown"
    you: str | None = None
    round: int = 0
    revision: int = -1
    move_count: int = 0
    board: str = ""
    turn: str | None = None
    legal: list[int] | None = None
    result: tuple[str, str, str] | None = None
    """The round's id, the winner and the reason. A round that ended without one was void."""
    opponent_online: bool = False
    verdict: tuple[str | None, str] | None = None
    """The winning mark and the reason, once a tournament's match is over."""

    def after(self, message):
        match message:
            case {"board": _}:
                return _from_snapshot(message)
            case {"type": "move", "cell": cell, "mark": mark}:
                board = _with(self.board, cell, mark)
                if (vanished := (message.get("extras") or {}).get("vanished")) is not None:
                    board = _with(board, vanished, ".")
                told = {name: message[name] for name in ("revision", "turn", "legal")}
                return self._replace(board=board, move_count=self.move_count + 1, **told)
            case {"type": "end", "roundId": round_id, "winner": winner, "reason": reason}:
                return self._replace(status="ended", result=(round_id, winner, reason))
            case {"type": "opponent-left"} if self.status == "playing":
                return self._replace(status="ended")
            case {"type": "presence", "mark": mark, "online": online} if mark != self.you:
                return self._replace(opponent_online=online)
            case {"type": "match"}:
                return self._replace(verdict=_verdict(message))
            case {"type": "error", "code": "expired"}:
                return self._replace(status="closed")
        return self

    @property
    def playable(self):
        empty = [cell for cell, mark in enumerate(self.board) if mark == "."]
        return empty if self.legal is None else self.legal

    def is_past(self, number):
        """Whether it shows that the round of this number is over."""
        return (self.round, self.status == "ended") > (number, False)


def _from_snapshot(message):
    opponent = message["players"]["O" if message["you"] == "X" else "X"]
    result = message["roundId"], message["result"], message["reason"]
    return Picture(
        **{name: message[name] for name in ("status", "you", "round", "revision", "turn", "legal")},
        move_count=message["moveCount"],
        board="".join(mark or "." for mark in message["board"]),
        result=result if message["roundId"] else None,
        opponent_online=bool(opponent and opponent["online"]),
        verdict=_verdict(message["match"]),
    )


def _verdict(match):
    return (match["winner"], match["reason"]) if match and match["over"] else None


def _with(board, cell, mark):
    return board[:cell] + mark + board[cell + 1 :]
