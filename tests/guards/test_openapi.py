"""The OpenAPI document, checked by a validator and held against the server by Schemathesis."""

import re

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import OpenAPIV31SpecValidator
from schemathesis.errors import FailureGroup

from noughts.web.api.openapi import document
from tests.guards.conftest import CHEAP_HASHES, NO_POLL_WAIT
from tests.guards.surface import BEFORE_THE_START, ROUTES, SampleData
from tests.harness.match import QuickMatch
from tests.harness.server import UNPACED, Server
from tests.harness.tournament import Tournament, bearer

CASES_WITH_INPUT, CASES_WITHOUT = 20, 6
"""How many requests are generated for a route that has a body or query, and for any other."""

OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, methods in document()["paths"].items()
    for method, operation in methods.items()
}


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    """A server with no rate limits. Disposing of it fails if it has logged a traceback."""
    constants = CHEAP_HASHES | UNPACED | NO_POLL_WAIT
    server = Server(tmp_path_factory.mktemp("fuzzed"), "--no-rate-limits", constants=constants)
    yield server.start()
    server.dispose()


@pytest.fixture(scope="module")
def schema(fuzzed):
    return schemathesis.openapi.from_dict(fuzzed.program().get("/api/openapi.json"))


@pytest.fixture(scope="module")
def full_data(fuzzed):
    """Data that fills the lists in replies: a rating, a live game, a bracket and a result."""
    data = SampleData(fuzzed)
    rated = QuickMatch(data.player, fuzzed.account())
    rated.finish()
    rated.o.ask("new-round")
    rated.x.send("new-round")
    rated.x.until("new-round")
    data.tournament = Tournament(fuzzed.program(), *"ABCD", format="knockout", bestOf=1)
    data.tournament.finish(data.tournament.do("start")["matches"][1])
    return data


def credentials(data, route):
    """The headers that the document says a route takes."""
    schemes = {name for option in OPERATIONS[route].get("security", ()) for name in option}
    if schemes & {"organiserKey", "entrantKey"}:
        return bearer(data.key_for(route))
    if "connectionKey" in schemes:
        return bearer(data.connection_key)
    if "signInCookie" in schemes:
        visitor = data.server.visitor() if route == "PATCH /api/me" else data.player
        return {"Cookie": "; ".join(map("=".join, visitor.cookies.items()))}
    return {}


def find(schema, route):
    method, path = route.split()
    return schema[path][method]


def send(server, case):
    """Make the request, and fail on any 5xx and on any reply that the document does not allow."""
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.status_code_conformance,
        schemathesis.checks.content_type_conformance,
        schemathesis.checks.response_schema_conformance,
    ]
    with requests.Session() as session:
        session.trust_env = False  # A developer's proxy must not get these requests.
        return case.call_and_validate(base_url=server.url, session=session, checks=checks)


def example_case(operation, example, headers):
    body = {"body": example.body, "media_type": "application/json"} if example.body else {}
    return operation.Case(
        path_parameters=dict(example.blanks), query=dict(example.query), headers=headers, **body
    )


def test_the_served_document_is_valid(fuzzed):
    served = fuzzed.program().get("/api/openapi.json")
    OpenAPIV31SpecValidator(served).validate()
    assert served == document()


def test_it_has_every_route_with_a_summary_and_a_name_of_its_own():
    assert set(OPERATIONS) == {route for route in ROUTES if " /api/" in route}
    assert all("\n" not in operation["summary"] for operation in OPERATIONS.values())
    assert len({operation["operationId"] for operation in OPERATIONS.values()}) == len(OPERATIONS)
    # Where two structs share a name, msgspec puts each one's module in front of it.
    assert all(re.fullmatch("[A-Za-z]+", name) for name in document()["components"]["schemas"])


def test_under_a_prefix_its_paths_lead_to_the_routes(serve):
    program = serve("--public-url", "https://games.example/café/noughts/").program()
    served = program.get("/api/openapi.json")
    assert served["servers"] == [{"url": "/caf%C3%A9/noughts"}]
    assert served["paths"].keys() == document()["paths"].keys()
    assert program.get(served["servers"][0]["url"] + "/api/openapi.json") == served


@pytest.mark.parametrize("route", OPERATIONS)
@pytest.mark.soak
def test_every_reply_fits_the_document(fuzzed, schema, full_data, route):
    started = route not in BEFORE_THE_START
    data = full_data if route.startswith("GET") else SampleData(fuzzed, started=started)
    operation, example = find(schema, route), ROUTES[route](data)
    headers = credentials(data, route)

    if {} not in OPERATIONS[route].get("security", [{}]):
        assert send(fuzzed, example_case(operation, example, {})).status_code == 401
    assert send(fuzzed, example_case(operation, example, headers)).status_code in (200, 201)

    cases = st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)
    count = CASES_WITH_INPUT if example.body or example.query else CASES_WITHOUT

    # Generated codes, ids and keys match nothing, so most cases get the real ones. The server's
    # state changes as they go, which rules out shrinking.
    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(case=cases, real=st.sampled_from(["all", "all", "all but the id", "none"]))
    def fuzz(case, real):
        if real != "none":
            blanks = {k: v for k, v in example.blanks.items() if k != "id" or real == "all"}
            case.path_parameters = {**case.path_parameters, **blanks}
            case.headers, case.cookies = headers, {}
        send(fuzzed, case)

    fuzz()


@pytest.mark.soak
def test_a_reply_that_does_not_fit_is_noticed(fuzzed, full_data):
    wrong = document()
    wrong["components"]["schemas"]["RatingPoint"]["properties"]["rating"] = {"type": "string"}
    operation = find(schemathesis.openapi.from_dict(wrong), "GET /api/profile")
    with pytest.raises(FailureGroup) as failures:
        send(fuzzed, example_case(operation, ROUTES["GET /api/profile"](full_data), {}))
    assert 'is not of type "string"' in str(failures.value.exceptions[0])
