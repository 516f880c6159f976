"""What push costs a move, and a server with nothing to send."""

from unittest.mock import Mock, patch

from sqlalchemy import event

from noughts.game.commands import Move
from noughts.service.cluster.node import Node
from noughts.service.push.sender import Sender
from noughts.service.push.vapid import ServerKey
from noughts.store import games
from noughts.store.push import queue
from tests.game.samples import FRIEND, HOST, POLICY, online, playing, then


def statements_of_saving(connection, change):
    statements = []

    def note(statement, **_):
        statements.append(statement)

    event.listen(connection, "before_cursor_execute", note, named=True)
    games.save(connection, [change])
    event.remove(connection, "before_cursor_execute", note)
    return statements


async def test_a_move_runs_no_statement_for_push_if_its_receiver_is_looking(database):
    game = then(playing(correspondence=True), online(FRIEND))
    await database.write(games.create, game)
    for version, (seat, extra) in enumerate([(HOST, 0), (FRIEND, 1)]):
        change = games.Change(games.Stored(game, version), then(game, Move(seat, version)))
        statements = await database.write(statements_of_saving, change)
        assert sum("push_" in statement for statement in statements) == extra
        assert change.reaches_other_tables == bool(extra)
        game = change.after


async def test_an_idle_node_does_not_keep_reading_the_queue(database):
    sender = Sender(Node(database, POLICY), Mock(), (), ServerKey(database))
    with patch.object(queue, "first_due", wraps=queue.first_due) as read:
        for _ in range(5):
            await sender.send_due()
    assert read.call_count == 1
