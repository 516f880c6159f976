"""Invites, on every board, with clocks and spectators."""

from tests.chaos.players import Habits, Player

AT_ONCE = 6
FEATURES = {"moves", "polled moves", "kills in invites", "kills in polled games"}

BOARDS = [
    *({"variant": name} for name in ("classic", "misere", "vanishing", "ultimate", "gomoku")),
    {"variant": "custom", "rows": 4, "columns": 6, "line": 4},
]
SIDES = ["host", "guest", "alternate", "random"]
SHORT_CLOCK = {"turn": 1}
CLOCKS = [None, None, SHORT_CLOCK, {"turn": 3}, {"total": 60, "increment": 1}]
"""Three seconds is more than a restart takes, and less than a long outage, which must not count."""


class Workload:
    def __init__(self, world, _number):
        self._world = world

    async def play(self, rng):
        world = self._world
        people = rng.sample(world.accounts + world.guests, 2)
        settings = rng.choice(BOARDS) | {"sides": rng.choice(SIDES), "clock": rng.choice(CLOCKS)}
        greetings = await world.create_game(people[0], settings)
        habits = Habits(dawdles=0.01 if settings["clock"] == SHORT_CLOCK else 0)
        players = [Player(world, *two, rng, habits) for two in zip(people, greetings, strict=True)]
        players += world.spectators(greetings[0]["token"], rng)
        await world.play_series(players, rng.randint(1, 10))
        world.count_kills("invites", players)
