"""Keys stored in format 0005, when all of an account's sign-ins were given the same one."""

import sqlite3
from contextlib import closing

import pytest

from noughts.service.identifiers import fingerprint
from tests.commands.test_data import FOREVER, FORMATS, restored
from tests.harness.server import run_noughts
from tests.web.access.test_keys import answer_to, listed_key, sign_in, sign_out

ANN = "f52866bfea327a10013731c9a4ef1cae"
GAME = "617563e9cede59dcaff45a43555fe6ac"
GUESTS_KEY, ANNS_KEY = (
    "de8edb77-f614-45b2-9053-90269430c3d7",
    "46691d02-2bce-461d-9ffc-0065bbf5ac33",
)


@pytest.fixture
def upgrade(backend, new_location, serve, tmp_path):
    """Starts a server on the dump, with Ann signed in on so many devices, and returns them too."""

    def start(count):
        location = restored(next(dump for dump in FORMATS if dump.stem == "0005"), tmp_path)
        secrets = [str(number) * 32 for number in range(count)]
        with closing(sqlite3.connect(location)) as connection, connection:
            connection.execute("DELETE FROM sign_ins")
            rows = [(fingerprint(secret), ANN) for secret in secrets]
            connection.executemany("INSERT INTO sign_ins VALUES (?, ?, 1e10, NULL)", rows)
        if backend == "postgresql":
            source, location = location, new_location()
            assert run_noughts("copy-db", source, location).returncode == 0
        server = serve(*FOREVER, database=location)
        devices = [server.program() for _ in secrets]
        for device, secret in zip(devices, secrets, strict=True):
            device.cookies = {"noughts_sign_in": secret}
        return server, *devices

    return start


@pytest.mark.both
@pytest.mark.soak
def test_a_shared_key_lasts_until_one_of_those_who_shared_it_is_signed_out(upgrade):
    server, phone, laptop = upgrade(2)
    program = server.program()
    sign_out(sign_in(server.visitor(), "Ann"))  # A later sign-in, which never had the key.
    seated = program.sit("join", token=GAME, key=ANNS_KEY)
    laptops_key = listed_key(laptop, GAME)

    sign_out(phone)

    seated.until("error", cause="unseated")
    assert answer_to(program, GAME, ANNS_KEY) == "key-signed-out"
    assert answer_to(laptop, GAME, ANNS_KEY) == "joined"
    assert {answer_to(program, GAME, key) for key in (laptops_key, GUESTS_KEY)} == {"joined"}


def test_an_accounts_only_sign_in_keeps_the_key_that_it_had(upgrade):
    server, phone = upgrade(1)
    assert listed_key(phone, GAME) == ANNS_KEY
    assert answer_to(server.program(), GAME, ANNS_KEY) == "joined"
    sign_out(phone)
    assert answer_to(server.program(), GAME, ANNS_KEY) == "key-signed-out"


def test_the_key_of_an_account_that_was_signed_out_everywhere_has_ended(upgrade):
    (server,) = upgrade(0)
    sign_in(server.visitor(), "Ann")
    assert answer_to(server.program(), GAME, ANNS_KEY) == "key-signed-out"
