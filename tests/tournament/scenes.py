"""Tournaments run with no server: the real referee decides each match, in no time at all."""

from noughts.game.commands import Overrule, Tick
from noughts.game.deadlines import next_deadline
from noughts.game.settings import Clock, Settings
from noughts.game.state import Verdict
from noughts.tournament import entries, lifecycle
from noughts.tournament import games as match_games
from noughts.tournament.state import BREAK_SECONDS, Entrant, Tournament
from tests.game.samples import NOW, POLICY, at, then

SETTINGS = Settings(sides="alternate", clock=Clock(turn=20))


def entered(kind, size, seed="seed", best_of=1):
    """Entrants have the ids 1 to `size`."""
    people = {n: Entrant(f"P{n}", f"p{n}", f"key-{n}") for n in range(1, size + 1)}
    return Tournament(
        code="CODE",
        key="key",
        seed=seed,
        name="Cup",
        format=kind,
        best_of=best_of,
        settings=SETTINGS,
        entrants=people,
        last_id=size,
    )


def started(*plan, **more):
    return lifecycle.advance(lifecycle.start(entered(*plan, **more)), NOW)


def without(tournament, entrant):
    return lifecycle.advance(entries.remove(tournament, entrant), NOW)


def open_games(tournament):
    settled = {pairing.token for pairing in tournament.pairings if pairing.result}
    made = match_games.new_games(entered(tournament.format, 0), tournament, at(0), POLICY)
    return [game for game in made if game.token not in settled]


def play_stage(tournament, play):
    """Up to the break. `play` takes a new game to its verdict."""
    return lifecycle.advance(
        lifecycle.record_results(tournament, map(play, open_games(tournament))), NOW
    )


def play_out(tournament, play):
    for _ in range(tournament.stages):
        tournament = lifecycle.advance(play_stage(tournament, play), NOW + BREAK_SECONDS)
    return tournament


def nobody_comes(game):
    return then(game, Tick(), after=next_deadline(game) - NOW)


def ids_of(game):
    return [int(seat.key.removeprefix("key-")) for seat in game.seats]


def decided_by(choose):
    """`choose` takes two entrants' ids, and returns the winner's or None."""

    def play(game):
        ids = ids_of(game)
        winner = choose(*ids)
        return then(game, Overrule(Verdict(winner and ids.index(winner), "score")))

    return play
