"""Games against the CPU, with moves undone."""

from tests.chaos.players import Habits, Player
from tests.chaos.workloads.invites import BOARDS, SIDES

AT_ONCE = 2
FEATURES = {"CPU moves", "undos", "kills in CPU games"}


class Workload:
    def __init__(self, world, _number):
        self._world = world

    async def play(self, rng):
        world = self._world
        cookies, board = rng.choice(world.accounts + world.guests), rng.choice(BOARDS)
        # On the other boards these levels would think for up to a second a move.
        strong = ["hard", "master"] if board["variant"] in ("classic", "misere") else []
        settings = board | {"cpu": rng.choice(["easy", *strong]), "sides": rng.choice(SIDES)}
        greeting, _ = await world.create_game(cookies, settings)
        player = Player(world, cookies, greeting, rng, Habits(resigns=0.03, undoes=0.1))
        await world.play_series([player], rng.randint(1, 2))
        world.count_kills("CPU games", [player], lambda picture: picture.turn != picture.you)
        for message, before, after in player.transcript.pictures():
            world.counts["CPU moves"] += message["type"] == "move" and message["mark"] != after.you
            world.counts["undos"] += (
                after.round == before.round and after.move_count < before.move_count
            )
