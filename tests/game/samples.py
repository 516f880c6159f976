"""Games at the moments that the referee's tests start from."""

from itertools import chain, zip_longest

from noughts.game import matches, new_game
from noughts.game.clock import Moment
from noughts.game.commands import Claim, Move, ReportPresence, Sit
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.settings import Clock, Policy, Settings
from noughts.game.state import Match, Person, Seat
from noughts.rules import Board

NOW = 1_000_000.0
POLICY = Policy(grace=60, invite_ttl=3600, idle_ttl=86400)
HOST, FRIEND = 0, 1
NODE = "here"


def at(seconds):
    return Moment(NOW + seconds, NOW + seconds)


def person(name):
    """Names with a capital are accounts."""
    return Person(name, name, bool(name) and name[0].isupper())


def ask(game, command, after=0, policy=POLICY):
    return decide(game, command, at(after), policy)


def then(game, *commands, after=0, policy=POLICY):
    for command in commands:
        decision = ask(game, command, after, policy)
        assert isinstance(decision, Decision), decision
        game = decision.game
    return game


def online(*seats):
    return ReportPresence(NODE, frozenset(seats))


def sit(player=None, *, beside=(), wants="held-or-free", key=None, new_key="new-key"):
    return Sit(Claim(person(player), key, wants), new_key, online(*beside))


def invite(seed="seed", opening=(), **settings):
    host = Seat("host-key", person("ann"))
    return new_game.new_game("token", seed, Settings(**settings), host, at(0), opening=opening)


def room(**settings):
    host = Seat("host-key", person("Ann"))
    return new_game.new_game("token", "seed", Settings(**settings), host, at(0), room="Den")


def paired(a="Ann", b="Bob", seed="seed", **board):
    seats = Seat("a-key", person(a)), Seat("b-key", person(b))
    return new_game.quick_match("token", seed, Board(**board), *seats, at(0))


def tournament_match(best_of=3, needs_winner=True, seed="seed", policy=POLICY, **settings):
    """A tournament's match, to which nobody has come yet."""
    settings = Settings(**{"sides": "alternate", "clock": Clock(turn=20)} | settings)
    seats = Seat("a-key", person("ann")), Seat("b-key", person("bob"))
    terms = Match("CODE", best_of, needs_winner)
    return new_game.match("token", seed, settings, terms, seats, at(0), matches.countdown(policy))


def playing(picture="", **settings):
    """Both online, with these marks on the board."""
    game = then(invite(**settings), sit("ann"), sit("bob", beside=[HOST], new_key="bob-key"))
    cells = picture.split()
    crosses, noughts = ([i for i, cell in enumerate(cells) if cell == mark] for mark in "XO")
    for cell in chain.from_iterable(zip_longest(crosses, noughts)):
        if cell is not None:
            game = then(game, Move(game.seat_of(game.position.turn), cell))
    return game


BOTH_MOVED = """
    X . .
    . O .
    . . .
"""
X_WON = """
    X X X
    O O .
    . . .
"""
