"""Builds a tournament's replies: the overview for everybody, and each entrant's own view."""

from collections.abc import Iterable

from msgspec.structs import replace

from noughts.game import matches
from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game, Status
from noughts.protocol import tournaments as wire
from noughts.protocol import views
from noughts.tournament.formats import FORMATS
from noughts.tournament.standings import Standing, podium, standings
from noughts.tournament.state import Tournament

MAX_ON_PODIUM = 8
MAX_TO_WATCH = 8


def overview(
    tournament: Tournament, in_play: Iterable[Game], now: Moment, policy: Policy
) -> wire.TournamentOverview:
    """The whole tournament, with the live boards of the games in play."""
    games = {game.token: game for game in in_play}
    ranking, due = standings(tournament), tournament.next_stage_at
    winners, annulled = podium(tournament, ranking), FORMATS[tournament.format].annulled(tournament)
    return wire.TournamentOverview(
        code=tournament.code,
        name=tournament.name,
        format=tournament.format,
        best_of=tournament.best_of,
        settings=tournament.settings,
        status=tournament.status,
        entrants=len(ranking),
        capacity=FORMATS[tournament.format].capacity,
        stage=tournament.stage,
        stages=tournament.stages,
        paused=tournament.paused,
        stopped=tournament.stopped,
        next_stage_in=None if due is None else round(max(0.0, due - now.play), 2),
        countdown=matches.countdown(policy),
        podium=[_row(tournament, standing) for standing in winners[:MAX_ON_PODIUM]],
        podium_left_off=len(winners[MAX_ON_PODIUM:]),
        standings=[_row(tournament, standing) for standing in ranking],
        matches=[
            _match(tournament, index, games.get(pairing.token or ""), annulled, now)
            for index, pairing in enumerate(tournament.pairings)
            if len(pairing.players) == 2
        ],
        bracket=_bracket(tournament),
    )


def place(
    tournament: Tournament, whole: wire.TournamentOverview, entrant: int
) -> wire.EntrantOverview:
    """One entrant's view, cut from the overview `whole`."""
    rules = FORMATS[tournament.format]
    you = next(row for row in whole.standings if row.id == entrant)
    pairings = rules.current(tournament)
    current = [match for match in whole.matches if match.id in pairings]
    yours = next((match for match in current if entrant in match.entrants), None)
    in_play = [wire.WatchableMatch(m.token, m.players) for m in current if m.token and m.live]
    still_in = whole.status == "playing" and not you.out
    opponents = rules.next_opponents(tournament, entrant) if still_in else None
    return wire.EntrantOverview(
        **{name: getattr(whole, name) for name in wire.TournamentSummary.__struct_fields__},
        you=you,
        state=_situation(whole.status, you, yours),
        match=yours and replace(yours, live=None),
        next=None if opponents is None else _next(tournament, opponents),
        in_play=len(in_play),
        watch=in_play[:MAX_TO_WATCH],
    )


def _next(tournament: Tournament, opponents: list[int]) -> wire.NextOpponents:
    walkover = bool(opponents) and all(_gone(tournament, opponents))
    return wire.NextOpponents(_names(tournament, opponents), walkover)


def _row(tournament: Tournament, standing: Standing) -> wire.StandingRow:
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
        id=index,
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
    status: Status, you: wire.StandingRow, yours: wire.TournamentMatch | None
) -> wire.EntrantState:
    if you.removed:
        return "removed"
    if status != "playing":
        return "waiting" if status == "waiting" else "finished"
    if you.out:
        return "out"
    if yours is None:
        return "bye"
    return "between" if yours.status == "ended" else "match"


def _gone(tournament: Tournament, entrants: Iterable[int | None]) -> list[bool]:
    return [entrant is not None and tournament.entrants[entrant].removed for entrant in entrants]


def _names(tournament: Tournament, entrants: Iterable[int]) -> list[str]:
    return [tournament.entrants[entrant].name for entrant in entrants]
