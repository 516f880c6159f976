"""Names that format 0005 kept apart, and that now count as one.

`twins.sql` is a dump of what that release stored. Each of `NAMES` has an account, a room and a
place in a tournament, and a guest with a third spelling of the last has played one round.
"""

import json
import sqlite3
import time
import unicodedata
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert

from noughts.store import migrations
from noughts.store.drivers.postgres import Postgres
from tests.commands.test_data import FOREVER, restored
from tests.harness.server import PASSWORD
from tests.harness.tournament import bearer

pytestmark = pytest.mark.both

NAMES = ["O\u2019Dell", "O'Dell", "İpek", "ipek", "D\u2019Arcy"]
GUEST_COOKIES = {"noughts_guest": "1" * 32}


def copy_unmigrated(path, url):
    """Fill PostgreSQL with a file's rows in format 0005, which `copy-db` would migrate first."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as target, closing(sqlite3.connect(path)) as source:
        config, tables = Config(), MetaData()
        config.set_main_option("script_location", "noughts.store:migrations")
        config.attributes.update(connection=target, version_table=migrations.VERSION_TABLE)
        command.upgrade(config, "0005")
        tables.reflect(target)
        for table in tables.sorted_tables:
            if table.name != migrations.VERSION_TABLE:
                for row in source.execute(f"SELECT * FROM {table.name}"):
                    target.execute(insert(table).values(row))
    engine.dispose()
    return url


@pytest.fixture
def upgraded(backend, new_location, serve, tmp_path):
    location = restored(Path(__file__).parent / "twins.sql", tmp_path)
    if backend == "postgresql":
        location = copy_unmigrated(location, new_location())
    return serve(*FOREVER, database=location)


def password_of(name):
    return f"the password of {name}"


def send(visitor, path, name, password):
    return visitor.request("POST", path, {"name": name, "password": password})


def profile(server, name):
    return server.program().get(f"/api/profile?{urlencode({'name': name})}")


def test_twins_each_keep_their_account_and_their_room(upgraded):
    for name in NAMES:
        owner = upgraded.visitor()
        assert send(owner, "/api/session", name.lower(), password_of(name)).json["name"] == name
        assert profile(upgraded, name)["name"] == name
        (room,) = [game for game in owner.get("/api/me/games")["games"] if game["room"]]
        assert owner.sit("join", room=f"{name} ROOM").joined["key"] == room["key"]
    assert owner.sit("join", room="d'arcy room").joined["key"] == room["key"]
    assert profile(upgraded, "D'Arcy")["name"] == NAMES[4]
    assert profile(upgraded, "O`Dell")["name"] == NAMES[0]
    assert send(owner, "/api/session", NAMES[1], password_of(NAMES[0])).status == 401

    fresh = upgraded.run("reset-password", NAMES[1]).stdout.split()[-1]
    assert send(owner, "/api/session", NAMES[1], fresh).status == 200
    assert send(owner, "/api/session", NAMES[0], password_of(NAMES[0])).status == 200

    assert owner.request("DELETE", "/api/me", {"password": password_of(NAMES[0])}).status == 200
    assert send(owner, "/api/accounts", NAMES[0], PASSWORD).refusal == (409, "name-taken")
    assert send(owner, "/api/session", NAMES[0], fresh).json["name"] == NAMES[1]


def test_stored_guests_and_entrants_are_compared_as_new_ones_are(upgraded):
    guest = upgraded.program()
    guest.cookies = dict(GUEST_COOKIES)
    assert guest.get("/api/me")["takenName"] == "D\u2018Arcy"
    assert guest.get("/api/me/rounds")["rounds"][0]["players"]["X"]["name"] == "D\u2018Arcy"

    ((state,),) = upgraded.sql("SELECT state FROM tournaments")
    path, key = f"/api/tournaments/{json.loads(state)['code']}", bearer(json.loads(state)["key"])
    for name in (*NAMES, "D'Arcy"):
        assert guest.request("POST", f"{path}/entrants", {"name": name}).status == 409
    assert guest.request("PATCH", f"{path}/entrants/1", {"name": NAMES[1]}, key).status == 409
    assert guest.request("POST", f"{path}/start", None, key).status == 200
    assert guest.request("DELETE", f"{path}/entrants/1", None, key).status == 200
    assert {line["name"] for line in guest.get(path)["standings"]} == set(NAMES)


async def test_folding_may_take_longer_than_a_transaction_may_idle(postgres, tmp_path, monkeypatch):
    dump = restored(Path(__file__).parent / "twins.sql", tmp_path)
    url = copy_unmigrated(dump, postgres.new_database())
    normalize, pauses = unicodedata.normalize, [3.2]

    def as_slow_as_many_names(form, text):
        if pauses and "dell" in text:
            time.sleep(pauses.pop())
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", as_slow_as_many_names)
    database = await Postgres.open(url, time_limit=3)
    await database.aclose()
    assert not pauses
