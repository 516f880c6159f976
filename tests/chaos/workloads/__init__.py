"""Who plays what with whom: a module for each kind of play.

Each has `AT_ONCE`, the number of its `Workload`s that run side by side, and `FEATURES`, the counts
that a run must raise. A `Workload` is made while the servers are up, and `play`s again and again.
"""

from tests.chaos.workloads import (
    absences,
    bans,
    challenges,
    correspondence,
    cpu,
    invites,
    quick_matches,
    rooms,
    tournaments,
)

KINDS = invites, quick_matches, cpu, rooms, absences, correspondence, challenges, tournaments, bans
