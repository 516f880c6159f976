"""What a change to a tournament means for its games."""

from collections.abc import Iterator

from noughts.game import new_game
from noughts.game.clock import Moment
from noughts.game.commands import Command, Overrule, Reassign
from noughts.game.settings import Policy
from noughts.game.state import Game, Match, Person, Seat
from noughts.tournament.state import Tournament


def new_games(before: Tournament, after: Tournament, now: Moment, policy: Policy) -> Iterator[Game]:
    terms = Match(after.code, after.best_of, needs_winner=after.is_knockout)
    made = {pairing.token for pairing in before.pairings}
    for index, pairing in after.in_stage(after.stage).items():
        if pairing.token and pairing.token not in made:
            a, b = (Seat(after.entrants[n].key, _person(after, n)) for n in pairing.players)
            seed = after.random_bytes(f"seed {index}").hex()[:32]
            yield new_game.match(pairing.token, seed, after.settings, terms, (a, b), now, policy)


def orders(before: Tournament, after: Tournament) -> dict[str, Command]:
    """By token: what the organiser has done to games that were made already."""
    commands: dict[str, Command] = {}
    for index, old in before.in_stage(before.stage).items():
        if old.token is None:
            continue
        if (result := after.pairings[index].result) and result != old.result:
            commands[old.token] = Overrule(result.verdict)
        for number in old.players:
            if (person := _person(after, number)) != _person(before, number):
                commands[old.token] = Reassign(_player_id(after, number), person)
    return commands


def _person(tournament: Tournament, number: int) -> Person:
    return Person(_player_id(tournament, number), tournament.entrants[number].name)


def _player_id(tournament: Tournament, number: int) -> str:
    """No cookie gives an id of this shape, so an entrant's seat is held by their key alone."""
    return f"{tournament.code}:{number}"
