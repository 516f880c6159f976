"""A tournament as the room sees it, and as one entrant does."""

from collections.abc import Iterable

from msgspec.structs import replace

from noughts.game import matches
from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game, Status
from noughts.protocol import tournaments as wire
from noughts.protocol import views
from noughts.tournament.standings import standings
from noughts.tournament.state import CAPACITY, Pairing, Tournament

MAX_ON_PODIUM = 8
MAX_TO_WATCH = 8


def overview(
    tournament: Tournament, in_play: Iterable[Game], now: Moment, policy: Policy
) -> wire.Overview:
    games, lines, due = {g.token: g for g in in_play}, _lines(tournament), tournament.next_stage_at
    return wire.Overview(
        code=tournament.code,
        name=tournament.name,
        format=tournament.format,
        best_of=tournament.best_of,
        settings=tournament.settings,
        status=tournament.status,
        entrants=len(lines),
        capacity=CAPACITY[tournament.format],
        stage=tournament.stage,
        stages=tournament.stages,
        paused=tournament.paused,
        stopped=tournament.stopped,
        next_stage_in=None if due is None else round(max(0.0, due - now.play), 2),
        countdown=matches.countdown(policy),
        podium=_podium(tournament, lines),
        standings=lines,
        matches=[
            _match(tournament, index, games.get(pairing.token or ""), now)
            for index, pairing in enumerate(tournament.pairings)
            if len(pairing.players) == 2
        ],
        bracket=_bracket(tournament) if tournament.is_knockout else None,
    )


def place(tournament: Tournament, whole: wire.Overview, entrant: int) -> wire.Place:
    you = next(line for line in whole.standings if line.id == entrant)
    current = [match for match in whole.matches if match.stage == whole.stage]
    yours = next((match for match in current if entrant in match.entrants), None)
    in_play = [wire.Watchable(m.token, m.players) for m in current if m.token and m.live]
    still_in = whole.status == "playing" and not you.out
    return wire.Place(
        **{name: getattr(whole, name) for name in wire.Summary.__struct_fields__},
        you=you,
        state=_situation(whole.status, you, yours),
        match=yours and replace(yours, live=None),
        next=_next(tournament, entrant) if still_in else None,
        in_play=len(in_play),
        watch=in_play[:MAX_TO_WATCH],
    )


def _lines(tournament: Tournament) -> list[wire.StandingRow]:
    return [
        wire.StandingRow(
            id=standing.entrant,
            name=tournament.entrants[standing.entrant].name,
            rank=standing.rank,
            points=standing.points,
            won=standing.won,
            drawn=standing.drawn,
            lost=standing.lost,
            out=standing.out,
            removed=standing.removed,
        )
        for standing in standings(tournament)
    ]


def _podium(tournament: Tournament, lines: list[wire.StandingRow]) -> list[wire.StandingRow]:
    if tournament.status != "ended":
        return []
    # After an early end, a bye or an unplayed match may be all that keeps somebody near the top.
    earned = [line for line in lines if line.won or line.drawn or not tournament.stopped]
    return [line for line in earned if line.rank <= 3 and not line.removed][:MAX_ON_PODIUM]


def _match(tournament: Tournament, index: int, game: Game | None, now: Moment) -> wire.Match:
    pairing = tournament.pairings[index]
    result, score = pairing.result, (0, 0)
    status: Status = "ended" if tournament.status == "ended" else "waiting"
    if result:
        status, score = "ended", result.score
    elif game and game.status != "waiting":
        status, score = "playing", (game.seats[0].wins, game.seats[1].wins)
    return wire.Match(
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
    )


def _live(game: Game, now: Moment) -> wire.Live:
    position = game.position
    waits = [views.grace_left(game, seat, now) for seat in (0, 1)]
    return wire.Live(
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


def _bracket(tournament: Tournament) -> list[list[wire.Slot]]:
    bracket: list[list[wire.Slot]] = [[] for _ in range(tournament.stages)]
    for index, pairing in enumerate(tournament.pairings):
        names = [None if n is None else tournament.entrants[n].name for n in pairing.entrants]
        winner = None if pairing.winner is None else pairing.entrants.index(pairing.winner)
        match = index if len(pairing.players) == 2 else None
        bracket[pairing.stage - 1].append(wire.Slot(names, winner, pairing.bye, match))
    return bracket


def _situation(status: Status, you: wire.StandingRow, yours: wire.Match | None) -> wire.Situation:
    if you.removed:
        return "removed"
    if status != "playing":
        return "waiting" if status == "waiting" else "finished"
    if you.out:
        return "out"
    if yours is None:
        return "bye"
    return "between" if yours.status == "ended" else "match"


def _next(tournament: Tournament, entrant: int) -> wire.Next | None:
    if tournament.stage == tournament.stages:
        return None
    meeting: Pairing
    if tournament.is_knockout:
        # Whoever comes out of the neighbouring place.
        places = list(tournament.in_stage(tournament.stage).values())
        meeting = places[next(i for i, p in enumerate(places) if entrant in p.entrants) ^ 1]
        if meeting.winner is not None:
            return wire.Next(_names(tournament, [meeting.winner]))
    else:
        following = tournament.in_stage(tournament.stage + 1).values()
        meeting = next(pairing for pairing in following if entrant in pairing.entrants)
    return wire.Next(_names(tournament, [n for n in meeting.players if n != entrant]))


def _names(tournament: Tournament, entrants: Iterable[int]) -> list[str]:
    return [tournament.entrants[number].name for number in entrants]
