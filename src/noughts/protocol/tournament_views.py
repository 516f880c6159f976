"""Builds a tournament's replies: the overview for everybody, and each entrant's own view."""

from collections.abc import Iterable, Set

from msgspec.structs import replace

from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game, Status
from noughts.protocol import tournaments as wire
from noughts.protocol import views
from noughts.tournament.formats import FORMATS
from noughts.tournament.games import countdown
from noughts.tournament.standings import Standing, podium, standings
from noughts.tournament.state import Pairing, Tournament

MAX_ON_PODIUM = 8
MAX_TO_WATCH = 8


def overview(
    tournament: Tournament, in_play: Iterable[Game], seen: Set[int], now: Moment, policy: Policy
) -> wire.TournamentOverview:
    """The whole tournament, with the live boards of the games in play.

    `seen` are the entrants who have lately asked how they stand.
    """
    games = {game.token: game for game in in_play}
    rules, present = FORMATS[tournament.format], tournament.playing | seen
    ranking, annulled = standings(tournament), rules.annulled(tournament)
    winners = podium(tournament, ranking)
    time_left = _seconds_until(tournament.ends_at if tournament.status == "playing" else None, now)
    takes_entries = rules.accepts_entries(tournament) and time_left != 0
    return wire.TournamentOverview(
        code=tournament.code,
        name=tournament.name,
        format=tournament.format,
        best_of=tournament.best_of,
        settings=tournament.settings,
        status=tournament.status,
        entrants=len(ranking),
        capacity=rules.capacity,
        stage=tournament.stage,
        stages=tournament.stages,
        paused=tournament.paused,
        stopped=tournament.stopped,
        next_stage_in=_seconds_until(tournament.next_stage_at, now),
        duration=tournament.duration,
        time_left=time_left,
        entries_open=takes_entries and not tournament.locked,
        locked=takes_entries and tournament.locked,
        nicknames=tournament.nicknames,
        successor=tournament.successor,
        countdown=countdown(tournament, policy),
        podium=[_row(tournament, standing, present) for standing in winners[:MAX_ON_PODIUM]],
        podium_left_off=len(winners[MAX_ON_PODIUM:]),
        bots=[entrant.name for entrant in tournament.entrants.values() if entrant.bot],
        standings=[_row(tournament, standing, present) for standing in ranking],
        matches=[
            _match(tournament, index, games.get(pairing.token or ""), annulled, now)
            for index, pairing in enumerate(tournament.pairings)
            if len(pairing.players) == 2
        ],
        bracket=_bracket(tournament),
    )


def moderation(tournament: Tournament) -> wire.Moderation:
    """What only the organiser sees."""
    return wire.Moderation(
        requests=[
            wire.NamedEntrant(entrant_id, entrant.requested_name)
            for entrant_id, entrant in tournament.entrants.items()
            if entrant.requested_name and not entrant.removed
        ],
        blocks=[wire.NamedEntrant(block.entrant, block.name) for block in tournament.blocks],
    )


def archived_match(tournament: Tournament, pairing: Pairing) -> wire.TournamentMatch:
    """A match that has been moved out of an arena's state."""
    match = _match(replace(tournament, pairings=(pairing,)), 0, None, set(), Moment(0, 0))
    return replace(match, awardable=False)


class EntrantViews:
    """An overview, indexed so that each entrant's view is quick to cut from it."""

    def __init__(self, tournament: Tournament, whole: wire.TournamentOverview) -> None:
        self._tournament = tournament
        self._rules = FORMATS[tournament.format]
        ids = set(map(tournament.match_id, self._rules.current(tournament)))
        current = [match for match in whole.matches if match.id in ids]
        self._summary = {f: getattr(whole, f) for f in wire.TournamentSummary.__struct_fields__}
        self._rows = {row.id: row for row in whole.standings}
        self._latest = {entrant: match for match in current for entrant in match.entrants}
        self._in_play = [
            wire.WatchableMatch(m.token, m.players) for m in current if m.token and m.live
        ]

    def of(self, entrant: int) -> wire.EntrantOverview:
        """One entrant's view."""
        tournament, you, yours = self._tournament, self._rows[entrant], self._latest.get(entrant)
        still_in = tournament.status == "playing" and not you.out
        opponents = self._rules.next_opponents(tournament, entrant) if still_in else None
        return wire.EntrantOverview(
            **self._summary,
            you=you,
            state=_situation(tournament, you, yours),
            match=yours and replace(yours, live=None),
            next=None if opponents is None else _next(tournament, opponents),
            in_play=len(self._in_play),
            watch=self._in_play[:MAX_TO_WATCH],
            requested_name=tournament.entrants[entrant].requested_name,
            rerolls=tournament.entrants[entrant].rerolls,
        )


def _seconds_until(play_time: float | None, now: Moment) -> float | None:
    return None if play_time is None else round(max(0.0, play_time - now.play), 2)


def _next(tournament: Tournament, opponents: list[int]) -> wire.NextOpponents:
    walkover = bool(opponents) and all(_gone(tournament, opponents))
    return wire.NextOpponents(_names(tournament, opponents), walkover)


def _row(tournament: Tournament, standing: Standing, present: Set[int]) -> wire.StandingRow:
    entrant = tournament.entrants[standing.entrant]
    return wire.StandingRow(
        id=standing.entrant,
        name=entrant.name,
        rank=standing.rank,
        points=standing.points,
        won=standing.won,
        drawn=standing.drawn,
        lost=standing.lost,
        out=standing.out,
        removed=entrant.removed,
        departure=entrant.departure,
        unplaced=standing.unplaced,
        tie_break=standing.tie_break,
        present=standing.entrant in present,
        on_break=entrant.on_break,
    )


def _match(
    tournament: Tournament, index: int, game: Game | None, annulled: set[int], now: Moment
) -> wire.TournamentMatch:
    pairing = tournament.pairings[index]
    result, score = pairing.result, (0, 0)
    status: Status = "ended" if tournament.status == "ended" else "waiting"
    if result:
        status, score = "ended", result.score
    elif game and game.status != "waiting":
        status, score = "playing", (game.seats[0].wins, game.seats[1].wins)
    can_award = not tournament.stopped and FORMATS[tournament.format].can_award(tournament, pairing)
    return wire.TournamentMatch(
        id=tournament.match_id(index),
        stage=pairing.stage,
        players=_names(tournament, pairing.players),
        entrants=pairing.players,
        token=pairing.token,
        status=status,
        score=score,
        winner=result.verdict.winner if result else None,
        reason=result.verdict.reason if result else None,
        live=_live(game, now) if game else None,
        gone=_gone(tournament, pairing.players),
        annulled=not annulled.isdisjoint(pairing.players),
        awardable=can_award and not (result and result.verdict.reason == "removed"),
    )


def _live(game: Game, now: Moment) -> wire.LiveBoard:
    position = game.position
    waits = [views.grace_left(game, seat, now) for seat in (0, 1)]
    return wire.LiveBoard(
        board=views.cells(position.board),
        rows=game.rules.rows,
        columns=game.rules.columns,
        last_move=position.moves[-1] if position.moves else None,
        line=game.result.line if game.result else None,
        extras=game.rules.extras(position),
        x=game.x_seat,
        online=[seat.online for seat in game.seats],
        countdown=next((seconds for seconds in waits if seconds is not None), None),
    )


def _bracket(tournament: Tournament) -> list[list[wire.BracketSlot]] | None:
    if (columns := FORMATS[tournament.format].bracket(tournament)) is None:
        return None
    return [[_slot(tournament, index) for index in column] for column in columns]


def _slot(tournament: Tournament, index: int) -> wire.BracketSlot:
    pairing = tournament.pairings[index]
    names = [None if n is None else tournament.entrants[n].name for n in pairing.entrants]
    winner = None if pairing.winner is None else pairing.entrants.index(pairing.winner)
    match = index if len(pairing.players) == 2 else None
    return wire.BracketSlot(names, winner, pairing.bye, match, _gone(tournament, pairing.entrants))


def _situation(
    tournament: Tournament, you: wire.StandingRow, yours: wire.TournamentMatch | None
) -> wire.EntrantState:
    if you.removed:
        return "removed"
    if tournament.status != "playing":
        return "waiting" if tournament.status == "waiting" else "finished"
    if you.out:
        return "out"
    if yours is None:
        return "between" if tournament.duration else "bye"
    return "between" if yours.status == "ended" else "match"


def _gone(tournament: Tournament, entrants: Iterable[int | None]) -> list[bool]:
    return [entrant is not None and tournament.entrants[entrant].removed for entrant in entrants]


def _names(tournament: Tournament, entrants: Iterable[int]) -> list[str]:
    return [tournament.entrants[entrant].name for entrant in entrants]
