"""Games whose players leave, or drop out for less or more than the grace."""

from tests.chaos.players import Habits, Player
from tests.chaos.workloads.invites import SIDES

AT_ONCE = 4
FEATURES = {"void rounds", "rounds lost by leaving", "rounds lost by absence", "kills in a grace"}
HABITS = Habits(leaves=0.2), Habits(drops_out=0.2)


class Workload:
    def __init__(self, world, number):
        self._world = world
        self._habits = HABITS[number > 0]

    async def play(self, rng):
        world = self._world
        people = rng.sample(world.accounts + world.guests, 2)
        greetings = await world.create_game(people[0], {"sides": rng.choice(SIDES)})
        players = [
            Player(world, *two, rng, self._habits) for two in zip(people, greetings, strict=True)
        ]
        spectators = world.spectators(greetings[0]["token"], rng)
        await world.play_series(players + spectators, rng.randint(1, 2))
        world.count_kills("a grace", players, lambda picture: not picture.opponent_online)
        for message, before, after in players[0].transcript.pictures():
            if after.status == "ended" and not before.is_past(after.round):
                world.counts.update(_features(message, after))


def _features(message, picture):
    if not picture.result:
        yield "void rounds"
    elif picture.result[2] == "left":
        yield "rounds lost by absence" if message.get("absentee") else "rounds lost by leaving"
