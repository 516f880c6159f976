"""What a change to a tournament means for its games."""

from collections.abc import Iterator, Set

from noughts.game import matches, new_game
from noughts.game.clock import Moment
from noughts.game.commands import Command, Overrule, Reassign, ReplaceKey
from noughts.game.settings import Policy
from noughts.game.state import Game, Match, Person, Seat
from noughts.tournament.formats import FORMATS
from noughts.tournament.played import missed_last_match
from noughts.tournament.state import Tournament


def countdown(tournament: Tournament, policy: Policy) -> float:
    """How many seconds a player has to come to a match."""
    return min(matches.countdown(policy), FORMATS[tournament.format].longest_countdown)


def new_games(
    before: Tournament,
    after: Tournament,
    now: Moment,
    policy: Policy,
    present: Set[int] = frozenset(),
) -> Iterator[Game]:
    """A game for each match that has just been given a token."""
    rules = FORMATS[after.format]
    terms = Match(after.code, after.best_of, rules.needs_winner, pause=after.pause)
    still_away = missed_last_match(before) - present
    made = {pairing.token for pairing in before.pairings}
    for index, pairing in rules.current(after).items():
        if pairing.token and pairing.token not in made:
            a, b = (Seat(after.entrants[n].key, _person(after, n)) for n in pairing.players)
            seed = after.random_bytes(f"seed {after.match_id(index)}").hex()[:32]
            # Somebody who is still away gets only the shortest wait, if the other is ready.
            not_here = set(pairing.players) - present
            is_short = not_here and not_here <= still_away
            seconds = matches.SHORTEST_COUNTDOWN if is_short else countdown(after, policy)
            yield new_game.match(pairing.token, seed, after.settings, terms, (a, b), now, seconds)


def game_commands(before: Tournament, after: Tournament) -> dict[str, Command]:
    """The commands that carry a new verdict, nickname or key into existing games, by token."""
    commands = dict(_key_replacements(before, after))
    for old, new in zip(before.pairings, after.pairings, strict=False):
        if old.token and new.result and new.result != old.result:
            commands[old.token] = Overrule(new.result.verdict)
    for old in FORMATS[before.format].current(before).values():
        if old.token is None:
            continue
        for entrant_id in old.players:
            if (person := _person(after, entrant_id)) != _person(before, entrant_id):
                commands[old.token] = Reassign(player_id(after, entrant_id), person)
    return commands


def _key_replacements(before: Tournament, after: Tournament) -> Iterator[tuple[str, Command]]:
    """A `ReplaceKey` for each game, even a finished one, of an entrant who has a new key."""
    for pairing in before.pairings:
        for seat, entrant_id in enumerate(pairing.players):
            key = after.entrants[entrant_id].key
            if pairing.token and key != before.entrants[entrant_id].key:
                yield pairing.token, ReplaceKey(seat, key)


def _person(tournament: Tournament, entrant_id: int) -> Person:
    entrant = tournament.entrants[entrant_id]
    return Person(player_id(tournament, entrant_id), entrant.name, bot=entrant.bot)


def player_id(tournament: Tournament, entrant_id: int) -> str:
    """An entrant's player id. No cookie gives one of this shape, so only their key seats them."""
    return f"{tournament.code}:{entrant_id}"


def code_in(player: str | None) -> str | None:
    """The tournament's code in a player id, if it is an entrant's."""
    code, colon, _ = (player or "").partition(":")
    return code if colon else None
