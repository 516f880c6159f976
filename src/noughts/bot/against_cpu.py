"""Rounds against the CPU in this process, judged by the server's own referee."""

import asyncio
import json
import time

from tqdm import tqdm

from noughts.bot.chooser import Chooser
from noughts.bot.output import say
from noughts.cpu import engines
from noughts.cpu.search import Level
from noughts.game.clock import Moment
from noughts.game.commands import Claim, Command, Move, NewRound, ReportPresence, Sit
from noughts.game.events import Decision
from noughts.game.new_game import new_game, usual_clock
from noughts.game.referee import decide
from noughts.game.settings import Policy, Settings
from noughts.game.state import Game, Person, Seat
from noughts.protocol import outbound, views
from noughts.rules import Board, Variant
from noughts.service.cpu.pool import THINKING_SECONDS
from noughts.service.identifiers import new_key, new_token

BOT_SEAT, CPU_SEAT = 0, 1
POLICY = Policy(grace=0, invite_ttl=0, idle_ttl=0)
"""Never applied: nobody goes offline, and the referee is sent no `Tick`."""


async def play_against_cpu(
    chooser: Chooser, name: str, level: Level, variant: Variant, rounds: int
) -> None:
    """Play the rounds, with sides alternating and a tournament's clock, and print the score."""
    game = _start(name, level, variant)
    try:
        with tqdm(total=rounds, unit="round", leave=False, disable=None) as bar:
            for number in range(rounds):
                if number:
                    game = _apply(game, NewRound(BOT_SEAT))
                while game.status == "playing":
                    is_ours = game.mover == BOT_SEAT
                    cell = await _bots_move(chooser, game) if is_ours else _cpus_move(game, level)
                    game = _apply(game, Move(game.mover, cell))
                bar.set_postfix_str(_score(game), refresh=False)
                bar.update()
    except asyncio.CancelledError:
        say(f"Stopped early. {name} against {level}: {_score(game)}.")
        raise
    say(f"{name} against {level}: {_score(game)}.")


def _start(name: str, level: Level, variant: Variant) -> Game:
    settings = Settings(variant, sides="alternate", clock=usual_clock(Board(variant)), cpu=level)
    seat = Seat(new_key(), Person(name=name, bot=True))
    game = new_game(new_token(), new_token(), settings, seat, _now())
    nobody_else = ReportPresence("here", frozenset())
    return _apply(game, Sit(Claim(seat.holder, seat.key), new_key(), nobody_else))


async def _bots_move(chooser: Chooser, game: Game) -> int:
    snapshot = json.loads(outbound.encode(views.snapshot(outbound.State, game, BOT_SEAT, _now())))
    try:
        async with asyncio.timeout(snapshot["clock"][snapshot["you"]]):
            return await chooser.choose(snapshot)
    except TimeoutError:
        raise await chooser.out_of_time(snapshot) from None


def _cpus_move(game: Game, level: Level) -> int:
    seed = game.random_bytes(f"move {game.revision}")
    return engines.choose(game.settings.board, game.position.moves, level, seed, THINKING_SECONDS)


def _apply(game: Game, command: Command) -> Game:
    decision = decide(game, command, _now(), POLICY)
    assert isinstance(decision, Decision), decision
    return decision.game


def _score(game: Game) -> str:
    return f"won {game.seats[BOT_SEAT].wins}, drew {game.draws}, lost {game.seats[CPU_SEAT].wins}"


def _now() -> Moment:
    return Moment(time.time(), time.monotonic())
