"""Every way in which the server says no. The codes are public; the sentences may change."""

from enum import StrEnum


class Refusal(StrEnum):
    NOT_SEATED = "not-seated"
    WAITING_FOR_OPPONENT = "waiting-for-opponent"
    GAME_OVER = "game-over"
    STALE_REVISION = "stale-revision"
    NOT_YOUR_TURN = "not-your-turn"
    BAD_CELL = "bad-cell"
    CPU_ONLY = "cpu-only"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOT_FOUND = "not-found"
    EXPIRED = "expired"
    ROOM_FULL = "room-full"
    NO_SPECTATORS = "no-spectators"
    SIGN_IN_REQUIRED = "sign-in-required"
    WRONG_PASSWORD = "wrong-password"
    NAME_TAKEN = "name-taken"
    WRONG_KEY = "wrong-key"
    ENTRIES_CLOSED = "entries-closed"
    TOURNAMENT_FULL = "tournament-full"
    TOO_FEW_ENTRANTS = "too-few-entrants"
    WRONG_TIME = "wrong-time"
    CAPACITY = "capacity"
    RATE_LIMITED = "rate-limited"
    UNAVAILABLE = "unavailable"
    BAD_MESSAGE = "bad-message"
    BAD_REQUEST = "bad-request"
    BAD_METHOD = "bad-method"
    TOO_LARGE = "too-large"
    TOO_SLOW = "too-slow"
    FOREIGN_ORIGIN = "foreign-origin"


_SENTENCES = {
    Refusal.NOT_SEATED: "You have no seat in this game.",
    Refusal.WAITING_FOR_OPPONENT: "Your opponent is not here yet.",
    Refusal.GAME_OVER: "This round is over.",
    Refusal.STALE_REVISION: "The board has changed since you saw it.",
    Refusal.NOT_YOUR_TURN: "It is not your turn.",
    Refusal.BAD_CELL: "That cell cannot be played.",
    Refusal.CPU_ONLY: "Hints and undo are for games against the CPU.",
    Refusal.NOTHING_TO_UNDO: "You have not moved in this round.",
    Refusal.NOT_FOUND: "No game or seat matches that link.",
    Refusal.EXPIRED: "This game has expired, or its invite was cancelled.",
    Refusal.ROOM_FULL: "Both seats in this game are taken.",
    Refusal.NO_SPECTATORS: "This game is closed to spectators.",
    Refusal.SIGN_IN_REQUIRED: "Sign in first.",
    Refusal.WRONG_PASSWORD: "That name and password do not match.",
    Refusal.NAME_TAKEN: "That name belongs to an account. Choose another.",
    Refusal.ENTRIES_CLOSED: "This tournament has started, and takes no more entries.",
    Refusal.TOO_FEW_ENTRANTS: "A tournament needs at least two entrants.",
    Refusal.CAPACITY: "This server holds as many games as it may. Try again later.",
    Refusal.RATE_LIMITED: "That was too much at once. Wait a moment and try again.",
    Refusal.UNAVAILABLE: "The server cannot do that just now. Try again.",
    Refusal.BAD_METHOD: "This route does not take that method.",
    Refusal.FOREIGN_ORIGIN: "This request came from a page on another site.",
}


class Refused(Exception):  # noqa: N818 (an answer, not a fault)
    """Carries a refusal out to the socket or route that asked."""

    def __init__(self, code: Refusal, message: str | None = None, field: str | None = None) -> None:
        self.code = code
        self.field = field
        self.message = message or _SENTENCES[code]
        super().__init__(self.message)
