"""What psql takes, compared with libpq's own parser and tried against a real server."""

from contextlib import aclosing
from urllib.parse import quote

import asyncpg
import pytest
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from noughts.store.database import UnusableDatabaseError
from noughts.store.drivers.connection_string import KEYWORDS, connect_arguments, describe, parse
from noughts.store.drivers.postgres import Postgres
from tests.harness.pgbouncer import PASSWORD, PgBouncer


@pytest.fixture(scope="module")
def pooler(postgres):
    with PgBouncer(postgres) as pooler:
        yield pooler


@pytest.fixture(scope="module")
def url(pooler):
    return pooler.new_database()


@pytest.fixture(autouse=True)
def empty_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


async def connects(text):
    await (await Postgres.open(text)).aclose()


async def refusal(text):
    with pytest.raises(UnusableDatabaseError) as refused:
        await connects(text)
    assert "hunter2" not in f"{describe(text)} {refused.value}"
    return str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://",
        "postgres://me:p%40ss@db:6432/my%20games?sslmode=require&connect_timeout=10",
        "postgresql://me:a#b?c:d+e@db/games",
        "postgresql://db/games?password=a%2Bb%2Fc&user=me@server",
        "postgresql://one:1,[::1],three:3/games?target_session_attrs=read-write",
        "postgresql://%2Frun%2Fpostgresql/games",
        "postgresql://me@localhost/games?host=/cloudsql/a:b:c&port=6432&dbname=other",
        "postgresql://db?ssl=true&options=-c%20search_path%3Dgames",
        "host=db port = 5432  dbname=games user=me password=a=b#c",
        r"host=db password='it\'s a \\ secret' dbname=my\ games sslmode=''",
        "host=::1,db\noptions='-c search_path=games'",
    ],
)
def test_a_string_means_what_it_does_to_libpq(text):
    assert parse(text) == {key: value for key, value in conninfo_to_dict(text).items() if value}


def test_every_option_of_libpq_is_known_or_has_no_use_here():
    theirs = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    assert all(k.startswith(("oauth", "scram", "replic", "sslkeylog")) for k in theirs - KEYWORDS)


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=prefer&connect_timeout=10",
        "gssencmode=disable&keepalives=1&keepalives_idle=30&client_encoding=utf8&sslsni=1",
        "ssl=require&connect_timeout=0",
        "host=localhost&hostaddr=127.0.0.1",
        "host=::1,127.0.0.1",
        "sslmode=verify-full&sslrootcert={certificate}",
    ],
)
async def test_a_hosted_databases_options_connect(pooler, url, query):
    await connects(f"{url}?{query.format(certificate=pooler.certificate)}")


async def test_pairs_and_services_connect(url, tmp_path, monkeypatch):
    await connects(make_conninfo(url, sslmode="require"))
    lines = [f"{key}={value}" for key, value in conninfo_to_dict(url).items()]
    (tmp_path / ".pg_service.conf").write_text("\n".join(["[games]", *lines]))
    await connects("service=games")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "cannot honour channel_binding=require" in await refusal("service=games")
    await connects("service=games channel_binding=prefer")


async def test_a_url_may_still_hold_settings_for_the_server(postgres):
    query = "?work_mem=5MB&options=-c+lock_timeout%3D7s"
    connection = await asyncpg.connect(**connect_arguments(postgres.new_database() + query, 5))
    shown = [await connection.fetchval(f"SHOW {name}") for name in ("work_mem", "lock_timeout")]
    await connection.close()
    assert shown == ["5MB", "7s"]


async def test_the_systems_authorities_verify_the_certificate_and_its_name(
    pooler, url, monkeypatch
):
    url += "?sslrootcert=system"
    assert "certificate verify failed" in await refusal(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
    await connects(url)
    await connects(f"{url}&sslmode=verify-full&ssl_min_protocol_version=TLSv1.3")
    assert "not valid for 'localhost'" in await refusal(f"{url}&host=localhost")


@pytest.mark.parametrize("query", ["sslrootcert=system", "ssl=true", "requiressl=1"])
async def test_a_server_with_no_tls_is_not_settled_for(postgres, query):
    assert "rejected SSL" in await refusal(f"postgresql://127.0.0.1:{postgres.port}?{query}")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=require&channel_binding=require", "remove it, and check the server with sslmode"),
        ("gssencmode=require", "cannot honour gssencmode"),
        ("require_auth=scram-sha-256", "cannot honour require_auth"),
        ("sslcrldir=/etc/crl", "name that in sslcrl"),
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("sslmode=verify-full&hostaddr=127.0.0.1", "remove hostaddr"),
        ("sslmode=verify-full", "add sslrootcert=system"),
        ("sslmode=verify-full&ssl=true", "add sslrootcert=system"),
        ("sslmode=verify-ca&sslrootcert=/no/ca.pem", "/no/ca.pem, is missing"),
        ("sslmode=always", "`sslmode` parameter must be one of"),
        ("connect_timeout=soon", "connect_timeout must be"),
        ("port=x", "port must be a number"),
        ("password=hunter2", "authentication failed"),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_named(url, query, cause):
    assert cause in await refusal(f"{url}?{query}")


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://me:x@hunter2@127.0.0.1/games",
        "postgresql://me:hunter2/x@127.0.0.1/games",
        "postgresql://127.0.0.1/games?password=x&hunter2",
        "host=127.0.0.1 user= password=hunter2",
        "host=127.0.0.1;password=hunter2",
        "host=127.0.0.1 password=my hunter2=x",
        "host=127.0.0.1 password='hunter2",
        "Host=127.0.0.1;Password=hunter2",
    ],
)
async def test_a_garbled_string_is_refused_without_being_quoted(text):
    assert (await refusal(text)).startswith(("the URL is not valid", "expected psql's options"))


def test_a_description_names_the_server_and_no_password():
    pairs = make_conninfo(host="db", password=PASSWORD, dbname="games")
    assert describe(pairs) == "host=db dbname=games"
    assert describe(f"postgresql://me:{quote(PASSWORD)}@db/games") == "postgresql://db/games"


async def test_a_latin1_database_opens_only_if_it_already_holds_games(
    postgres, monkeypatch, caplog
):
    url = postgres.new_database("LATIN1")
    assert "its encoding is LATIN1" in await refusal(url)
    with monkeypatch.context() as release:
        release.setattr("noughts.store.drivers.postgres._check_encoding", lambda _: None)
        await connects(url)
    async with aclosing(await Postgres.open(url)):
        assert "its encoding is LATIN1" in caplog.text
