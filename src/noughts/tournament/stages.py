"""A tournament from its start to its end. Whatever else changes one, `advance` comes after."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from noughts.game.state import Game, Verdict
from noughts.refusals import Refusal, Refused
from noughts.tournament import draws
from noughts.tournament.state import Pairing, Result, Tournament

BREAK_SECONDS = 5.0


def start(tournament: Tournament) -> Tournament:
    """A second start changes nothing, so that it is safe to ask again."""
    if tournament.status == "playing":
        return tournament
    _require_unfinished(tournament)
    if len(tournament.entrants) < 2:
        raise Refused(Refusal.TOO_FEW_ENTRANTS)
    shuffled = sorted(
        tournament.entrants, key=lambda number: tournament.random_bytes(f"draw {number}")
    )
    draw = draws.knockout if tournament.is_knockout else draws.round_robin
    return replace(tournament, status="playing", pairings=draw(shuffled))


def record(tournament: Tournament, games: Iterable[Game]) -> Tournament:
    """Take the results of these games. A verdict of the organiser's stands."""
    results = {
        game.token: Result(match.verdict, (game.seats[0].wins, game.seats[1].wins), match.efforts)
        for game in games
        if (match := game.match) and match.verdict
    }
    decided = {
        index: replace(pairing, result=replace(result, verdict=(pairing.result or result).verdict))
        for index, pairing in enumerate(tournament.pairings)
        if (result := results.get(pairing.token or ""))
    }
    return _with(tournament, decided)


def award(tournament: Tournament, index: int, winner: int) -> Tournament:
    """The last stage stays open to correction, unless the tournament was stopped."""
    if tournament.status == "waiting" or tournament.stopped:
        _require_in_play(tournament)
    if not 0 <= index < len(tournament.pairings) or (pairing := tournament.pairings[index]).bye:
        raise Refused(Refusal.NO_SUCH_MATCH)
    if pairing.stage != tournament.stage:
        raise Refused(Refusal.MATCH_NOT_CURRENT)
    if winner not in pairing.entrants or tournament.entrants[winner].removed:
        raise Refused(Refusal.ENTRANT_NOT_IN_MATCH, "winner")
    verdict = Verdict(pairing.entrants.index(winner), "awarded")
    result = replace(pairing.result, verdict=verdict) if pairing.result else Result(verdict)
    return _with(tournament, {index: replace(pairing, result=result)})


def pause(tournament: Tournament) -> Tournament:
    _require_in_play(tournament)
    return replace(tournament, paused=True, next_stage_at=None)


def resume(tournament: Tournament) -> Tournament:
    _require_in_play(tournament)
    return replace(tournament, paused=False)


def stop(tournament: Tournament) -> Tournament:
    if tournament.status == "ended":
        return tournament
    cut_short = {
        index: replace(pairing, result=Result(Verdict(None, "stopped")))
        for index, pairing in tournament.in_stage(tournament.stage).items()
        if not pairing.is_settled
    }
    return replace(_end(_with(tournament, cut_short)), stopped=True)


def advance(tournament: Tournament, now: float) -> Tournament:
    """Do all that needs nobody's asking: walkovers, the break, the next stage and the end."""
    while tournament.status == "playing":
        tournament = _with(tournament, _filled_in(tournament))
        current = tournament.in_stage(tournament.stage).values()
        if not all(pairing.is_settled for pairing in current):
            break
        if tournament.stage == tournament.stages:
            return _end(tournament)
        if tournament.paused:
            break
        if any(pairing.token for pairing in current):  # A stage of walkovers needs no break.
            if tournament.next_stage_at is None:
                return replace(tournament, next_stage_at=now + BREAK_SECONDS)
            if now < tournament.next_stage_at:
                break
        tournament = replace(tournament, stage=tournament.stage + 1, next_stage_at=None)
    return tournament


def _filled_in(tournament: Tournament) -> dict[int, Pairing]:
    """Each open match of this stage gets a walkover if it must, and otherwise a game."""
    changed = {}
    for index, pairing in tournament.in_stage(tournament.stage).items():
        if pairing.is_settled:
            continue
        gone = [tournament.entrants[number].removed for number in pairing.players]
        if any(gone):
            # Of two who are both gone, a knockout still has to send one on, to forfeit there.
            winner = gone.index(False) if not all(gone) else 0 if tournament.is_knockout else None
            changed[index] = replace(pairing, result=Result(Verdict(winner, "removed")))
        elif pairing.token is None:
            changed[index] = replace(
                pairing, token=tournament.random_bytes(f"token {index}").hex()[:32]
            )
    return changed


def _with(tournament: Tournament, changed: Mapping[int, Pairing]) -> Tournament:
    if not changed:
        return tournament
    draw = tuple(changed.get(index, pairing) for index, pairing in enumerate(tournament.pairings))
    return replace(tournament, pairings=draws.promote(draw) if tournament.is_knockout else draw)


def _end(tournament: Tournament) -> Tournament:
    return replace(tournament, status="ended", paused=False, next_stage_at=None)


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.status == "ended":
        raise Refused(Refusal.TOURNAMENT_OVER)


def _require_in_play(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.status == "waiting":
        raise Refused(Refusal.TOURNAMENT_NOT_STARTED)
