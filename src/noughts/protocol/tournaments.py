"""The requests and replies of the tournament routes. A key is sent only to its new holder."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from noughts.game.settings import Settings
from noughts.game.state import MatchEndReason, Status
from noughts.rules import Extras, Mark
from noughts.tournament.formats.interface import TieBreak
from noughts.tournament.standings import Unplaced
from noughts.tournament.state import Departure, Format, Nicknames

EntrantState = Literal["waiting", "match", "bye", "between", "out", "removed", "finished"]


class CreateTournament(Struct, rename="camel"):
    """A tournament to make.

    `name` may have 64 characters. `bestOf` is the most rounds in a match: unless given, 3 in a
    knockout and 1 in the other formats. `settings` are a game's, except that sides alternate,
    spectators are welcome, there is no CPU, and there is always a clock. An arena needs a
    `duration`. `pause` is the wait between rounds and between matches. `nicknames` are
    shown as `typed`, shown only once `approved`, or `dealt` by the server.
    """

    name: str
    format: Format
    best_of: Annotated[int, Meta(ge=1, le=9)] | None = None
    settings: Settings | None = None
    duration: Annotated[float, Meta(ge=10, le=86400)] | None = None
    pause: Annotated[float, Meta(ge=0, le=3600)] | None = None
    nicknames: Nicknames = "typed"


class CreatedTournament(Struct):
    """A new tournament. `key` is the organiser's: keep it, and give entrants `code` or `link`."""

    code: str
    key: str
    link: str


class CreateEntrant(Struct):
    """An entry, with a nickname of up to 32 characters unless the server deals them.

    `nonce` is a random secret. An entry repeated with the same one gets the same key, so it is safe
    to send again. `bot` says that a program will play.
    """

    name: str = ""
    nonce: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    bot: bool = False


class CreatedEntrant(Struct):
    """A new entrant. `key` is for the `/me` routes, and for joining each match on the socket."""

    key: str
    name: str


class TournamentLinkRequest(Struct):
    """Which link you want. An entrant's private link needs that entrant's id in `entrant`."""

    to: Literal["join", "organiser", "entrant"] = "join"
    entrant: int | None = None


class NamedEntrant(Struct):
    """An entrant's id, and a nickname."""

    id: int
    name: str


class Moderation(Struct):
    """What only the organiser sees: the nicknames that wait for approval, and who is blocked."""

    requests: list[NamedEntrant]
    blocks: list[NamedEntrant]


class AwardMatch(Struct):
    """The id of the entrant who is to win a match."""

    winner: int


class CsvQuery(Struct):
    """What goes between cells. A spreadsheet expects a semicolon where 1,5 is one and a half."""

    separator: Literal["comma", "semicolon"] = "comma"


class StandingRow(Struct, rename="camel"):
    """One entrant's results. `won`, `drawn` and `lost` are the matches that count.

    `removed` is true of anybody who has gone, and `departure` says why, if that is known.
    `unplaced` is why they are ranked below the rest whatever their points. `tieBreak` is the last
    that it took to rank them among those level on points. `present` is true in a match, and for 10
    seconds after asking for `/me`.
    """

    id: int
    name: str
    rank: int
    points: int
    won: int
    drawn: int
    lost: int
    out: bool
    removed: bool
    departure: Departure | None
    unplaced: Unplaced | None
    tie_break: TieBreak | None
    present: bool
    on_break: bool


class LiveBoard(Struct, rename="camel"):
    """The board of a match in play.

    `x` is which player has X, 0 or 1. `countdown` is the time left for a missing player, or null.
    """

    board: list[Mark | None]
    rows: int
    columns: int
    last_move: int | None
    line: tuple[int, ...] | None
    extras: Extras | None
    x: int
    online: list[bool]
    countdown: float | None


class TournamentMatch(Struct):
    """A match between two entrants.

    `players` are their names, `entrants` their ids, and `score` the rounds that each has won.
    `winner` is 0, 1 or null. `token` is its game's, and is null until it can be played. `live` is
    null unless it has a token and no result. `gone` says which players have since withdrawn or been
    removed. An `annulled` match counts for nobody, because one of them left early.
    """

    id: int
    stage: int
    players: list[str]
    entrants: list[int]
    token: str | None
    status: Status
    score: tuple[int, int]
    winner: int | None
    reason: MatchEndReason | None
    live: LiveBoard | None
    gone: list[bool]
    annulled: bool
    awardable: bool


class BracketSlot(Struct):
    """One place in a knockout's bracket.

    A player is null until known. `winner` is 0, 1 or null, and `match` is a match's id or null.
    `gone` says which players have withdrawn or been removed.
    """

    players: list[str | None]
    winner: int | None
    bye: bool
    match: int | None
    gone: list[bool]


class TournamentSummary(Struct, rename="camel"):
    """The fields that both overviews start with.

    `podium` has at most eight rows, and `podiumLeftOff` counts any more who share its last rank.
    `duration` is null unless it is an arena, and `timeLeft` unless that is in play. `successor` is
    the code of the tournament that runs this one again, in which its keys work too. `bots` are
    the nicknames of the entrants that are programs.
    """

    code: str
    name: str
    format: Format
    best_of: int
    settings: Settings
    status: Status
    entrants: int
    capacity: int
    stage: int
    stages: int
    paused: bool
    stopped: bool
    next_stage_in: float | None
    duration: float | None
    time_left: float | None
    entries_open: bool
    locked: bool
    nicknames: Nicknames
    successor: str | None
    countdown: float
    podium: list[StandingRow]
    podium_left_off: int
    bots: list[str]


class TournamentOverview(TournamentSummary):
    """A whole tournament. Its live parts may be half a second old.

    `stage` counts from 1, and is 0 before the start. `countdown` is how long a player has to come
    to a match. `standings` are best first. `bracket` is null unless it is a knockout, and then has
    a list for each stage: places 2n and 2n + 1 feed place n of the next. An arena's
    `matches` are those in play and the latest 200 or so that have finished.
    """

    standings: list[StandingRow]
    matches: list[TournamentMatch]
    bracket: list[list[BracketSlot]] | None


class NextOpponents(Struct):
    """Whom you meet in the next stage: one name, two whose winner it will be, or none for a bye.

    `walkover` is true if they have gone, so that there will be nobody to play.
    """

    opponents: list[str]
    walkover: bool


class WatchableMatch(Struct):
    """A match in play. To follow it, send `watch` on the socket with `token`."""

    token: str
    players: list[str]


class EntrantOverview(TournamentSummary):
    """A tournament as it concerns one entrant.

    `match` is yours in this stage, or your latest in an arena, played or not, with `live` null.
    `inPlay` counts the unfinished matches, and `watch` has up to eight of them. `requestedName` is
    yours while it waits for approval, and `rerolls` counts the dealt nicknames that you may yet ask
    for.
    """

    you: StandingRow
    state: EntrantState
    match: TournamentMatch | None
    next: NextOpponents | None
    in_play: int
    watch: list[WatchableMatch]
    requested_name: str | None
    rerolls: int
