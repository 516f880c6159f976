from msgspec.structs import replace
from sqlalchemy import select

from noughts.game.commands import Move
from noughts.game.state import Person
from noughts.store import games, players, rounds, schema
from tests.game.samples import HOST, playing, then


def held_by(game, *ids):
    seats = (replace(seat, holder=Person(one)) for seat, one in zip(game.seats, ids, strict=True))
    return replace(game, seats=tuple(seats))


async def test_only_a_guest_who_left_no_trace_is_forgotten(database):
    kinds = ("idle", "new", "seated", "once X", "once O", "account")
    ids = {kind: f"abc{number:029x}" for number, kind in enumerate(kinds)}
    ids["in another slice"] = "abd" + "0" * 29
    for kind in ids.keys() - {"account"}:
        await database.write(players.name_guest, ids[kind], kind, kind, 9 if kind == "new" else 1)
    await database.write(players.create_account, Person(ids["account"], "account"), "a", "a", "", 1)
    game = playing("""
        X X .
        O O .
        . . .
    """)
    await database.write(games.create, held_by(game, ids["seated"], None))
    won = then(game, Move(HOST, 2))
    await database.write(rounds.record_finished, [held_by(won, ids["once X"], ids["once O"])])

    await database.write(players.forget_idle_guests, "abc", 5)
    kept = await database.read(lambda c: c.scalars(select(schema.players.c.name)).all())
    assert set(kept) == ids.keys() - {"idle"}
