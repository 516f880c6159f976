"""A tournament from its start to its end, in any format. Call `advance` after every change."""

from collections.abc import Iterable, Mapping, Set

from msgspec.structs import replace

from noughts.game.state import Game, Verdict
from noughts.refusals import Refusal, Refused
from noughts.tournament.formats import FORMATS
from noughts.tournament.state import Pairing, Result, Tally, Tournament


def start(tournament: Tournament) -> Tournament:
    """Make the draw. A second start changes nothing, so it is safe to ask again."""
    if tournament.status == "playing":
        return tournament
    _require_unfinished(tournament)
    if len(tournament.entrants) < 2:
        raise Refused(Refusal.TOO_FEW_ENTRANTS)
    shuffled = sorted(
        tournament.entrants, key=lambda entrant: tournament.random_bytes(f"draw {entrant}")
    )
    pairings = FORMATS[tournament.format].draw(shuffled)
    return replace(tournament, status="playing", pairings=pairings)


def record_results(tournament: Tournament, games: Iterable[Game]) -> Tournament:
    """Copy in the results of these games. A verdict that the organiser gave earlier stands."""
    results = {
        game.token: Result(
            match.verdict, (game.seats[0].wins, game.seats[1].wins), match.efforts, match.came
        )
        for game in games
        if (match := game.match) and match.verdict
    }
    decided = {
        index: replace(pairing, result=replace(result, verdict=(pairing.result or result).verdict))
        for index, pairing in enumerate(tournament.pairings)
        if (result := results.get(pairing.token or ""))
    }
    return _replace_pairings(tournament, decided)


def award(tournament: Tournament, match_id: int, winner: int) -> Tournament:
    """Give a match to `winner`. This works after the end too, unless it was stopped."""
    if tournament.status == "waiting" or tournament.stopped:
        _require_in_play(tournament)
    indexes = {tournament.match_id(index): index for index in range(len(tournament.pairings))}
    if (index := indexes.get(match_id)) is None and match_id < tournament.matches_made:
        raise Refused(Refusal.MATCH_ARCHIVED)
    if index is None or (pairing := tournament.pairings[index]).bye:
        raise Refused(Refusal.NO_SUCH_MATCH)
    if not FORMATS[tournament.format].can_award(tournament, pairing):
        raise Refused(Refusal.MATCH_NOT_CURRENT)
    if winner not in pairing.entrants or tournament.entrants[winner].removed:
        raise Refused(Refusal.ENTRANT_NOT_IN_MATCH, "winner")
    verdict = Verdict(pairing.entrants.index(winner), "awarded")
    if pairing.result and pairing.result.verdict == Verdict(verdict.winner, "removed"):
        return tournament  # As an award, a walkover would count among the leaver's matches.
    result = replace(pairing.result, verdict=verdict) if pairing.result else Result(verdict)
    return _replace_pairings(tournament, {index: replace(pairing, result=result)})


def pause(tournament: Tournament) -> Tournament:
    """Stop making new matches. Those in play go on."""
    _require_in_play(tournament)
    return replace(tournament, paused=True, next_stage_at=None)


def resume(tournament: Tournament) -> Tournament:
    """Undo a pause."""
    _require_in_play(tournament)
    return replace(tournament, paused=False)


def stop(tournament: Tournament) -> Tournament:
    """End the tournament early. Unfinished matches count for nobody."""
    if tournament.status == "ended":
        return tournament
    cut_short = {
        index: replace(pairing, result=Result(Verdict(None, "stopped")))
        for index, pairing in FORMATS[tournament.format].current(tournament).items()
        if not pairing.is_finished
    }
    return replace(_end(_replace_pairings(tournament, cut_short)), stopped=True)


def again(tournament: Tournament, seed: str) -> Tournament:
    """A new tournament, with no code yet, that has this one's choices, keys and entrants."""
    if tournament.status != "ended":
        raise Refused(Refusal.TOURNAMENT_NOT_OVER)
    staying = {
        n: replace(entrant, on_break=False, archived=Tally())
        for n, entrant in tournament.entrants.items()
        if not entrant.removed
    }
    kept = "key", "name", "format", "best_of", "settings", "duration", "pause", "nicknames"
    return Tournament(
        **{field: getattr(tournament, field) for field in kept},
        code="",
        seed=seed,
        entrants=staying,
        last_id=tournament.last_id,
        blocks=tournament.blocks,
    )


def advance(tournament: Tournament, now: float, present: Set[int] = frozenset()) -> Tournament:
    """Do all that happens by itself: give out games and walkovers, pair, and end."""
    rules = FORMATS[tournament.format]
    while tournament.status == "playing":
        tournament = _open_matches(tournament)
        if rules.is_over(tournament, now):
            return _end(tournament)
        if (paired := rules.pair(tournament, now, present)) == tournament:
            break
        tournament = paired
    return tournament


def _open_matches(tournament: Tournament) -> Tournament:
    """Give each unfinished current match a game's token, or a walkover if a player has gone."""
    rules, changed = FORMATS[tournament.format], {}
    for index, pairing in rules.current(tournament).items():
        if pairing.is_finished:
            continue
        gone = [tournament.entrants[entrant].removed for entrant in pairing.players]
        if any(gone):
            # If both have gone and a winner is needed, one goes on, to forfeit the next match.
            winner = gone.index(False) if not all(gone) else 0 if rules.needs_winner else None
            result = Result(Verdict(winner, "removed"), both_removed=all(gone))
            changed[index] = replace(pairing, result=result)
        elif pairing.token is None:
            token = tournament.random_bytes(f"token {tournament.match_id(index)}").hex()[:32]
            changed[index] = replace(pairing, token=token)
    return _replace_pairings(tournament, changed)


def _replace_pairings(tournament: Tournament, changed: Mapping[int, Pairing]) -> Tournament:
    if not changed:
        return tournament
    pairings = tuple(changed.get(index, old) for index, old in enumerate(tournament.pairings))
    return replace(tournament, pairings=FORMATS[tournament.format].propagate(pairings))


def _end(tournament: Tournament) -> Tournament:
    return replace(tournament, status="ended", paused=False, next_stage_at=None)


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.status == "ended":
        raise Refused(Refusal.TOURNAMENT_OVER)


def _require_in_play(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.status == "waiting":
        raise Refused(Refusal.TOURNAMENT_NOT_STARTED)
