"""Every way in which the server says no, and the English for each.

A refusal has a `code`, which says what kind it is, and a `cause`, which names its exact sentence.
Both are public, and so are the names of a sentence's values. The English may change.
"""

from enum import Enum, StrEnum, unique


class Code(StrEnum):
    """The kinds of refusal. A program decides what to do next by these."""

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
    PASSPHRASE_REQUIRED = "passphrase-required"
    WRONG_PASSWORD = "wrong-password"
    NAME_TAKEN = "name-taken"
    WRONG_KEY = "wrong-key"
    ENTRIES_CLOSED = "entries-closed"
    TOURNAMENT_FULL = "tournament-full"
    TOO_FEW_ENTRANTS = "too-few-entrants"
    WRONG_TIME = "wrong-time"
    NOT_ALLOWED = "not-allowed"
    CAPACITY = "capacity"
    RATE_LIMITED = "rate-limited"
    UNAVAILABLE = "unavailable"
    BAD_MESSAGE = "bad-message"
    BAD_REQUEST = "bad-request"
    BAD_METHOD = "bad-method"
    TOO_LARGE = "too-large"
    TOO_SLOW = "too-slow"
    FOREIGN_ORIGIN = "foreign-origin"


@unique
class Refusal(Enum):
    """A reason to refuse: its code and its sentence.

    Each name is also the public `cause`, so a released one is never renamed.
    """

    def __init__(self, code: Code, sentence: str) -> None:
        self.code = code
        self.sentence = sentence
        self.cause = self.name.lower().replace("_", "-")

    # Playing
    NOT_SEATED = Code.NOT_SEATED, "You have no seat in this game."
    UNSEATED = Code.NOT_SEATED, "The key with which you took this seat is no longer valid."
    WAITING_FOR_OPPONENT = Code.WAITING_FOR_OPPONENT, "Your opponent is not here yet."
    GAME_OVER = Code.GAME_OVER, "This round is over."
    STALE_REVISION = Code.STALE_REVISION, "The board has changed since you saw it."
    NOT_YOUR_TURN = Code.NOT_YOUR_TURN, "It is not your turn."
    BAD_CELL = Code.BAD_CELL, "That cell cannot be played."
    CPU_ONLY = Code.CPU_ONLY, "Hints and undo are for games against the CPU."
    NOTHING_TO_UNDO = Code.NOTHING_TO_UNDO, "You have not moved in this round."
    NO_DRAW_OFFERS = Code.NOT_ALLOWED, "A draw cannot be agreed with the CPU or in a tournament."
    DRAW_OFFERED_ALREADY = Code.WRONG_TIME, "Make a move before you offer a draw again."
    MATCH_CANNOT_WAIT = Code.NOT_ALLOWED, "A tournament's match cannot wait any longer."

    # Finding a game
    NO_SUCH_GAME = Code.NOT_FOUND, "No game or seat matches that link."
    KEY_SIGNED_OUT = Code.NOT_FOUND, "That key was given to a sign-in that has ended."
    KEY_REPLACED = Code.NOT_FOUND, "The organiser has moved this seat to another device."
    NO_SUCH_ROOM = Code.NOT_FOUND, "There is no room of that name."
    NO_SUCH_ROUND = Code.NOT_FOUND, "There is no such round."
    EXPIRED = Code.EXPIRED, "This game has expired, or its invite was cancelled."
    PLAYER_DELETED = Code.EXPIRED, "This game is closed, because a player's data was deleted."
    ROOM_FULL = Code.ROOM_FULL, "Both seats in this game are taken."
    NO_SPECTATORS = Code.NO_SPECTATORS, "This game is closed to spectators."
    ROOM_NEEDS_ACCOUNT = Code.SIGN_IN_REQUIRED, "Sign in to enter a named room."
    ROOM_IN_PLAY = Code.WRONG_TIME, "A room cannot be closed during a round."
    ROOM_CLOSED = Code.EXPIRED, "One of this room's players has closed it."

    # Practice
    ILLEGAL_MOVE = Code.BAD_REQUEST, "Move {number} cannot be played."
    ROUND_NOT_OVER = Code.BAD_REQUEST, "These moves do not finish a round."
    NO_DEVICE_CPU = Code.BAD_REQUEST, "Only classic and misère have a CPU on the device."
    NOT_CPU_MOVE = Code.BAD_REQUEST, "The CPU does not play move {number} at that level."
    START_ON_OTHER_BOARD = Code.BAD_REQUEST, "That round was played on another board."
    START_AFTER_END = Code.BAD_REQUEST, "That round was over by then."
    NO_SUCH_PUZZLE = Code.NOT_FOUND, "There is no such puzzle."
    NO_PUZZLE_MOVE = Code.BAD_REQUEST, "Give the move to be judged."
    PUZZLE_ENDED = Code.BAD_REQUEST, "Nothing follows move {number}: it is wrong, or it wins."
    NOT_TODAY = Code.BAD_REQUEST, "That date is not today anywhere."
    NOT_DAILY_PUZZLE = Code.BAD_REQUEST, "That is not the puzzle of that date."

    # Challenges
    NO_SUCH_OPPONENT = Code.NOT_FOUND, "That round has no opponent of yours who can be challenged."
    NO_SUCH_CHALLENGE = Code.NOT_FOUND, "There is no such challenge to you."
    CHALLENGE_DECLINED = Code.EXPIRED, "This challenge was declined."
    CHALLENGE_BLOCKED = Code.NOT_ALLOWED, "This player is not taking challenges from you."
    CHALLENGE_SELF = Code.BAD_REQUEST, "You cannot challenge yourself."
    CHALLENGE_WITH_CPU = Code.BAD_REQUEST, "A challenge is played between people."

    # Long polling
    NO_SUCH_CONNECTION = Code.WRONG_KEY, "No open connection has that key. Open a new one."
    MESSAGE_OUT_OF_ORDER = Code.WRONG_TIME, "A message with an earlier number has not arrived."
    MESSAGE_TOO_LARGE = Code.TOO_LARGE, "A message may hold {limit} bytes."
    RECEIVED_TOO_MANY = Code.BAD_REQUEST, "`received` counts more messages than have been sent."

    # Web Push
    PUSH_OFF = Code.NOT_FOUND, "This server does not send notifications."
    PUSH_SERVICE_NOT_ALLOWED = Code.BAD_REQUEST, "This server does not send to that push service."
    BAD_PUSH_ENDPOINT = Code.BAD_REQUEST, "That is not the URL of a push subscription."
    BAD_PUSH_KEYS = Code.BAD_REQUEST, "Those are not the keys of a push subscription."

    # Names and accounts
    SIGN_IN_REQUIRED = Code.SIGN_IN_REQUIRED, "Sign in first."
    SIGN_IN_ENDED = Code.SIGN_IN_REQUIRED, "You have been signed out. Sign in again."
    WRONG_PASSWORD = Code.WRONG_PASSWORD, "That name and password do not match."
    WRONG_OWN_PASSWORD = Code.WRONG_PASSWORD, "That is not your current password."
    NO_SUCH_ACCOUNT = Code.NOT_FOUND, "No account has that name."
    NAME_TAKEN = Code.NAME_TAKEN, "That name is taken. Choose another."
    NAME_IS_FIXED = Code.BAD_REQUEST, "An account's name cannot be changed."
    NAME_EMPTY = Code.BAD_REQUEST, "The name is empty."
    NAME_TOO_LONG = Code.BAD_REQUEST, "The name may have at most {limit} characters."
    NAME_HAS_CONTROLS = Code.BAD_REQUEST, "The name may not hold control characters."
    ROOM_NAME_EMPTY = Code.BAD_MESSAGE, "The room name is empty."
    ROOM_NAME_TOO_LONG = Code.BAD_MESSAGE, "The room name may have at most {limit} characters."
    ROOM_NAME_HAS_CONTROLS = Code.BAD_MESSAGE, "The room name may not hold control characters."
    NOT_A_BOT_ACCOUNT = Code.NOT_ALLOWED, "Only a guest or a bot's account may seek as a bot."
    PASSWORD_TOO_SHORT = Code.BAD_REQUEST, "The password needs at least {limit} characters."
    PASSWORD_TOO_LONG = Code.BAD_REQUEST, "The password may have at most {limit} characters."
    PASSWORD_IS_NAME = Code.BAD_REQUEST, "The password may not be the same as the name."
    PASSWORD_TOO_EASY = Code.BAD_REQUEST, "The password is too easy to guess."

    # The operator's rules
    PASSPHRASE_REQUIRED = Code.PASSPHRASE_REQUIRED, "This server is private. Give its passphrase."
    WRONG_PASSPHRASE = Code.WRONG_PASSWORD, "That is not this server's passphrase."
    SIGN_UPS_CLOSED = (
        Code.NOT_ALLOWED,
        "This server takes no new accounts. You can play as a guest.",
    )
    ACCOUNT_BANNED = Code.NOT_ALLOWED, "This account has been banned from this server."
    NAME_BLOCKED = Code.BAD_REQUEST, "This server does not allow that name."
    ROOM_NAME_BLOCKED = Code.BAD_MESSAGE, "This server does not allow that room name."

    # Tournaments
    NO_SUCH_TOURNAMENT = Code.NOT_FOUND, "No tournament has that code."
    NO_SUCH_ENTRANT = Code.NOT_FOUND, "There is no such entrant."
    NO_SUCH_MATCH = Code.NOT_FOUND, "There is no such match."
    WRONG_ORGANISER_KEY = Code.WRONG_KEY, "That takes the organiser's key."
    WRONG_ENTRANT_KEY = Code.WRONG_KEY, "No entrant of this tournament has that key."
    ENTRANT_KEY_REPLACED = Code.WRONG_KEY, "The organiser has moved your seat to another device."
    ENTRANT_REMOVED = Code.WRONG_KEY, "The organiser removed you from this tournament."
    NICKNAME_TAKEN = Code.NAME_TAKEN, "Somebody here has that nickname already."
    ENTRIES_CLOSED = Code.ENTRIES_CLOSED, "This tournament has started, and takes no more entries."
    ENTRIES_LOCKED = Code.ENTRIES_CLOSED, "The organiser has locked the entries."
    ENTRANT_BLOCKED = Code.NOT_ALLOWED, "The organiser removed you. Ask them to let you back in."
    NO_REROLLS = Code.NOT_ALLOWED, "You cannot have another nickname."
    TOURNAMENT_NOT_OVER = Code.WRONG_TIME, "This tournament is not over yet."
    ARENA_OVER = Code.ENTRIES_CLOSED, "This arena makes no more matches."
    TOURNAMENT_FULL = Code.TOURNAMENT_FULL, "This tournament is full, at {limit} entrants."
    TOO_FEW_ENTRANTS = Code.TOO_FEW_ENTRANTS, "A tournament needs at least two entrants."
    TOURNAMENT_NOT_STARTED = Code.WRONG_TIME, "This tournament has not started."
    TOURNAMENT_OVER = Code.WRONG_TIME, "This tournament is over."
    MATCH_NOT_CURRENT = (
        Code.WRONG_TIME,
        ("Only a match of the current stage can be awarded, or in a round robin an earlier one."),
    )
    ENTRANT_NOT_IN_MATCH = Code.BAD_REQUEST, "That entrant is not playing in this match."
    ENTRANT_REQUIRED = Code.BAD_REQUEST, "Say which entrant."
    MATCH_ARCHIVED = Code.WRONG_TIME, "That match ended too long ago to be changed."
    BREAK_NEEDS_ARENA = Code.BAD_REQUEST, "Only an arena lets an entrant take a break."
    DURATION_REQUIRED = Code.BAD_REQUEST, "An arena needs a duration."
    DURATION_NEEDS_ARENA = Code.BAD_REQUEST, "Only an arena has a duration."
    TOURNAMENT_WITH_CPU = Code.BAD_REQUEST, "A tournament is played between people."
    TOURNAMENT_WITH_SIDES = Code.BAD_REQUEST, "In a tournament, sides alternate."
    TOURNAMENT_BY_CORRESPONDENCE = Code.BAD_REQUEST, "A tournament is played live."
    TOURNAMENT_UNWATCHED = Code.BAD_REQUEST, "A tournament's matches can be watched."

    # Limits on how many
    SERVER_GAME_LIMIT = Code.CAPACITY, "This server holds as many games as it may. Try again later."
    SERVER_TOURNAMENT_LIMIT = Code.CAPACITY, "This server holds as many tournaments as it may."
    SERVER_CONNECTION_LIMIT = Code.CAPACITY, "This server has too many connections open."
    SERVER_SOCKET_LIMIT = (
        Code.CAPACITY,
        "This server has as many sockets open as it can. Try again later.",
    )
    ADDRESS_GAME_LIMIT = (
        Code.CAPACITY,
        "Your address has {limit} unfinished games. Finish or leave one first.",
    )
    ADDRESS_CONNECTION_LIMIT = Code.CAPACITY, "Your address has too many connections open."
    ADDRESS_SOCKET_LIMIT = (
        Code.RATE_LIMITED,
        "Your address has {limit} sockets open. Close some first.",
    )
    PLAYER_GAME_LIMIT = (
        Code.CAPACITY,
        "You have {limit} unfinished games. Finish or leave one first.",
    )
    PLAYER_CPU_GAME_LIMIT = (
        Code.CAPACITY,
        "You have {limit} unfinished games against the CPU. Finish or leave one first.",
    )
    CHALLENGES_SENT_LIMIT = (
        Code.CAPACITY,
        "You have {limit} challenges that nobody has answered. Cancel one first.",
    )
    CHALLENGES_RECEIVED_LIMIT = (
        Code.CAPACITY,
        "This player has too many challenges waiting. Try again later.",
    )
    SEAT_SOCKET_LIMIT = Code.CAPACITY, "This seat is open in too many tabs. Close one."
    SPECTATOR_LIMIT = Code.CAPACITY, "This game has all the spectators it can take."
    QUEUE_FULL = Code.CAPACITY, "The queue is full. Try again later."

    # Limits on how often
    MESSAGE_RATE = Code.RATE_LIMITED, "That was too much at once. Wait a moment and try again."
    GAME_RATE = (
        Code.RATE_LIMITED,
        "Too many new games from your address. Wait a moment and try again.",
    )
    QR_CODE_RATE = (
        Code.RATE_LIMITED,
        "Too many QR codes from your address. Wait a moment and try again.",
    )
    NAME_RATE = (
        Code.RATE_LIMITED,
        "Too many new names and accounts from your address. Wait a moment and try again.",
    )
    SUBSCRIPTION_RATE = (
        Code.RATE_LIMITED,
        "Too many push subscriptions from your address. Wait a moment and try again.",
    )
    EXPORT_RATE = Code.RATE_LIMITED, "Too many exports. Wait a moment and try again."
    REACTION_RATE = Code.RATE_LIMITED, "Too many reactions. Wait a moment and try again."
    HINT_RATE = Code.RATE_LIMITED, "Too many hints from your address. Wait a moment and try again."
    REVIEW_RATE = (
        Code.RATE_LIMITED,
        "Too many reviews from your address. Wait a moment and try again.",
    )
    DEVICE_ROUND_RATE = (
        Code.RATE_LIMITED,
        "Too many rounds sent from your address. Wait a moment and try again.",
    )
    PUZZLE_RATE = (
        Code.RATE_LIMITED,
        "Too many puzzle moves from your address. Wait a moment and try again.",
    )
    SOCKET_RATE = (
        Code.RATE_LIMITED,
        "Too many connections from your address. Wait a moment and try again.",
    )
    SEEK_RATE = (
        Code.RATE_LIMITED,
        "Too many quick matches from your address. Wait a moment and try again.",
    )
    TOURNAMENT_RATE = (
        Code.RATE_LIMITED,
        "Too many tournaments from your address. Wait a moment and try again.",
    )
    ENTRY_RATE = (
        Code.RATE_LIMITED,
        "Too many entries from your address. Wait a moment and try again.",
    )
    WRONG_CODE_RATE = (
        Code.RATE_LIMITED,
        "Too many wrong codes from your address. Wait a moment and try again.",
    )
    WRONG_PASSWORD_FOR_NAME_RATE = (
        Code.RATE_LIMITED,
        "Too many wrong passwords for that name. Wait a moment and try again.",
    )
    WRONG_PASSWORD_RATE = (
        Code.RATE_LIMITED,
        "Too many wrong passwords from your address. Wait a moment and try again.",
    )
    WRONG_PASSPHRASE_RATE = (
        Code.RATE_LIMITED,
        "Too many wrong passphrases from your address. Wait a moment and try again.",
    )

    # The server's own trouble
    UNAVAILABLE = Code.UNAVAILABLE, "The server cannot do that just now. Try again."
    SHUTTING_DOWN = Code.UNAVAILABLE, "The server is shutting down."
    CPU_BUSY = Code.UNAVAILABLE, "The CPU is busy. Try again."
    COACH_BUSY = Code.UNAVAILABLE, "The coach is busy. Try again."
    SIGN_IN_BUSY = Code.UNAVAILABLE, "Many people are signing in. Try again."

    # Malformed messages. `detail` is the JSON parser's own account of the fault.
    MESSAGE_INVALID = Code.BAD_MESSAGE, "{detail}"
    MESSAGE_TOO_DEEP = Code.BAD_MESSAGE, "The JSON is nested too deeply."
    MESSAGE_BINARY = Code.BAD_MESSAGE, "Send JSON in a text frame, not a binary one."

    # Malformed requests
    REQUEST_INVALID = Code.BAD_REQUEST, "{detail}"
    REQUEST_TOO_DEEP = Code.BAD_REQUEST, "The JSON is nested too deeply."
    REQUEST_NOT_UTF8 = Code.BAD_REQUEST, "The text is not valid UTF-8."
    REQUEST_CUT_SHORT = Code.BAD_REQUEST, "The request was cut short or garbled."
    REQUEST_NOT_HTTP = (
        Code.BAD_REQUEST,
        "That is not valid HTTP, or it has more than {headers} headers, "
        "more than {total} bytes of them, or a line of more than {bytes} bytes.",
    )
    BAD_HEADER = Code.BAD_REQUEST, "The {header} header is not valid."
    BAD_HOST = Code.BAD_REQUEST, "The Host header is not a host name."
    BAD_ROUND_CURSOR = Code.BAD_REQUEST, "`before` is not the id of a round."
    WEBSOCKET_REQUIRED = Code.BAD_REQUEST, "This route takes a WebSocket."
    BAD_METHOD = Code.BAD_METHOD, "This route does not take that method."
    BODY_TOO_LARGE = Code.TOO_LARGE, "A body may hold {limit} bytes."
    BODY_TOO_SLOW = Code.TOO_SLOW, "A request's body must arrive within {seconds} seconds."
    HEADERS_TOO_SLOW = Code.TOO_SLOW, "A request's headers must arrive within {seconds} seconds."
    NO_SUCH_ROUTE = Code.NOT_FOUND, "There is no such route."
    NO_SUCH_FILE = Code.NOT_FOUND, "There is no such file."
    FOREIGN_ORIGIN = Code.FOREIGN_ORIGIN, "This request came from a page on another site."


class Refused(Exception):  # noqa: N818 (an answer, not a fault)
    """The exception that carries a refusal out to the socket or route that asked."""

    def __init__(self, refusal: Refusal, field: str | None = None, **values: str | int) -> None:
        """`field` is the input at fault, and `values` fill the refusal's sentence."""
        self.refusal = refusal
        self.code = refusal.code
        self.field = field
        self.values = values
        self.message = refusal.sentence.format_map(values)
        super().__init__(self.message)
