"""Named rooms: three accounts race for one name, two of them play, and the name is used again."""

from tests.chaos.evidence import RoomUse
from tests.chaos.players import Player
from tests.chaos.workloads.invites import BOARDS

AT_ONCE = 1
FEATURES = {"rooms closed", "kills in rooms"}


class Workload:
    def __init__(self, world, number):
        self._world = world
        self._name = f"Room {number}"
        self._people = world.accounts[:3]

    async def play(self, rng):
        world, players = self._world, []
        for cookies in self._people:
            name = rng.choice((self._name, self._name.upper(), self._name.lower()))
            greeting = {"type": "join", "room": name, "settings": rng.choice(BOARDS[:2])}
            players.append(Player(world, cookies, greeting, rng))
        await world.play_series(players, rng.randint(1, 3))
        world.count_kills("rooms", players)
        use = RoomUse(self._name, [player.transcript for player in players])
        world.evidence.rooms.append(use)

        seated = next(index for index, player in enumerate(players) if not player.refused)
        path = f"/rooms/{players[seated].transcript.token}"
        reply = await world.network.ask("DELETE", path, cookies=self._people[seated])
        assert reply.status in (200, 409, 410), reply
        use.closed = reply.status != 409
        world.counts["rooms closed"] += use.closed
        if not use.closed:  # A repeated `new-round` has begun a round that nobody will play.
            self._name += "+"
