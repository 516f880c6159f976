"""An arena run second by second with no server, as the service would run it."""

from random import Random

from msgspec.structs import replace

from noughts.game.state import ThinkTime, Verdict
from noughts.tournament import entries, lifecycle
from noughts.tournament.archive import archive
from noughts.tournament.state import PRESENT_SECONDS, Entrant, Result
from tests.tournament.scenes import entered


class Arena:
    """`match_seconds` takes a `Random`. Those in `here` have the page open, and play if paired."""

    def __init__(self, size, seconds, match_seconds, seed=0, pause=None):
        tournament = replace(entered("arena", size, f"{seed}"), duration=seconds, pause=pause)
        self.tournament = lifecycle.start(tournament)
        self.here = set(tournament.entrants)
        self.now = 0
        self.archived = []
        self.waits = []
        """For each match, how long each player had been here with no match."""
        self.waiting_since = {}
        self._random, self._match_seconds = Random(seed), match_seconds
        self._seen, self._endings = {}, {}

    @property
    def matches(self):
        return sorted([*self.archived, *self.tournament.pairings], key=lambda pairing: pairing.id)

    @property
    def present(self):
        return {n for n, at in self._seen.items() if at > self.now - PRESENT_SECONDS}

    def enter(self):
        n = self.tournament.last_id + 1
        self.tournament = entries.enter(self.tournament, Entrant(f"P{n}", f"p{n}", f"key-{n}"))
        self.here.add(n)

    def tick(self):
        """Let a second pass. Returns the matches that were made."""
        self.now += 1
        self._seen |= dict.fromkeys(self.here, self.now)
        pairings = tuple(map(self._ended_if_due, self.tournament.pairings))
        before, moved = archive(replace(self.tournament, pairings=pairings), self.now)
        self.archived += moved
        idle = {
            n
            for n in self.here - before.playing
            if not (before.entrants[n].removed or before.entrants[n].on_break)
        }
        self.waiting_since = {n: self.waiting_since.get(n, self.now) for n in idle}

        self.tournament = lifecycle.advance(before, self.now, self.present)
        made = [p for p in self.tournament.pairings if p.id >= before.matches_made]
        for pairing in made:
            self._endings[pairing.id] = self._ending(pairing)
            waited = [n for n in pairing.players if n in idle]
            self.waits += [self.now - self.waiting_since.pop(n) for n in waited]
        return made

    def _ended_if_due(self, pairing):
        at, result = self._endings[pairing.id]
        return pairing if pairing.result or at > self.now else replace(pairing, result=result)

    def _ending(self, pairing):
        came = frozenset(side for side, n in enumerate(pairing.players) if n in self.here)
        if len(came) < 2:
            verdict = Verdict(min(came), "no-show") if came else Verdict(None, "no-shows")
            return self.now + 15, Result(verdict, came=came)
        seconds = self._match_seconds(self._random)
        # A lower id is a stronger player.
        stronger = int(pairing.players[1] < pairing.players[0])
        winner = self._random.choices([stronger, 1 - stronger, None], [6, 3, 1])[0]
        efforts = tuple(ThinkTime(4, self._random.uniform(4, 20), 2) for _ in range(2))
        score = int(winner == 0), int(winner == 1)
        return self.now + seconds, Result(Verdict(winner, "score"), score, efforts, came)
