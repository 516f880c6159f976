"""Who is connected, and what follows from that: the start, and the countdown."""

from msgspec.structs import replace

from noughts.game import rounds
from noughts.game.clock import Moment
from noughts.game.commands import ReportPresence
from noughts.game.events import Decision, Event, PresenceChanged, Started, WatchersChanged
from noughts.game.settings import Policy
from noughts.game.state import Game, Seat
from noughts.refusals import Refusal

RECONNECT_ALLOWANCE = 3.0
"""The least grace after a restart, so that being the slower to reconnect never loses a round."""
KEEP_WAITING_SECONDS = 300.0


def report_presence(game: Game, report: ReportPresence, now: Moment, policy: Policy) -> Decision:
    """Apply a node's report. If it changes nothing, the same game object comes back."""
    decision = apply_presence(game, game.seats, report, now, policy)
    return Decision(game) if decision.game == game else decision


def apply_presence(
    old: Game, seats: tuple[Seat, ...], report: ReportPresence, now: Moment, policy: Policy
) -> Decision:
    """Put `seats` in the game, online or not as the report finds them."""
    seats = tuple(_reported(seat, index, report) for index, seat in enumerate(seats))
    counts = old.watchers | {report.node: report.watchers}
    watchers = {
        node: count for node, count in counts.items() if count and node not in report.dead_nodes
    }
    game = replace(old, seats=seats, watchers=watchers)

    events: list[Event] = [
        PresenceChanged(index)
        for index, before in enumerate(old.seats)
        if (before.online, before.left) != (seats[index].online, seats[index].left)
    ]
    is_live = not game.settings.correspondence
    if game.status == "playing" and events and is_live:
        dropped = old.both_online and not report.dead_nodes
        grace = policy.grace if dropped else max(policy.grace, RECONNECT_ALLOWANCE)
        somebody_waits = seats[0].online != seats[1].online and not game.settings.cpu
        game = replace(game, absent_until=now.play + grace if somebody_waits else None)
    if game.status == "waiting" and (game.both_online if is_live else not game.has_free_seat):
        game = rounds.start(game, now)
        events.append(Started())
    if sum(watchers.values()) != sum(old.watchers.values()):
        events.append(WatchersChanged())
    return Decision(game, tuple(events))


def keep_waiting(game: Game, seat: int, now: Moment) -> Decision | Refusal:
    """Restart an absent opponent's countdown at five minutes, if it has less than that left."""
    if game.match:
        return Refusal.MATCH_CANNOT_WAIT
    until = now.play + KEEP_WAITING_SECONDS
    is_waiting = game.status == "playing" and game.seats[seat].online
    if not is_waiting or game.absent_until is None or game.absent_until >= until:
        return Decision(game)
    return Decision(replace(game, absent_until=until), (PresenceChanged(1 - seat),))


def _reported(seat: Seat, index: int, report: ReportPresence) -> Seat:
    def updated(nodes: tuple[str, ...], reported: frozenset[int]) -> tuple[str, ...]:
        others = set(nodes) - report.dead_nodes - {report.node}
        return tuple(sorted(others | {report.node} if index in reported else others))

    return replace(
        seat,
        nodes=updated(seat.nodes, report.seats),
        hidden_on=updated(seat.hidden_on, report.hidden),
    )
